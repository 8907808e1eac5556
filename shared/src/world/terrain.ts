import { clamp, type Vec3 } from '#shared/core/math.ts';
import { finish, inSlices, type Work } from '#shared/core/work.ts';
import type { TriangleMesh } from './solid.ts';

const CORNERS_A_SLICE = 600;
const CLEARANCE = { metres: 0.01, mostCorners: 256 } as const;

/** A square height grid centred on the origin. Each cell splits along the diagonal from (+x, -z) to (-x, +z). */
export interface Terrain {
  /** Cells along one side. */
  readonly cells: number;
  readonly cellSize: number;
  /** `(cells + 1)²` heights; the corner at column x and row z is `heights[x * (cells + 1) + z]`. */
  readonly heights: Float32Array;
}

type HeightAt = (x: number, z: number) => number;

export function createTerrain(cells: number, cellSize: number, height: HeightAt): Terrain {
  return finish(sculptTerrain(cells, cellSize, height));
}

/** The same, in slices. */
export function* sculptTerrain(cells: number, cellSize: number, height: HeightAt): Work<Terrain> {
  const corners = cells + 1;
  const heights = new Float32Array(corners * corners);
  yield* inSlices(heights.length, CORNERS_A_SLICE, (index) => {
    const exact = height(
      (Math.floor(index / corners) - cells / 2) * cellSize,
      ((index % corners) - cells / 2) * cellSize,
    );
    // Whole 256ths of a metre, so that engines whose trigonometry differs in the last digit agree on the ground.
    heights[index] = Math.round(exact * 256) / 256;
  });
  return { cells, cellSize, heights };
}

/** The height of the ground, exactly as its triangles lie. Writes the unit normal there into `normal`, if given. */
export function terrainHeight(terrain: Terrain, x: number, z: number, normal?: Vec3): number {
  const { cells, cellSize, heights } = terrain;
  const gridX = clamp(x / cellSize + cells / 2, 0, cells - 1e-6);
  const gridZ = clamp(z / cellSize + cells / 2, 0, cells - 1e-6);
  const column = Math.floor(gridX);
  const row = Math.floor(gridZ);
  const alongX = gridX - column;
  const alongZ = gridZ - row;
  const first = column * (cells + 1) + row;
  const east = heights[first + cells + 1];
  const south = heights[first + 1];
  const nearHalf = alongX + alongZ <= 1;
  const corner = nearHalf ? heights[first] : heights[first + cells + 2];
  const riseX = nearHalf ? east - corner : corner - south;
  const riseZ = nearHalf ? south - corner : corner - east;
  if (normal) {
    const size = Math.sqrt(riseX * riseX + cellSize * cellSize + riseZ * riseZ);
    normal.x = -riseX / size;
    normal.y = cellSize / size;
    normal.z = -riseZ / size;
  }
  return nearHalf ? corner + riseX * alongX + riseZ * alongZ : corner - riseX * (1 - alongX) - riseZ * (1 - alongZ);
}

/** True only if the line between two points is wholly above the ground. A long one is not looked into. */
export function isClearOfTerrain({ cells, cellSize, heights }: Terrain, from: Vec3, to: Vec3): boolean {
  const lineAt = (metres: number): number => clamp(metres / cellSize + cells / 2, 0, cells);
  const west = Math.floor(lineAt(Math.min(from.x, to.x)));
  const east = Math.ceil(lineAt(Math.max(from.x, to.x)));
  const north = Math.floor(lineAt(Math.min(from.z, to.z)));
  const south = Math.ceil(lineAt(Math.max(from.z, to.z)));
  if ((east - west + 1) * (south - north + 1) > CLEARANCE.mostCorners) return false;
  const lowest = Math.min(from.y, to.y) - CLEARANCE.metres;
  for (let column = west; column <= east; column++) {
    for (let row = north; row <= south; row++) if (heights[column * (cells + 1) + row] >= lowest) return false;
  }
  return true;
}

export function terrainMesh({ cells, cellSize, heights }: Terrain): TriangleMesh {
  const corners = cells + 1;
  const positions = new Float32Array(heights.length * 3);
  const indices: number[] = [];
  for (let index = 0; index < heights.length; index++) {
    const column = Math.floor(index / corners);
    const row = index % corners;
    positions.set([(column - cells / 2) * cellSize, heights[index], (row - cells / 2) * cellSize], index * 3);
    if (column < cells && row < cells) {
      indices.push(index, index + 1, index + corners, index + corners, index + 1, index + corners + 1);
    }
  }
  return { positions, indices: Uint32Array.from(indices) };
}
