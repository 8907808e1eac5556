import type { Confines } from '#client/view/fort/part-batch.ts';
import { directionOf, dot, levelled, offsetTo, pointAlong, raised, TAU, type Vec3, vec3 } from '#shared/core/math.ts';
import { DOWN, isWalkable } from '#shared/player/ground.ts';
import type { Body } from '#shared/world/body.ts';
import type { PropSpot } from '#shared/world/level.ts';
import type { Physics } from '#shared/world/physics.ts';
import { toWorld } from '#shared/world/solid.ts';

/** Level rays from the prop's middle, as far as a fragment can fly. */
const FEELERS = { count: 12, height: 0.5, reach: 4 } as const;
/** A fragment's middle stays this far from a wall. */
const FRAGMENT_METRES = 0.1;
const LEAST_ROOM_METRES = 0.2;
/** Faces whose normals agree this well are one wall. */
const SAME_WALL = 0.8;

/** The prop itself may still be solid when the word of its breaking comes. */
function isFirm({ owner }: Body): boolean {
  return owner.type !== 'prop';
}

/** What the fragments of a prop will meet: the two nearest walls, and the slope of the ground. */
export function confinesOf(physics: Physics, { at, yaw }: PropSpot): Confines {
  const middle = raised(at, FEELERS.height);
  const intoProp = (way: Vec3): Vec3 => toWorld(vec3(), -yaw, way);
  const faces = Array.from({ length: FEELERS.count }, (_, feeler) => {
    const hit = physics.castRay(middle, directionOf((feeler / FEELERS.count) * TAU, 0), FEELERS.reach, isFirm);
    if (!hit || isWalkable(hit)) return [];
    const out = levelled(hit.normal);
    return { out, metres: Math.max(LEAST_ROOM_METRES, dot(offsetTo(hit.point, middle), out) - FRAGMENT_METRES) };
  })
    .flat()
    .toSorted((a, b) => a.metres - b.metres);
  const walls = faces
    .filter(({ out }, index) => faces.slice(0, index).every((nearer) => dot(nearer.out, out) < SAME_WALL))
    .map(({ out, metres }) => intoProp(pointAlong(vec3(), out, -1 / metres)));
  const ground = physics.castRay(middle, DOWN, 2 * FEELERS.height, isFirm);
  const slope = ground && isWalkable(ground) ? pointAlong(vec3(), ground.normal, -1 / ground.normal.y) : vec3();
  return { walls: [walls.at(0) ?? vec3(), walls.at(1) ?? vec3()], slope: intoProp(slope) };
}
