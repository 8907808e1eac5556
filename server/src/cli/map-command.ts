import { randomInt } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { type Command, Option } from 'commander';
import { DUNGEON_LIMITS, DUNGEON_OPTIONS, type DungeonOptions } from '#shared/content/dungeon/figures.ts';
import type { StageId } from '#shared/content/stages.ts';
import { MAX_SEED, RANDOM_SEED } from '#shared/net/commands.ts';
import type { Chart, ChartOrder } from './maps/chart.ts';
import { chartDungeon } from './maps/dungeon-chart.ts';
import { chartFrontier } from './maps/frontier-chart.ts';
import { jsonOption, wholeNumber } from './option-parsers.ts';
import { CommandError, printResult } from './output.ts';

/** A row for each stage whose level is generated, with the options that only it has. */
const CHARTS = {
  frontier: { chart: chartFrontier, takes: [] },
  dungeon: { chart: chartDungeon, takes: Object.keys(DUNGEON_OPTIONS) },
} as const satisfies Partial<Record<StageId, { chart: (order: ChartOrder) => Chart; takes: readonly string[] }>>;

interface MapOptions extends ChartOrder, DungeonOptions {
  readonly stage: keyof typeof CHARTS;
  readonly svg?: string;
  readonly json?: boolean;
}

function refuseOthersOptions(command: Command, stage: keyof typeof CHARTS): void {
  for (const [owner, { takes }] of Object.entries(CHARTS)) {
    const given = takes.filter((name) => owner !== stage && command.getOptionValueSource(name) === 'cli');
    const option = command.options.find((each) => given.includes(each.attributeName()));
    if (option) throw new CommandError(`${option.long} is for --stage ${owner}, and this is a ${stage}`);
  }
}

async function drawMap({ stage, svg: file, json, ...order }: MapOptions, command: Command): Promise<void> {
  refuseOthersOptions(command, stage);
  const seed = order.seed === RANDOM_SEED ? randomInt(MAX_SEED) : order.seed;
  const { facts, lines, svg } = CHARTS[stage].chart({ ...order, seed });
  if (file !== undefined) {
    await writeFile(file, svg).catch((cause: NodeJS.ErrnoException) => {
      throw new CommandError(`could not write ${file} (${cause.code})`, { cause });
    });
  }
  printResult(json, { stage, seed, ...facts }, [...lines, ...(file ? [`Drawn in ${file}`] : [])].join('\n'));
}

export function addMapCommand(program: Command): void {
  const seed = new Option('--seed <number>', `the same seed makes the same level, and ${RANDOM_SEED} picks one`);
  const { rooms, floors } = DUNGEON_LIMITS;
  program
    .command('map')
    .description('generate a level from a seed, and describe or draw it')
    .addOption(new Option('--stage <stage>', 'the stage to generate').choices(Object.keys(CHARTS)).default('frontier'))
    .addOption(seed.argParser(wholeNumber(RANDOM_SEED, MAX_SEED)).default(1))
    .option(
      '--rooms <count>',
      'of a dungeon, start and boss included',
      wholeNumber(rooms.min, rooms.max),
      DUNGEON_OPTIONS.rooms,
    )
    .option(
      '--floors <count>',
      'the most that a dungeon may have',
      wholeNumber(floors.min, floors.max),
      DUNGEON_OPTIONS.floors,
    )
    .option('--no-stairs', 'a dungeon without stairs')
    .option('--no-elevators', 'a dungeon without elevators')
    .option('--no-ceilings', 'a dungeon without ceilings')
    .option('--svg <file>', 'write a drawing of it, seen from above')
    .addOption(jsonOption())
    .action(drawMap);
}
