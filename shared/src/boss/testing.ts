import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { directionOf, pointAlong, raised, TAU, type Vec3, vec3 } from '#shared/core/math.ts';
import { box } from '#shared/player/testing.ts';
import type { Level } from '#shared/world/level.ts';
import { openField } from '#shared/world/testing.ts';

/** Well away from the Nexus of an open field. The giant faces south. */
export const LAIR_AT: Vec3 = vec3(30, 0, -30);

/** The feet of eight pillars round the lair. */
export const PILLARS: readonly Vec3[] = Array.from({ length: 8 }, (_, index) =>
  pointAlong(LAIR_AT, directionOf(((index + 0.5) * TAU) / 8, 0), 14.5),
);

export function lairField(): Level {
  return openField({
    lair: { at: LAIR_AT, yaw: 0 },
    solids: PILLARS.map((foot) => box(raised(foot, 10), vec3(1.3, 10, 1.3))),
    starts: Array.from({ length: MAX_PLAYERS }, (_, seat) => vec3(LAIR_AT.x + seat - 3.5, 0, LAIR_AT.z + 17)),
  });
}
