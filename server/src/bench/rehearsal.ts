import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { countUses, createUseTally, type UseTally } from '#server/bots/use-tally.ts';
import type { BakedLevel } from '#server/nav/nav.ts';
import { hashWorld } from '#server/sim/hash.ts';
import type { World } from '#server/sim/world.ts';
import { MONSTER_KINDS, MONSTERS } from '#shared/content/monsters.ts';
import { length2, vec3 } from '#shared/core/math.ts';
import { TICK_RATE } from '#shared/core/ticks.ts';
import { isAlive } from '#shared/net/monster-columns.ts';
import type { PlayerStep, Recruit } from './baseline.ts';
import { CpuMeter } from './cpu-meter.ts';
import { type MoveTally, tallyMoves } from './move-tally.ts';
import type { BenchOrder } from './order.ts';
import { type Decision, SiegeRoom } from './siege-room.ts';
import { type Accuracy, Spectators } from './spectators.ts';
import { totalOf, type Traffic } from './wire.ts';

const MOVING_SPEED = 0.5;

/** All that is found out about the siege but its times. */
export interface Counts extends Accuracy {
  readonly bytesPerClientPerSecond: number;
  readonly traffic: Traffic;
  /** How much the process grew for this room: WebAssembly, the bots, their replicas and the recording included. */
  readonly roomMegabytes: number;
  readonly kills: number;
  /** Of all the bots' steps. */
  readonly movingShare: number;
  readonly moves: MoveTally;
  readonly uses: UseTally;
}

/** What the timed runs repeat, so that both have the same horde and the same players. */
export interface Recording {
  /** For every tick, from the first. */
  readonly decisions: readonly (readonly Decision[])[];
  /** Of the world that those lead to. */
  readonly hash: string;
  /** The horde at the end of the warm-up, and the heroes' steps on each tick after it. */
  readonly recruits: readonly Recruit[];
  readonly steps: readonly (readonly PlayerStep[])[];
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

function tallySteps(ticks: Recording['steps']): Pick<Counts, 'movingShare' | 'moves' | 'uses'> {
  const heroes = ticks.flat().map(({ hero }) => hero);
  const uses = createUseTally();
  for (const hero of heroes) countUses(uses, hero);
  const movingShare = heroes.filter(({ vx, vz }) => length2(vx, vz) > MOVING_SPEED).length / heroes.length;
  return { movingShare, moves: tallyMoves(ticks), uses };
}

/** Plays the siege untimed, with bots deciding and clients decoding. */
export function rehearse(baked: BakedLevel, order: BenchOrder): { counts: Counts; recording: Recording } {
  const { monsters, seed, seconds, warmUpSeconds, onProgress } = order;
  const megabytesBefore = settledMegabytes();
  const room = new SiegeRoom(baked, monsters, seed);
  const { world, wire } = room;
  const spectators = new Spectators(world);
  const unread = new CpuMeter();
  const decisions: Decision[][] = [];
  const steps: PlayerStep[][] = [];
  const playFor = (playSeconds: number, isMeasured: boolean): void => {
    for (let count = 0; count < playSeconds * TICK_RATE; count++) {
      const decided = room.decide();
      decisions.push(decided);
      if (isMeasured) steps.push(decided.map(({ input }, seat) => ({ hero: { ...world.players[seat].hero }, input })));
      room.tick(unread, decided);
      if (isMeasured) spectators.look();
      if (world.tick % TICK_RATE === 0) onProgress?.(world.tick / TICK_RATE / (warmUpSeconds + seconds));
    }
  };
  room.onPacket = (seat, packet): void => spectators.receive(seat, packet);
  try {
    playFor(warmUpSeconds, false);
    wire.takeTraffic(warmUpSeconds);
    const killsBefore = world.kills;
    const recruits = recruitsOf(world);
    playFor(seconds, true);
    const traffic = wire.takeTraffic(seconds);
    const counts: Counts = {
      bytesPerClientPerSecond: totalOf(traffic),
      traffic,
      ...spectators.accuracy(),
      roomMegabytes: process.memoryUsage.rss() / 1e6 - megabytesBefore,
      kills: world.kills - killsBefore,
      ...tallySteps(steps),
    };
    return { counts, recording: { decisions, hash: hashWorld(world), recruits, steps } };
  } finally {
    room.free();
  }
}
