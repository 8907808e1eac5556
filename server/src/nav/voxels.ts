import {
  allocCompactHeightfield,
  allocHeightfield,
  buildCompactHeightfield,
  createHeightfield,
  erodeWalkableArea,
  filterWalkableLowHeightSpans,
  freeCompactHeightfield,
  freeHeightfield,
  markWalkableTriangles,
  rasterizeTriangles,
  Raw,
  RecastBuildContext,
  type RecastCompactHeightfield,
  TriangleAreasArray,
  TrianglesArray,
  VerticesArray,
} from 'recast-navigation';
import { HERO } from '#shared/content/hero.ts';
import { WALKER } from '#shared/content/horde.ts';
import type { TriangleMesh } from '#shared/world/solid.ts';
import type { Patch } from './geometry.ts';

/** Three to a metre, so that the middle of each graph column is the middle of a voxel. */
const VOXELS_PER_METRE = 3;
const VOXEL_HEIGHT = 0.05;
const LOWEST_Y = -32;
/** Recast counts heights in 13 bits, so at most 409 m above the lowest. */
const HIGHEST_Y = 352;

export const VOXELS = {
  size: 1 / VOXELS_PER_METRE,
  height: VOXEL_HEIGHT,
  headroom: Math.round(WALKER.headroom / VOXEL_HEIGHT),
  climb: Math.round(WALKER.stepHeight / VOXEL_HEIGHT),
  erosion: 1,
  /** Round a patch, so that erosion sees what lies just outside it. */
  border: VOXELS_PER_METRE,
} as const;

export function expectSuccess(succeeded: boolean, stage: string): void {
  if (!succeeded) throw new Error(`Recast could not ${stage}`);
}

function rasterise(
  context: RecastBuildContext,
  patch: Patch,
  mesh: TriangleMesh,
  into: RecastCompactHeightfield,
): void {
  const margin = VOXELS.border * VOXELS.size;
  const heightfield = allocHeightfield();
  const vertices = new VerticesArray();
  const triangles = new TrianglesArray();
  const areas = new TriangleAreasArray();
  try {
    const vertexCount = mesh.positions.length / 3;
    const count = mesh.indices.length / 3;
    vertices.copy(mesh.positions);
    triangles.copy(new Int32Array(mesh.indices.buffer));
    areas.copy(new Uint8Array(count));
    const across = (patch.maxX - patch.minX) * VOXELS_PER_METRE + 2 * VOXELS.border;
    const along = (patch.maxZ - patch.minZ) * VOXELS_PER_METRE + 2 * VOXELS.border;
    const min: [number, number, number] = [patch.minX - margin, LOWEST_Y, patch.minZ - margin];
    const max: [number, number, number] = [patch.maxX + margin, HIGHEST_Y, patch.maxZ + margin];
    const { size, height, headroom, climb } = VOXELS;
    expectSuccess(createHeightfield(context, heightfield, across, along, min, max, size, height), 'make a heightfield');
    markWalkableTriangles(context, HERO.maxSlopeDegrees, vertices, vertexCount, triangles, count, areas);
    const drawn = rasterizeTriangles(context, vertices, vertexCount, triangles, areas, count, heightfield, climb);
    expectSuccess(drawn, 'rasterise');
    // Ledges are left to the erosion alone. Filtering them as well would halve the width of a ramp.
    filterWalkableLowHeightSpans(context, headroom, heightfield);
    expectSuccess(buildCompactHeightfield(context, headroom, climb, heightfield, into), 'compact a heightfield');
    expectSuccess(erodeWalkableArea(context, VOXELS.erosion, into), 'erode');
  } finally {
    freeHeightfield(heightfield);
    vertices.destroy();
    triangles.destroy();
    areas.destroy();
  }
}

/** Parts of Recast's that live no longer than a patch's voxels. */
const PASSING = ['rcCompactCell', 'rcCompactSpan', 'rcContourSet', 'rcPolyMesh', 'rcPolyMeshDetail'] as const;

/** Emscripten keeps an object for every address that it has ever wrapped, and Recast frees these behind its back. */
function forgetWrappers(): void {
  for (const kind of PASSING) Object.assign(Raw.Module[kind], { __cache__: {} });
}

/** Has Recast find the walkable voxels of a patch, and lends them to `read`. The navmesh and the graph both start here. */
export function withWalkable<Result>(
  patch: Patch,
  mesh: TriangleMesh,
  read: (walkable: RecastCompactHeightfield, context: RecastBuildContext) => Result,
): Result {
  const context = new RecastBuildContext(false);
  const walkable = allocCompactHeightfield();
  try {
    rasterise(context, patch, mesh, walkable);
    return read(walkable, context);
  } finally {
    freeCompactHeightfield(walkable);
    context.destroy();
    forgetWrappers();
  }
}

/** Reports each height at which one can stand in the middle of each square metre of a patch. */
export function survey(patch: Patch, mesh: TriangleMesh, found: (x: number, y: number, z: number) => void): void {
  withWalkable(patch, mesh, (walkable) => {
    const width = walkable.width();
    const middle = (metres: number): number => VOXELS.border + metres * VOXELS_PER_METRE + 1;
    for (let z = patch.minZ; z < patch.maxZ; z++) {
      for (let x = patch.minX; x < patch.maxX; x++) {
        const cell = walkable.cells(middle(x - patch.minX) + middle(z - patch.minZ) * width);
        for (let span = cell.index(), end = span + cell.count(); span < end; span++) {
          if (walkable.areas(span) !== 0) found(x + 0.5, LOWEST_Y + walkable.spans(span).y() * VOXEL_HEIGHT, z + 0.5);
        }
      }
    }
  });
}
