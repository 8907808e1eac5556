import { directionOf, pointAlong, TAU, type Vec3 } from '#shared/core/math.ts';
import type { Brush } from './paint.ts';
import type { Projector } from './projector.ts';

const RING_POINTS = 40;

/** A level ring, which ends where it began. */
export function ringAbout(middle: Vec3, radius: number): Vec3[] {
  return Array.from({ length: RING_POINTS + 1 }, (_, point) =>
    pointAlong(middle, directionOf((point / RING_POINTS) * TAU, 0), radius),
  );
}

/** Makes a line through places in the world the current path, broken where it is out of view. Says if all of it shows. */
export function traceLine(brush: Brush, projector: Projector, points: readonly Vec3[]): boolean {
  const spots = points.map(({ x, y, z }) => projector.project(x, y, z));
  brush.beginPath();
  for (const [point, spot] of spots.entries()) {
    if (spot && spots[point - 1]) brush.lineTo(spot.x, spot.y);
    else if (spot) brush.moveTo(spot.x, spot.y);
  }
  return spots.every(Boolean);
}
