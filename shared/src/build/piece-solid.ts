import { BUILDING } from '#shared/content/pieces.ts';
import { type Vec3, vec3 } from '#shared/core/math.ts';
import { prism, rectangle, type Solid, toWorld } from '#shared/world/solid.ts';
import { Part, pieceYaw, type Plan, slotCenter, slotPart } from './grid.ts';

const HALF_CELL = BUILDING.cellSize / 2;
const HALF_STOREY = BUILDING.storeyHeight / 2;
const HALF_WALL = BUILDING.wallThickness / 2;
const HALF_SLAB = BUILDING.slabThickness / 2;
const ROOF_PEAK_HALF = 0.1;

/** The volume that a piece fills. */
export function pieceSolid(plan: Plan): Solid {
  const center = slotCenter(plan.slot);
  const surface = plan.material;
  const box = (half: Vec3): Solid => ({ shape: 'box', center, half, yaw: 0, surface });
  const hull = (bottom: Vec3[], top: Vec3[]): Solid => {
    const place = (corner: Vec3): Vec3 => toWorld(center, pieceYaw(plan), corner);
    return { shape: 'hull', mesh: prism(bottom.map(place), top.map(place)), surface };
  };
  const square = (y: number): Vec3[] => rectangle(HALF_CELL, y, HALF_CELL);
  const slope = (y: number): Vec3[] => square(y).map(({ x, z }) => vec3(x, y + Math.sign(z) * HALF_STOREY, z));
  switch (plan.kind) {
    case 'wall':
      return slotPart(plan.slot) === Part.West
        ? box(vec3(HALF_WALL, HALF_STOREY, HALF_CELL))
        : box(vec3(HALF_CELL, HALF_STOREY, HALF_WALL));
    case 'floor':
      return box(vec3(HALF_CELL, HALF_SLAB, HALF_CELL));
    case 'ramp':
      return hull(slope(-HALF_SLAB), slope(HALF_SLAB));
    case 'roof':
      return hull(square(0), rectangle(ROOF_PEAK_HALF, BUILDING.roofRise, ROOF_PEAK_HALF));
  }
}
