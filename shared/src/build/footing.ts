import type { Site } from '#shared/world/site.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { cellAt, type Plan, slotCenter, slotFor } from './grid.ts';
import { piecePoint } from './piece-points.ts';
import { pieceSolid } from './piece-solid.ts';

/** A piece this close to the ground or to a solid rests on it. */
const REST_GAP = 0.15;
const SAMPLES = [-1, 0, 1] as const;

/** How a plan meets everything that players did not build. */
export type Footing = 'blocked' | 'grounded' | 'floating';

/**
 * A piece may cut into a bank or the corner of a house, or no wall could ever meet one without a gap. It is blocked
 * when the ground swallows it, when its middle is inside something, or when it touches the Nexus.
 */
export function footingOf({ level, physics }: Site, plan: Plan): Footing {
  const clearances = SAMPLES.flatMap((across) =>
    SAMPLES.map((along) => {
      const { x, y, z } = piecePoint(plan, across, along);
      return y - terrainHeight(level.terrain, x, z);
    }),
  );
  if (Math.max(...clearances) < -REST_GAP) return 'blocked';
  const center = slotCenter(plan.slot);
  const solids = physics.touching(
    pieceSolid(plan),
    REST_GAP,
    ({ owner }) => owner.type !== 'piece' && owner.type !== 'tower',
  );
  if (solids.some((body) => body.owner.type === 'nexus' || body.collider.containsPoint(center))) return 'blocked';
  return solids.length > 0 || Math.min(...clearances) <= REST_GAP ? 'grounded' : 'floating';
}

/** A roof's peak rises into the cell above its face, so it cannot share that cell with a ramp. */
export function cutsPiece({ fort }: Site, plan: Plan): boolean {
  const cell = cellAt(slotCenter(plan.slot));
  if (plan.kind === 'roof') return fort.get(slotFor(cell, 'ramp', 0)) !== undefined;
  return plan.kind === 'ramp' && fort.get(slotFor(cell, 'floor', 0))?.kind === 'roof';
}
