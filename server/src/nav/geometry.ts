import { inSlices, type Work } from '#shared/core/work.ts';
import { nexusSolid, propSolid } from '#shared/world/fixtures.ts';
import type { Level } from '#shared/world/level.ts';
import { type Solid, solidBounds, solidMesh, type TriangleMesh } from '#shared/world/solid.ts';
import { type Terrain, terrainHeight } from '#shared/world/terrain.ts';

const SOLIDS_A_SLICE = 100;

/** A rectangle of the map, in whole metres. */
export interface Patch {
  readonly minX: number;
  readonly minZ: number;
  readonly maxX: number;
  readonly maxZ: number;
}

/** A solid, ready for Recast. */
export interface Shape {
  readonly mesh: TriangleMesh;
  readonly patch: Patch;
}

export interface LevelGeometry {
  readonly terrain: Terrain;
  /** The level's solids, those of every section of its route, and the Nexus. */
  readonly fixed: readonly Shape[];
  /** In the level's order. */
  readonly props: readonly Shape[];
}

export function grown({ minX, minZ, maxX, maxZ }: Patch, metres: number): Patch {
  return { minX: minX - metres, minZ: minZ - metres, maxX: maxX + metres, maxZ: maxZ + metres };
}

export function overlap(a: Patch, b: Patch): boolean {
  return a.minX < b.maxX && b.minX < a.maxX && a.minZ < b.maxZ && b.minZ < a.maxZ;
}

/** The square metres that two points, and the rectangle between them, lie in. */
export function patchBetween(fromX: number, fromZ: number, toX: number, toZ: number): Patch {
  return {
    minX: Math.floor(Math.min(fromX, toX)),
    minZ: Math.floor(Math.min(fromZ, toZ)),
    maxX: Math.floor(Math.max(fromX, toX)) + 1,
    maxZ: Math.floor(Math.max(fromZ, toZ)) + 1,
  };
}

export function shapeOf(solid: Solid): Shape {
  const { min, max } = solidBounds(solid);
  // Without the slack, rounding in a turned piece's corners would claim a whole further metre.
  const slack = 0.01;
  return { mesh: solidMesh(solid), patch: patchBetween(min.x + slack, min.z + slack, max.x - slack, max.z - slack) };
}

export function* geometryOf(level: Level): Work<LevelGeometry> {
  const inSections = level.route?.sections.flatMap(({ solids }) => solids) ?? [];
  const solids = [...level.solids, ...inSections, ...(level.nexus ? [nexusSolid(level.nexus)] : [])];
  const fixed: Shape[] = [];
  yield* inSlices(solids.length, SOLIDS_A_SLICE, (index) => void fixed.push(shapeOf(solids[index])));
  return {
    terrain: level.terrain,
    fixed,
    props: level.props.map((spot) => shapeOf(propSolid(spot))),
  };
}

/** The terrain, the fixed solids and `extras`, as far as Recast needs them to judge a patch. */
export function meshAround({ terrain, fixed }: LevelGeometry, patch: Patch, extras: readonly Shape[]): TriangleMesh {
  const area = grown(patch, 1);
  const positions: number[] = [];
  const indices: number[] = [];
  const size = terrain.cellSize;
  const edge = (terrain.cells * size) / 2;
  const cornerBefore = (metres: number): number => Math.floor((metres + edge) / size) * size - edge;
  for (let x = cornerBefore(area.minX); x < area.maxX; x += size) {
    for (let z = cornerBefore(area.minZ); z < area.maxZ; z += size) {
      const first = positions.length / 3;
      for (const cornerX of [x, x + size]) {
        for (const cornerZ of [z, z + size]) positions.push(cornerX, terrainHeight(terrain, cornerX, cornerZ), cornerZ);
      }
      indices.push(first, first + 1, first + 2, first + 2, first + 1, first + 3);
    }
  }
  for (const shapes of [fixed, extras]) {
    for (const shape of shapes) {
      if (!overlap(shape.patch, area)) continue;
      const first = positions.length / 3;
      for (const value of shape.mesh.positions) positions.push(value);
      for (const index of shape.mesh.indices) indices.push(first + index);
    }
  }
  return { positions: new Float32Array(positions), indices: new Uint32Array(indices) };
}
