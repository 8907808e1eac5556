import { BUILDING } from '#shared/content/pieces.ts';
import { type Vec3, vec3 } from '#shared/core/math.ts';
import { toWorld } from '#shared/world/solid.ts';
import { pieceYaw, type Plan, slotCenter } from './grid.ts';

const HALF_CELL = BUILDING.cellSize / 2;
const HALF_STOREY = BUILDING.storeyHeight / 2;

/** A point on a piece's middle plane. `across` and `along` run from -1 to 1; a wall's `along` is its height. */
export function piecePoint(plan: Plan, across: number, along: number): Vec3 {
  const rise = plan.kind === 'wall' || plan.kind === 'ramp' ? along * HALF_STOREY : 0;
  const depth = plan.kind === 'wall' ? 0 : along * HALF_CELL;
  return toWorld(slotCenter(plan.slot), pieceYaw(plan), vec3(across * HALF_CELL, rise, depth));
}

/**
 * The places where a piece meets others, as numbers: the middle of each edge, and of a wall's face, which is where
 * the side of a ramp meets it. Two pieces touch when they have a joint in common; a shared corner holds nothing.
 */
export function pieceJoints(plan: Plan): number[] {
  const points = [piecePoint(plan, -1, 0), piecePoint(plan, 1, 0), piecePoint(plan, 0, -1), piecePoint(plan, 0, 1)];
  if (plan.kind === 'wall') points.push(piecePoint(plan, 0, 0));
  const halves = (metres: number, half: number): number => Math.round(metres / half) & 1023;
  return points.map(
    ({ x, y, z }) => (halves(x, HALF_CELL) << 20) | (halves(y, HALF_STOREY) << 10) | halves(z, HALF_CELL),
  );
}
