import { randomInt } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { type Command, Option } from 'commander';
import type { StageId } from '#shared/content/stages.ts';
import { MAX_SEED, RANDOM_SEED } from '#shared/net/commands.ts';
import type { Chart, ChartOrder } from './maps/chart.ts';
import { chartFrontier } from './maps/frontier-chart.ts';
import { jsonOption, wholeNumber } from './option-parsers.ts';
import { CommandError, printResult } from './output.ts';

/** A row for each stage whose level is generated. */
const CHARTS = {
  frontier: chartFrontier,
} as const satisfies Partial<Record<StageId, (order: ChartOrder) => Chart>>;

interface MapOptions extends ChartOrder {
  readonly stage: keyof typeof CHARTS;
  readonly svg?: string;
  readonly json?: boolean;
}

async function drawMap({ stage, svg: file, json, ...order }: MapOptions): Promise<void> {
  const seed = order.seed === RANDOM_SEED ? randomInt(MAX_SEED) : order.seed;
  const { facts, lines, svg } = CHARTS[stage]({ ...order, seed });
  if (file !== undefined) {
    await writeFile(file, svg).catch((cause: NodeJS.ErrnoException) => {
      throw new CommandError(`could not write ${file} (${cause.code})`, { cause });
    });
  }
  printResult(json, { stage, seed, ...facts }, [...lines, ...(file ? [`Drawn in ${file}`] : [])].join('\n'));
}

export function addMapCommand(program: Command): void {
  const seed = new Option('--seed <number>', `the same seed makes the same level, and ${RANDOM_SEED} picks one`);
  program
    .command('map')
    .description('generate a level from a seed, and describe or draw it')
    .addOption(new Option('--stage <stage>', 'the stage to generate').choices(Object.keys(CHARTS)).default('frontier'))
    .addOption(seed.argParser(wholeNumber(RANDOM_SEED, MAX_SEED)).default(1))
    .option('--svg <file>', 'write a drawing of it, seen from above')
    .addOption(jsonOption())
    .action(drawMap);
}
