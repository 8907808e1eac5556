import { nodeUnder, NONE } from '#server/nav/graph.ts';
import { STEP_SECONDS } from '#server/sim/horde/breeds.ts';
import { shoulderOf } from '#server/sim/horde/victims.ts';
import type { World } from '#server/sim/world.ts';
import { WALKER } from '#shared/content/horde.ts';
import { clamp, directionTo, distance, vec3 } from '#shared/core/math.ts';
import type { RayHit } from '#shared/world/physics.ts';

/** What a bat would fly into if it kept its velocity for so many steps. */
export function obstacleAhead({ horde, site }: World, slot: number, steps: number): RayHit | undefined {
  const still = vec3();
  const velocity = vec3(horde.vx[slot], horde.vy[slot], horde.vz[slot]);
  const speed = distance(still, velocity);
  if (speed === 0) return undefined;
  const reach = speed * steps * STEP_SECONDS + horde.radius[slot];
  const hit = site.physics.castRay(shoulderOf(horde, slot), directionTo(still, velocity), reach);
  // One that something has been built round is let out of it.
  return hit?.distance === 0 ? undefined : hit;
}

/** Takes one step at its velocity, along a line that has been found clear. */
export function glide({ horde, nav, site }: World, slot: number): void {
  const { x, y, z } = horde;
  const { halfSize } = site.level;
  x[slot] = clamp(x[slot] + horde.vx[slot] * STEP_SECONDS, -halfSize, halfSize);
  y[slot] += horde.vy[slot] * STEP_SECONDS;
  z[slot] = clamp(z[slot] + horde.vz[slot] * STEP_SECONDS, -halfSize, halfSize);
  horde.air.place(slot, x, z);
  // Brains ask where a monster is by its node.
  const below = nodeUnder(nav.graph, x[slot], y[slot] + WALKER.stepHeight, z[slot]);
  if (below !== NONE) horde.node[slot] = below;
}
