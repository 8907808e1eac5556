import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { directionOf, pointAlong, TAU, type Vec3 } from '#shared/core/math.ts';

/** Players who arrive at one place stand so far from it, each seat to its own side. */
export function placeAside(place: Vec3, seat: number, metres: number): Vec3 {
  return pointAlong(place, directionOf((seat / MAX_PLAYERS) * TAU, 0), metres);
}
