import { type TargetCone, TARGETING } from '#shared/content/targeting.ts';
import { angleBetween, anglesTo, clamp, distance, TAU, type Vec3, vec3 } from '#shared/core/math.ts';
import { definitionOf, isAlive, type MonsterColumns, Mood } from '#shared/net/monster-columns.ts';
import type { Physics } from '#shared/world/physics.ts';

/** A horde behind a wall would otherwise cost two rays a monster. */
const MOST_SIGHT_CHECKS = 16;
/** Shares of its height. A monster behind a low wall still shows its head. */
const SIGHTED_AT = [0.5, 0.9] as const;

/** Where someone looks from, and at what. */
export interface Outlook {
  readonly physics: Pick<Physics, 'castBetween'>;
  readonly monsters: MonsterColumns;
  readonly from: Vec3;
  /** Unit. */
  readonly direction: Vec3;
  /** Where a clear line must start, if not at `from`: a camera sees round corners that its hero cannot. */
  readonly sightFrom?: Vec3;
}

interface Candidate {
  readonly slot: number;
  /** Lower is better. */
  readonly cost: number;
}

/** The point of a monster's body that is this share of the way up it: by default, the one to aim at. */
export function bodyPoint(monsters: MonsterColumns, slot: number, share = 0.5): Vec3 {
  return vec3(monsters.x[slot], monsters.y[slot] + definitionOf(monsters, slot).height * share, monsters.z[slot]);
}

export function isInSight({ physics, monsters, from, sightFrom = from }: Outlook, slot: number): boolean {
  return SIGHTED_AT.some((share) => !physics.castBetween(sightFrom, bodyPoint(monsters, slot, share)));
}

/** The cheapest monster within reach that can be seen, or -1. `costOf` rules one out with infinity. */
function cheapest(outlook: Outlook, reach: number, costOf: (slot: number, at: Vec3) => number): number {
  const { monsters, from } = outlook;
  const candidates: Candidate[] = [];
  for (let slot = 0; slot < monsters.extent; slot++) {
    if (!isAlive(monsters.state[slot]) || monsters.mood[slot] === Mood.Dormant) continue;
    if ((monsters.x[slot] - from.x) ** 2 + (monsters.z[slot] - from.z) ** 2 > reach ** 2) continue;
    const at = bodyPoint(monsters, slot);
    const cost = distance(from, at) > reach ? Infinity : costOf(slot, at);
    if (cost < Infinity) candidates.push({ slot, cost });
  }
  const best = candidates.sort((a, b) => a.cost - b.cost).slice(0, MOST_SIGHT_CHECKS);
  return best.find(({ slot }) => isInSight(outlook, slot))?.slot ?? -1;
}

/** The slot of the monster in view that is nearest to the line of sight and to the one who looks, or -1. */
export function bestTarget(outlook: Outlook, { reach, halfRadians }: TargetCone, marked = -1): number {
  const { monsters, from, direction } = outlook;
  return cheapest(outlook, reach, (slot, at) => {
    const metres = distance(from, at) || 1;
    const onward = (at.x - from.x) * direction.x + (at.y - from.y) * direction.y + (at.z - from.z) * direction.z;
    // To the edge of its body, so that a near or a large monster is picked wherever the crosshair is on it.
    const { radius, height } = definitionOf(monsters, slot);
    const off = Math.acos(clamp(onward / metres, -1, 1)) - Math.atan2(Math.max(radius, height / 2), metres);
    if (off > halfRadians) return Infinity;
    const favour = (monsters.elite[slot] ? TARGETING.eliteFavour : 0) + (slot === marked ? TARGETING.markedFavour : 0);
    return Math.max(0, off) / halfRadians + (metres / reach) * TARGETING.distanceWeight - favour;
  });
}

/** The slot of the first monster that is met in turning from another, all the way round if need be, or -1. */
export function targetBeside(outlook: Outlook, reach: number, current: number, side: 'left' | 'right'): number {
  const { monsters, from } = outlook;
  const { yaw } = anglesTo(from, bodyPoint(monsters, current));
  return cheapest(outlook, reach, (slot, at) => {
    const turn = angleBetween(yaw, anglesTo(from, at).yaw) * (side === 'left' ? 1 : -1);
    return slot === current ? Infinity : (turn + TAU) % TAU;
  });
}
