import { raised, type Vec3 } from '#shared/core/math.ts';
import { DOWN } from '#shared/player/ground.ts';
import { surfaceAt } from '#shared/world/paving.ts';
import type { Site } from '#shared/world/site.ts';
import type { Surface } from '#shared/world/solid.ts';

/** A foot that is drawn may lie a little under the ground, or well over it. */
const PROBE = { above: 0.5, length: 1.5 } as const;

/** What a foot comes down on. Undefined if nothing is close under it. */
export function surfaceUnder({ physics, level }: Site, foot: Vec3): Surface | undefined {
  const body = physics.castRay(raised(foot, PROBE.above), DOWN, PROBE.length)?.body;
  return body?.owner.type === 'terrain' ? surfaceAt(level, foot.x, foot.z) : body?.surface;
}
