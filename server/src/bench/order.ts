import { TICK_RATE } from '#shared/core/ticks.ts';
import { awaitCompiler, type CpuCost, CpuMeter } from './cpu-meter.ts';

export interface BenchOrder {
  readonly monsters: number;
  readonly seed: number;
  /** Of play that is measured, on each side. */
  readonly seconds: number;
  /** Of play before that, in which the horde arrives and the code is compiled. */
  readonly warmUpSeconds: number;
  /** Called for each second of play, with the share of it that is done. */
  readonly onProgress?: (share: number) => void;
}

/** Plays a warm-up, calls `onWarm`, and returns the cost of what is played after that. `count` runs through both. */
export function play(
  { seconds, warmUpSeconds, onProgress }: BenchOrder,
  tick: (meter: CpuMeter, count: number) => void,
  onWarm?: () => void,
): CpuCost {
  const ticks = (warmUpSeconds + seconds) * TICK_RATE;
  let meter = new CpuMeter();
  for (let count = 0; count < ticks; count++) {
    if (count === warmUpSeconds * TICK_RATE) {
      onWarm?.();
      awaitCompiler();
      meter = new CpuMeter();
    }
    tick(meter, count);
    if ((count + 1) % TICK_RATE === 0) onProgress?.((count + 1) / ticks);
  }
  return meter.cost();
}
