import { type BenchResult, runBench } from '#server/bench/bench.ts';
import type { BenchOrder } from '#server/bench/order.ts';
import { bakeStage } from '#server/room/bake-stages.ts';
import { printResult } from '#server/cli/output.ts';
import { startProgress } from '#server/cli/progress.ts';

export interface BenchOptions extends BenchOrder {
  readonly json?: boolean;
}

const WIDTHS = { label: 26, figure: 10 } as const;

function row(label: string, ...figures: string[]): string {
  return label.padEnd(WIDTHS.label) + figures.map((figure) => figure.padStart(WIDTHS.figure)).join('');
}

function kilobytes(bytes: number): string {
  return (bytes / 1000).toFixed(1);
}

function describe({ monsters, seed, seconds, ours, baseline, ratios }: BenchResult): string {
  const sides = [ours, baseline];
  const times = (ratio: number): string => `${ratio.toFixed(1)}x`;
  return [
    `A siege of ${monsters} monsters, seed ${seed}, measured for ${seconds} s of play.`,
    '',
    row('', 'Ours', 'Baseline', 'Ratio'),
    row('CPU, ms a second', ...sides.map((side) => side.cpuMsPerSecond.toFixed(1)), times(ratios.cpu)),
    row('Worst ticks (p99), ms', ...sides.map((side) => side.tickP99Ms.toFixed(2)), times(ratios.tickP99)),
    row('To each client, kB/s', ...sides.map((side) => kilobytes(side.bytesPerClientPerSecond)), times(ratios.bytes)),
    ...Object.entries({ ...ours.traffic }).map(([channel, bytes]) => row(`  ${channel}`, kilobytes(bytes))),
    row('Error to 15 m (p99), m', ours.nearErrorP99.toFixed(3)),
    row('Error to 60 m (p99), m', ours.farErrorP99.toFixed(3)),
    row('Drawn behind, at most, ms', ours.maxLagMs.toFixed(0)),
    row('Unknown to a client', String(ours.missing)),
    row('Near the bots, at least', String(ours.fewestNearBots)),
    row('Near each bot, on average', ours.nearEachBot.toFixed(0)),
    row('Kills', String(ours.kills)),
    row('Bots on the move', `${(ours.movingShare * 100).toFixed(0)}%`),
    ...Object.entries(ours.moves).map(([move, count]) => row(`  ${move}, times`, String(count))),
    row('Fighting'),
    ...Object.entries(ours.uses).map(([use, count]) => row(`  ${use}, times`, String(count))),
    row('Memory added, MB', ours.roomMegabytes.toFixed(0)),
  ].join('\n');
}

export async function bench({ json, ...order }: BenchOptions): Promise<void> {
  const baked = await bakeStage('defense');
  const progress = startProgress('Measuring');
  let result: BenchResult;
  try {
    result = runBench(baked, order, (share, part) => progress.update(share, part));
  } finally {
    progress.stop();
  }
  printResult(json, result, describe(result));
}
