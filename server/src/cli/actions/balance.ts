import { writeFileSync } from 'node:fs';
import { drawBalanceChart } from '#server/balance/chart.ts';
import { FORT_DESIGNS, FORT_TRIAL, type FortResult, tryFort } from '#server/balance/forts.ts';
import { type BalanceOrder, playInWorker, playSeries } from '#server/balance/play-series.ts';
import type { Series } from '#server/balance/summary.ts';
import { CommandError, printResult, table } from '#server/cli/output.ts';
import { startProgress } from '#server/cli/progress.ts';
import { bakeStage } from '#server/room/bake-stages.ts';
import { STAGES } from '#shared/content/stages.ts';
import { MAX_SEED } from '#shared/net/commands.ts';

/** The stages that have a Nexus to lose, and what each counts. */
const UNITS = { defense: 'night', frontier: 'wave' } as const;

export interface BalanceOptions extends Omit<BalanceOrder, 'difficulties' | 'parties'> {
  readonly stage: keyof typeof UNITS;
  readonly difficulty: BalanceOrder['difficulties'];
  readonly bots: BalanceOrder['parties'];
  readonly svg?: string;
  readonly json?: boolean;
}

export type FortsOptions = Pick<BalanceOptions, 'seed' | 'seeds' | 'json'>;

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

export async function balance({ difficulty, bots, svg, json, ...options }: BalanceOptions): Promise<void> {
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

export async function compareForts({ json, ...options }: FortsOptions): Promise<void> {
  const { seed, seeds } = options;
  checkSeeds(options);
  const baked = await bakeStage('defense');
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
