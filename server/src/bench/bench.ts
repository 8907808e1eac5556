import type { BakedLevel } from '#server/nav/nav.ts';
import { hashWorld } from '#server/sim/hash.ts';
import { TICK_RATE } from '#shared/core/ticks.ts';
import { BaselineRoom } from './baseline.ts';
import type { CpuCost } from './cpu-meter.ts';
import { type BenchOrder, play } from './order.ts';
import { type Counts, type Recording, rehearse } from './rehearsal.ts';
import { SiegeRoom } from './siege-room.ts';
import { totalOf } from './wire.ts';

/** The baseline's horde starts where ours had got to, and so has no need to arrive. */
const BASELINE_WARM_UP_SHARE = 1 / 9;
const PARTS = ['rehearsal', 'ours', 'baseline'] as const;

interface BaselineCost extends CpuCost {
  readonly bytesPerClientPerSecond: number;
}

export interface BenchResult extends Omit<BenchOrder, 'onProgress'> {
  readonly ours: CpuCost & Counts;
  readonly baseline: BaselineCost;
  /** The baseline's figure over ours. */
  readonly ratios: { readonly cpu: number; readonly tickP99: number; readonly bytes: number };
}

/** With no bot or client in the process, whose garbage and use of the cache would be charged to the server. */
export function measureOurs(baked: BakedLevel, order: BenchOrder, { decisions, hash }: Recording): CpuCost {
  const room = new SiegeRoom(baked, order.monsters, order.seed);
  try {
    const cost = play(order, (meter, count) => room.tick(meter, decisions[count]));
    if (hashWorld(room.world) !== hash) throw new Error('The timed siege is not the one that was rehearsed');
    return cost;
  } finally {
    room.free();
  }
}

function measureBaseline(baked: BakedLevel, order: BenchOrder, { recruits, steps }: Recording): BaselineCost {
  const warmUpSeconds = Math.ceil(order.warmUpSeconds * BASELINE_WARM_UP_SHARE);
  const warmUpTicks = warmUpSeconds * TICK_RATE;
  const room = new BaselineRoom(baked, recruits);
  try {
    const cost = play(
      { ...order, warmUpSeconds },
      (meter, count) => room.tick(meter, steps[count < warmUpTicks ? count % steps.length : count - warmUpTicks]),
      () => room.wire.takeTraffic(warmUpSeconds),
    );
    return { ...cost, bytesPerClientPerSecond: totalOf(room.wire.takeTraffic(order.seconds)) };
  } finally {
    room.free();
  }
}

/** Has bots play the siege, times it again from their decisions, times the baseline, and compares the two. */
export function runBench(
  baked: BakedLevel,
  order: Omit<BenchOrder, 'onProgress'>,
  onProgress?: (share: number, part: string) => void,
): BenchResult {
  const orderFor = (part: (typeof PARTS)[number]): BenchOrder => ({
    ...order,
    onProgress: (share) => onProgress?.((PARTS.indexOf(part) + share) / PARTS.length, part),
  });
  const { counts, recording } = rehearse(baked, orderFor('rehearsal'));
  const ours = { ...measureOurs(baked, orderFor('ours'), recording), ...counts };
  const baseline = measureBaseline(baked, orderFor('baseline'), recording);
  const ratios = {
    cpu: baseline.cpuMsPerSecond / ours.cpuMsPerSecond,
    tickP99: baseline.tickP99Ms / ours.tickP99Ms,
    bytes: baseline.bytesPerClientPerSecond / ours.bytesPerClientPerSecond,
  };
  return { ...order, ours, baseline, ratios };
}
