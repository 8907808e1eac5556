import { WIRE } from '#shared/content/parkour.ts';
import { clamp, directionTo, distance, dot, pointAlong, pointBetween, type Vec3, vec3 } from '#shared/core/math.ts';
import { isWalkable } from '#shared/player/ground.ts';
import type { Body, Physics, RayHit } from '#shared/world/physics.ts';

/** A ray at the very edge of a body may slip past it, so it is aimed this far inside. */
const BITE = 0.05;
/** How close to a body an anchor must still be. */
const GRIP = 0.1;

/** A moving thing would leave its anchor behind. */
function takesWire({ traits, owner }: Body): boolean {
  return traits.includes('takesWire') && owner.type !== 'mover';
}

/** What is first seen in the direction of each body that a wide sweep along the aim touches. */
function besideTheAim(physics: Physics, from: Vec3, direction: Vec3): RayHit[] {
  const start = pointAlong(from, direction, WIRE.minRange);
  const end = pointAlong(from, direction, WIRE.range);
  return physics.sweepEach(start, end, WIRE.assistRadius, takesWire).flatMap(({ body, share }) => {
    // Where the sweep first touches is a radius short of where the aim passes closest.
    const passing = pointAlong(pointBetween(start, end, share), direction, WIRE.assistRadius / 2);
    const touch = body.collider.projectPoint(passing, true)?.point ?? passing;
    const inside = pointAlong(touch, directionTo(touch, body.collider.translation()), BITE);
    const seen = physics.castRay(from, directionTo(from, inside), WIRE.range);
    return seen?.body === body ? [seen] : [];
  });
}

/** Where a wire fired now would take hold. The HUD's mark and the shot itself both ask this. */
export function findAnchor(physics: Physics, from: Vec3, direction: Vec3): Vec3 | undefined {
  const direct = physics.castRay(from, direction, WIRE.range);
  const degreesOff = ({ point }: RayHit): number =>
    (Math.acos(clamp(dot(directionTo(from, point), direction), -1, 1)) * 180) / Math.PI;
  const score = (hit: RayHit): number => degreesOff(hit) + hit.distance * WIRE.degreesPerMetre;
  return [...(direct ? [direct] : []), ...besideTheAim(physics, from, direction)]
    .filter((hit) => takesWire(hit.body) && !isWalkable(hit))
    .filter((hit) => hit.distance >= WIRE.minRange && degreesOff(hit) <= WIRE.assistDegrees)
    .sort((a, b) => score(a) - score(b) || a.point.x - b.point.x || a.point.z - b.point.z)
    .at(0)?.point;
}

/** False once whatever the wire is fixed to has been destroyed. */
export function stillHolds(physics: Physics, anchor: Vec3): boolean {
  return physics.near(anchor, vec3(GRIP, GRIP, GRIP)).some((body) => {
    const nearest = takesWire(body) ? body.collider.projectPoint(anchor, true) : undefined;
    return nearest && distance(nearest.point, anchor) < GRIP;
  });
}
