import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { drawBalanceChart } from '#server/balance/chart.ts';
import { FORT_DESIGNS, FORT_TRIAL, type FortResult, tryFort } from '#server/balance/forts.ts';
import { type BalanceOrder, playInWorker, playSeries } from '#server/balance/play-series.ts';
import type { Series } from '#server/balance/summary.ts';
import { bakeLevel, loadNav } from '#server/nav/nav.ts';
import { DIFFICULTY_IDS } from '#shared/content/defense.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { type StageId, STAGES } from '#shared/content/stages.ts';
import { MAX_SEED } from '#shared/net/commands.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { listOf, oneOf } from './list-parsers.ts';
import { jsonOption, wholeNumber } from './option-parsers.ts';
import { CommandError, printResult, startProgress } from './output.ts';

/** The stages that have a Nexus to lose, and what each counts. */
const UNITS = { defense: 'night', frontier: 'wave' } as const satisfies Partial<Record<StageId, string>>;
const MOST = { seeds: 1000, jobs: 256 } as const;

interface BalanceOptions extends Omit<BalanceOrder, 'difficulties' | 'parties'> {
  readonly stage: keyof typeof UNITS;
  readonly difficulty: BalanceOrder['difficulties'];
  readonly bots: BalanceOrder['parties'];
  readonly svg?: string;
  readonly json?: boolean;
}

function table(rows: readonly (readonly (string | number)[])[]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)));
  return rows
    .map((row) =>
      row
        .map((cell, column) => String(cell).padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

function describe(series: readonly Series[], unit: string): string {
  return table([
    ['Bots', 'Difficulty', 'Won', 'Most monsters', `Mean Nexus health by ${unit}`],
    ...series.map(({ bots, difficulty, wins, games, nights }) => [
      bots,
      difficulty,
      `${wins} of ${games}`,
      Math.max(...nights.map(({ peakMonsters }) => peakMonsters)),
      nights.map(({ nexusHealth }) => nexusHealth).join(' '),
    ]),
  ]);
}

function writeChart(file: string, svg: string, flag: 'a' | 'w'): void {
  try {
    writeFileSync(file, svg, { flag });
  } catch (error) {
    throw new CommandError(`Cannot write ${file} (${(error as NodeJS.ErrnoException).code}).`);
  }
}

function checkSeeds({ seed, seeds }: Pick<BalanceOrder, 'seed' | 'seeds'>): void {
  if (seed + seeds - 1 > MAX_SEED) throw new CommandError(`The last seed would be over ${MAX_SEED}. Lower --seed.`);
}

async function balance({ difficulty, bots, svg, json, ...options }: BalanceOptions): Promise<void> {
  const { stage, length, seed, seeds } = options;
  checkSeeds(options);
  // Now, and not after an hour of games. Appending nothing keeps the old chart until there is a new one.
  if (svg) writeChart(svg, '', 'a');
  const progress = startProgress('Playing');
  const order = { ...options, difficulties: difficulty, parties: bots };
  const series = await playSeries(order, playInWorker, (share) => progress.update(share)).finally(() =>
    progress.stop(),
  );
  const heading = `${STAGES[stage].name}, ${length}: seeds ${seed} to ${seed + seeds - 1}`;
  printResult(json, { stage, length, seed, seeds, series }, `${heading}\n\n${describe(series, UNITS[stage])}`);
  if (svg) writeChart(svg, drawBalanceChart(heading, UNITS[stage], series), 'w');
}

async function compareForts({ json, ...options }: Pick<BalanceOptions, 'seed' | 'seeds' | 'json'>): Promise<void> {
  const { seed, seeds } = options;
  checkSeeds(options);
  await Promise.all([loadPhysics(), loadNav()]);
  const baked = bakeLevel(STAGES.defense.createLevel());
  const progress = startProgress('Playing');
  const forts = FORT_DESIGNS.map((design, index): FortResult => {
    progress.update(index / FORT_DESIGNS.length, design.name);
    const tries = Array.from({ length: seeds }, (_, offset) => tryFort(baked, design, seed + offset));
    const mean = (figure: 'nexusDamage' | 'kills'): number =>
      Math.round(tries.reduce((sum, one) => sum + one[figure], 0) / seeds);
    return { ...tries[0], nexusDamage: mean('nexusDamage'), kills: mean('kills') };
  });
  progress.stop();
  const rows = forts.map(({ name, solarSpent, nexusDamage, kills }) => [name, solarSpent, nexusDamage, kills]);
  const heading = `Night ${FORT_TRIAL.night} with no players, the mean of seeds ${seed} to ${seed + seeds - 1}`;
  printResult(
    json,
    { seed, seeds, forts },
    `${heading}\n\n${table([['Fort', 'Solar', 'Nexus damage', 'Kills'], ...rows])}`,
  );
}

function withSeeds(command: Command, seeds: number): Command {
  return command
    .option('--seed <number>', 'the first seed', wholeNumber(0, MAX_SEED), 1001)
    .option('--seeds <count>', 'how many seeds in a row', wholeNumber(1, MOST.seeds), seeds)
    .addOption(jsonOption());
}

export function addBalanceCommands(program: Command): void {
  withSeeds(program.command('balance'), 20)
    .description('let bots play many seeds for each difficulty and size of party, and chart how they fare')
    .addOption(new Option('--stage <stage>', 'the stage to play').choices(Object.keys(UNITS)).default('defense'))
    .addOption(new Option('--length <length>', 'of each game').choices(['short', 'standard']).default('standard'))
    .option('--difficulty <levels>', 'with commas between', listOf(oneOf(DIFFICULTY_IDS)), [...DIFFICULTY_IDS])
    .option(
      '--bots <counts>',
      'the sizes of party, with commas between',
      listOf(wholeNumber(1, MAX_PLAYERS)),
      [1, 2, 4],
    )
    .option(
      '--jobs <count>',
      'games at once, each in its own process',
      wholeNumber(1, MOST.jobs),
      availableParallelism(),
    )
    .option('--svg <file>', 'write the chart here')
    .action(balance);
  withSeeds(program.command('forts'), 5)
    .description('spend the same Solar on several forts, and let each face the same night')
    .action(compareForts);
}
