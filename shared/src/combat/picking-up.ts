import { PICKUPS } from '#shared/content/items.ts';
import { distance, raised, type Vec3 } from '#shared/core/math.ts';
import { chestOf } from '#shared/player/body.ts';
import type { Physics } from '#shared/world/physics.ts';

/** A thing is looked for this far above where it rests. */
const SEEN_HEIGHT = 0.4;

/** Whether a thing that rests `at` is in reach, with nothing solid in the way. */
export function canPickUp(physics: Physics, feet: Vec3, at: Vec3, slackMetres = 0): boolean {
  return (
    distance(feet, at) <= PICKUPS.reach + slackMetres && !physics.castBetween(chestOf(feet), raised(at, SEEN_HEIGHT))
  );
}
