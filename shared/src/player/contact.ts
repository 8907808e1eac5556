import { HERO } from '#shared/content/hero.ts';
import { distance, raised, type Vec3, vec3 } from '#shared/core/math.ts';
import { boundsMeet } from '#shared/world/bounds-grid.ts';
import type { Body } from '#shared/world/physics.ts';
import type { Site } from '#shared/world/site.ts';
import { terrainHeight } from '#shared/world/terrain.ts';

/** Where the capsule overlaps a body. */
export interface Contact {
  readonly depth: number;
  /** Unit, pointing out of the body. */
  readonly normal: Vec3;
}

/** The capsule floats a step above the feet, so that seams, steps and slopes never touch it. */
const AXIS_BOTTOM = HERO.stepHeight + HERO.radius;
const AXIS_TOP = HERO.height - HERO.radius;
/** Overlap below this is rounding. */
const SLOP = 1e-3;
const SOLE = 0.02;

function contactAt(body: Body, center: Vec3): Contact & { nearestY: number } {
  const { point, isInside } = body.project(center);
  const gap = (isInside ? -1 : 1) * distance(center, point);
  const normal =
    Math.abs(gap) < 1e-6
      ? awayFromMiddle(body, center)
      : vec3((center.x - point.x) / gap, (center.y - point.y) / gap, (center.z - point.z) / gap);
  return { depth: HERO.radius - gap, normal, nearestY: point.y };
}

/** A point exactly on a surface has no direction to it. */
function awayFromMiddle(body: Body, center: Vec3): Vec3 {
  const middle = body.collider.translation();
  const reach = distance(center, middle) || 1;
  return vec3((center.x - middle.x) / reach, (center.y - middle.y) / reach, (center.z - middle.z) / reach);
}

/**
 * The deepest overlap of the capsule. Resolving the deepest first is what makes seams vanish: of two flush walls,
 * the one alongside is always deeper than the edge of the one ahead.
 */
export function deepestContact(bodies: readonly Body[], feet: Vec3): Contact | undefined {
  const bottom = feet.y + AXIS_BOTTOM;
  const top = feet.y + AXIS_TOP;
  const capsule = {
    min: vec3(feet.x - HERO.radius, bottom - HERO.radius, feet.z - HERO.radius),
    max: vec3(feet.x + HERO.radius, top + HERO.radius, feet.z + HERO.radius),
  };
  let deepest: Contact | undefined;
  for (const body of bodies) {
    if (!boundsMeet(body.bounds, capsule)) continue;
    const low = contactAt(body, vec3(feet.x, bottom, feet.z));
    if (low.depth + (top - bottom) < 0) continue;
    // A convex body is nearest to an end of the axis, or to the height of an edge that lies between the ends.
    const edgeBetween = low.nearestY > bottom + SLOP && low.nearestY < top;
    const middle = edgeBetween ? contactAt(body, vec3(feet.x, low.nearestY, feet.z)) : undefined;
    const high = low.nearestY > bottom + SLOP ? contactAt(body, vec3(feet.x, top, feet.z)) : undefined;
    for (const contact of [low, middle, high]) {
      if (contact && contact.depth > (deepest?.depth ?? SLOP)) deepest = contact;
    }
  }
  return deepest;
}

/** Whether a hero could be here: inside the level, above the ground, and with no part in a solid. */
export function bodyFits({ physics, level }: Site, feet: Vec3, passes?: (body: Body) => boolean): boolean {
  if (Math.max(Math.abs(feet.x), Math.abs(feet.z)) > level.halfSize - HERO.radius) return false;
  if (feet.y < terrainHeight(level.terrain, feet.x, feet.z) - SOLE) return false;
  const near = physics.near(raised(feet, HERO.height / 2), vec3(HERO.radius, HERO.height / 2, HERO.radius));
  const bodies = passes ? near.filter((body) => !passes(body)) : near;
  const inside = (height: number): boolean => bodies.some((body) => body.collider.containsPoint(raised(feet, height)));
  return !deepestContact(bodies, feet) && !inside(SOLE) && !inside(HERO.stepHeight / 2);
}
