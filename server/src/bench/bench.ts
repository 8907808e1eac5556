import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { countUses, createUseTally, type UseTally } from '#server/bots/use-tally.ts';
import type { BakedLevel } from '#server/nav/nav.ts';
import type { World } from '#server/sim/world.ts';
import { MONSTER_KINDS, MONSTERS } from '#shared/content/monsters.ts';
import { length2, vec3 } from '#shared/core/math.ts';
import { TICK_RATE } from '#shared/core/ticks.ts';
import { isAlive } from '#shared/net/monster-columns.ts';
import { BaselineRoom, type Recruit } from './baseline.ts';
import { awaitCompiler, type CpuCost, CpuMeter } from './cpu-meter.ts';
import { type MoveTally, tallyMoves } from './move-tally.ts';
import { type PlayerStep, SiegeRoom } from './siege-room.ts';
import type { Accuracy } from './spectators.ts';
import type { Traffic } from './wire.ts';

/** The baseline's horde starts where ours had got to, and so has no need to arrive. */
const BASELINE_WARM_UP_SHARE = 1 / 9;
const MOVING_SPEED = 0.5;

type Side = 'ours' | 'baseline';

export interface BenchOrder {
  readonly monsters: number;
  readonly seed: number;
  /** Of play that is measured, on each side. */
  readonly seconds: number;
  /** Of play before that, in which the horde arrives and the code is compiled. */
  readonly warmUpSeconds: number;
  /** Called for each second of play, with the share of that side's run that is done. */
  readonly onProgress?: (side: Side, share: number) => void;
}

interface Cost extends CpuCost {
  readonly bytesPerClientPerSecond: number;
}

interface OurCost extends Cost, Accuracy {
  readonly traffic: Traffic;
  /** How much the process grew for this room: WebAssembly, the bots and their replicas included. */
  readonly roomMegabytes: number;
  readonly kills: number;
  /** Of all the bots' steps. */
  readonly movingShare: number;
  readonly moves: MoveTally;
  readonly uses: UseTally;
}

export interface BenchResult extends Omit<BenchOrder, 'onProgress'> {
  readonly ours: OurCost;
  readonly baseline: Cost;
  /** The baseline's figure over ours. */
  readonly ratios: { readonly cpu: number; readonly tickP99: number; readonly bytes: number };
}

/** What the baseline takes from our run, so that both have the same horde and the same players. */
interface Recording {
  readonly recruits: readonly Recruit[];
  readonly ticks: readonly (readonly PlayerStep[])[];
}

function settledMegabytes(): number {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
  return process.memoryUsage.rss() / 1e6;
}

function recruitsOf({ horde }: World): Recruit[] {
  return Array.from({ length: horde.extent }, (_, slot) => slot)
    .filter((slot) => isAlive(horde.state[slot]))
    .map((slot) => ({
      at: vec3(horde.x[slot], horde.y[slot], horde.z[slot]),
      definition: MONSTERS[MONSTER_KINDS[horde.kind[slot]]],
    }));
}

function play(seconds: number, tick: (meter: CpuMeter, count: number) => void, onSecond: () => void): CpuCost {
  const meter = new CpuMeter();
  for (let count = 0; count < seconds * TICK_RATE; count++) {
    tick(meter, count);
    if ((count + 1) % TICK_RATE === 0) onSecond();
  }
  return meter.cost();
}

function reporter({ seconds, warmUpSeconds, onProgress }: BenchOrder, side: Side): () => void {
  let done = 0;
  return (): void => onProgress?.(side, ++done / (warmUpSeconds + seconds));
}

function totalOf({ schema, horde, events }: Traffic): number {
  return schema + horde + events;
}

export function measureOurs(baked: BakedLevel, order: BenchOrder): { ours: OurCost; recording: Recording } {
  const { monsters, seed, seconds, warmUpSeconds } = order;
  const onSecond = reporter(order, 'ours');
  const megabytesBefore = settledMegabytes();
  const room = new SiegeRoom(baked, monsters, seed);
  try {
    play(warmUpSeconds, (meter) => room.tick(meter), onSecond);
    awaitCompiler();
    room.wire.takeTraffic(warmUpSeconds);
    room.spectators.takeAccuracy();
    const killsBefore = room.world.kills;
    const recruits = recruitsOf(room.world);
    const ticks: PlayerStep[][] = [];
    const cost = play(seconds, (meter) => ticks.push(room.tick(meter)), onSecond);
    const traffic = room.wire.takeTraffic(seconds);
    const steps = ticks.flat();
    const uses = createUseTally();
    for (const { hero } of steps) countUses(uses, hero);
    const ours: OurCost = {
      ...cost,
      bytesPerClientPerSecond: totalOf(traffic),
      traffic,
      ...room.spectators.takeAccuracy(),
      roomMegabytes: process.memoryUsage.rss() / 1e6 - megabytesBefore,
      kills: room.world.kills - killsBefore,
      movingShare: steps.filter(({ hero }) => length2(hero.vx, hero.vz) > MOVING_SPEED).length / steps.length,
      moves: tallyMoves(ticks),
      uses,
    };
    return { ours, recording: { recruits, ticks } };
  } finally {
    room.free();
  }
}

function measureBaseline(baked: BakedLevel, order: BenchOrder, { recruits, ticks }: Recording): Cost {
  const onSecond = reporter(order, 'baseline');
  const room = new BaselineRoom(baked, recruits);
  const tick = (meter: CpuMeter, count: number): void => room.tick(meter, ticks[count % ticks.length]);
  try {
    play(order.warmUpSeconds, tick, onSecond);
    awaitCompiler();
    room.wire.takeTraffic(order.warmUpSeconds);
    const cost = play(order.seconds, tick, onSecond);
    return { ...cost, bytesPerClientPerSecond: totalOf(room.wire.takeTraffic(order.seconds)) };
  } finally {
    room.free();
  }
}

/** Plays the siege, then the baseline, and compares them. */
export function runBench(baked: BakedLevel, order: BenchOrder): BenchResult {
  const { monsters, seed, seconds, warmUpSeconds } = order;
  const { ours, recording } = measureOurs(baked, order);
  const baseline = measureBaseline(
    baked,
    { ...order, warmUpSeconds: Math.ceil(warmUpSeconds * BASELINE_WARM_UP_SHARE) },
    recording,
  );
  const ratios = {
    cpu: baseline.cpuMsPerSecond / ours.cpuMsPerSecond,
    tickP99: baseline.tickP99Ms / ours.tickP99Ms,
    bytes: baseline.bytesPerClientPerSecond / ours.bytesPerClientPerSecond,
  };
  return { monsters, seed, seconds, warmUpSeconds, ours, baseline, ratios };
}
