import { MONSTER_KINDS, MONSTERS } from '#shared/content/monsters.ts';
import { HERO, SHURIKEN } from '#shared/content/hero.ts';
import { distance, flatDistance, length2, type Vec2, type Vec3 } from '#shared/core/math.ts';
import { isAlive, Mood } from '#shared/net/monster-columns.ts';
import { nexusOf, SIDES } from '#shared/world/level.ts';
import type { View } from './view.ts';

const CLOSE_METRES = 9;
const MAX_TARGETS = 12;
/** A monster this near, and on its own floor, comes before all others. */
const AT_HAND_METRES = 4;
/** A monster that is quick to break walls, or flies over them, seems this much nearer than it is. */
const PERIL_METRES = 6;
const HEAD_STARTS = MONSTER_KINDS.map((id) =>
  MONSTERS[id].breaker === 'fast' || MONSTERS[id].flies ? PERIL_METRES : 0,
);
const [NORTH, EAST, SOUTH, WEST] = (['north', 'east', 'south', 'west'] as const).map((side) => SIDES.indexOf(side));
/** A monster this far from the Nexus presses on its side half as hard as one that is touching it. */
const HALF_PRESSURE_METRES = 8;

/** The monsters on one side of the Nexus. */
export interface Front {
  pressure: number;
  /** The slot of the one nearest the Nexus, or -1. */
  leader: number;
  leaderMetres: number;
}

/** A monster, and where its feet were. */
export interface Sighting extends Vec3 {
  readonly slot: number;
}

/** What one look at the horde tells a bot. */
export interface Survey {
  /** In the order of `SIDES`. */
  readonly fronts: readonly Front[];
  /** The monsters about the bot. */
  readonly close: readonly Sighting[];
  /** Slots in throwing range, the most urgent first. They may be hidden. */
  readonly targets: readonly number[];
}

/** The index in `SIDES` of the quarter that an offset from the Nexus lies in. */
function sideAt(x: number, z: number): number {
  return Math.abs(x) > Math.abs(z) ? (x > 0 ? EAST : WEST) : z > 0 ? SOUTH : NORTH;
}

export function sideOf({ site }: View, { x, z }: Vec2): number {
  const nexus = nexusOf(site.level);
  return sideAt(x - nexus.x, z - nexus.z);
}

/** Whether two who stand at these heights can strike each other. */
export function isLevelWith(y: number, otherY: number): boolean {
  return Math.abs(y - otherY) < HERO.height;
}

function rank(ranked: { slot: number; metres: number }[], slot: number, metres: number): void {
  let at = ranked.length;
  while (at > 0 && ranked[at - 1].metres > metres) at--;
  if (at >= MAX_TARGETS) return;
  ranked.splice(at, 0, { slot, metres });
  if (ranked.length > MAX_TARGETS) ranked.pop();
}

/** What is nearest the Nexus is most urgent, or where there is none what is nearest the bot. */
export function surveyHorde({ monsters, hero, site }: View): Survey {
  const nexus = site.level.nexus ?? hero;
  const { x, z, state, mood, kind, extent } = monsters;
  const fronts = SIDES.map((): Front => ({ pressure: 0, leader: -1, leaderMetres: Infinity }));
  const close: Sighting[] = [];
  const ranked: { slot: number; metres: number }[] = [];
  for (let slot = 0; slot < extent; slot++) {
    if (!isAlive(state[slot]) || mood[slot] === Mood.Dormant) continue;
    const fromNexus = length2(x[slot] - nexus.x, z[slot] - nexus.z);
    const fromBot = length2(x[slot] - hero.x, z[slot] - hero.z);
    const front = fronts[sideAt(x[slot] - nexus.x, z[slot] - nexus.z)];
    front.pressure += 1 / (1 + (fromNexus / HALF_PRESSURE_METRES) ** 2);
    if (fromNexus < front.leaderMetres) {
      front.leader = slot;
      front.leaderMetres = fromNexus;
    }
    if (fromBot >= SHURIKEN.range) continue;
    const isAtHand = fromBot < AT_HAND_METRES && isLevelWith(monsters.y[slot], hero.y);
    if (fromBot < CLOSE_METRES) close.push({ slot, x: x[slot], y: monsters.y[slot], z: z[slot] });
    rank(ranked, slot, isAtHand ? fromBot - SHURIKEN.range : fromBot + fromNexus - HEAD_STARTS[kind[slot]]);
  }
  return { fronts, close, targets: ranked.map((entry) => entry.slot) };
}

/** How far the nearest monster is from the Nexus. */
export function hordeMetres({ fronts }: Survey): number {
  return Math.min(...fronts.map((front) => front.leaderMetres));
}

/** The monsters on the bot's own floor that are within this distance of it. */
export function monstersWithin({ hero }: View, { close }: Survey, metres: number): Sighting[] {
  return close.filter((monster) => isLevelWith(monster.y, hero.y) && flatDistance(monster, hero) < metres);
}

/** How hard the monsters about a place would press on someone standing there. One at arm's length is about 1. */
export function dangerAt(spot: Vec3, { close }: Survey): number {
  return close.reduce(
    (sum, monster) => sum + (isLevelWith(monster.y, spot.y) ? 2 / (1 + distance(monster, spot) ** 2) : 0),
    0,
  );
}
