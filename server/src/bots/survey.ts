import { MONSTER_KINDS, MONSTERS } from '#shared/content/monsters.ts';
import { SHURIKEN } from '#shared/content/hero.ts';
import { length2, type Vec2, type Vec3, vec3 } from '#shared/core/math.ts';
import { isAlive, type MonsterColumns } from '#shared/net/monster-columns.ts';
import { nexusOf, type Side, SIDES } from '#shared/world/level.ts';
import type { View } from './view.ts';

const CLOSE_METRES = 9;
const MAX_TARGETS = 12;
/** A monster that is quick to break walls seems this much nearer than it is. */
const BREAKER_METRES = 6;
/** A monster this far from the Nexus presses on its side half as hard as one that is touching it. */
const HALF_PRESSURE_METRES = 8;

/** The monsters on one side of the Nexus. */
export interface Front {
  pressure: number;
  /** The slot of the one nearest the Nexus, or -1. */
  leader: number;
  leaderMetres: number;
}

/** What one look at the horde tells a bot. */
export interface Survey {
  /** In the order of `SIDES`. */
  readonly fronts: readonly Front[];
  /** The feet of the monsters about the bot. */
  readonly close: readonly Vec3[];
  /** Slots in throwing range, the most urgent first. They may be hidden. */
  readonly targets: readonly number[];
}

/** The index in `SIDES` of the quarter that an offset from the Nexus lies in. */
function sideAt(x: number, z: number): number {
  const side: Side = Math.abs(x) > Math.abs(z) ? (x > 0 ? 'east' : 'west') : z > 0 ? 'south' : 'north';
  return SIDES.indexOf(side);
}

export function sideOf({ site }: View, { x, z }: Vec2): number {
  const nexus = nexusOf(site.level);
  return sideAt(x - nexus.x, z - nexus.z);
}

export function feetOf({ x, y, z }: MonsterColumns, slot: number): Vec3 {
  return vec3(x[slot], y[slot], z[slot]);
}

function rank(ranked: { slot: number; metres: number }[], slot: number, metres: number): void {
  let at = ranked.length;
  while (at > 0 && ranked[at - 1].metres > metres) at--;
  if (at >= MAX_TARGETS) return;
  ranked.splice(at, 0, { slot, metres });
  if (ranked.length > MAX_TARGETS) ranked.pop();
}

export function surveyHorde({ monsters, hero, site }: View): Survey {
  const nexus = nexusOf(site.level);
  const { x, z, state, kind, extent } = monsters;
  const fronts = SIDES.map((): Front => ({ pressure: 0, leader: -1, leaderMetres: Infinity }));
  const headStarts = MONSTER_KINDS.map((id) => (MONSTERS[id].breaker === 'fast' ? BREAKER_METRES : 0));
  const close: Vec3[] = [];
  const ranked: { slot: number; metres: number }[] = [];
  for (let slot = 0; slot < extent; slot++) {
    if (!isAlive(state[slot])) continue;
    const fromNexus = length2(x[slot] - nexus.x, z[slot] - nexus.z);
    const fromBot = length2(x[slot] - hero.x, z[slot] - hero.z);
    const front = fronts[sideAt(x[slot] - nexus.x, z[slot] - nexus.z)];
    front.pressure += 1 / (1 + (fromNexus / HALF_PRESSURE_METRES) ** 2);
    if (fromNexus < front.leaderMetres) Object.assign(front, { leader: slot, leaderMetres: fromNexus });
    if (fromBot < CLOSE_METRES) close.push(feetOf(monsters, slot));
    if (fromBot < SHURIKEN.range) rank(ranked, slot, fromBot + fromNexus - headStarts[kind[slot]]);
  }
  return { fronts, close, targets: ranked.map((entry) => entry.slot) };
}

/** How far the nearest monster is from the Nexus. */
export function hordeMetres({ fronts }: Survey): number {
  return Math.min(...fronts.map((front) => front.leaderMetres));
}
