import { WALKER } from '#shared/content/horde.ts';
import type { TriangleMesh } from '#shared/world/solid.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { type LevelGeometry, meshAround, type Patch, type Shape } from './geometry.ts';
import { columnAt, insertNode, type NavGraph, NONE, removeNode } from './graph.ts';
import { type Slab, slabColumn } from './obstacles.ts';
import { survey } from './voxels.ts';

/** The most by which a voxel's top stands above the true surface of a slope. */
export const SAME_SURFACE = 0.25;

/** The level's nodes that a prop may take away. */
export interface PropSite {
  readonly patch: Patch;
  readonly nodes: readonly { readonly node: number; readonly column: number }[];
}

/** Keeps those of a site's nodes that Recast finds walkable among the standing props. */
export function surveyPropSite(
  graph: NavGraph,
  geometry: LevelGeometry,
  site: PropSite,
  props: readonly Shape[],
): void {
  for (const { node } of site.nodes) removeNode(graph, node);
  survey(site.patch, meshAround(geometry, site.patch, props), (x, y, z) => {
    const here = columnAt(graph, x, z);
    for (const { node, column } of site.nodes) {
      const found = column === here && Math.abs(graph.y[node] - y) <= SAME_SURFACE;
      if (found && graph.column[node] === NONE) insertNode(graph, node, column);
    }
  });
}

/** Less the triangles that lie wholly below a height. */
function meshAbove({ positions, indices }: TriangleMesh, y: number): TriangleMesh {
  const kept: number[] = [];
  const reaches = (corner: number): boolean => positions[indices[corner] * 3 + 1] >= y;
  for (let at = 0; at < indices.length; at += 3) {
    if (reaches(at) || reaches(at + 1) || reaches(at + 2)) kept.push(indices[at], indices[at + 1], indices[at + 2]);
  }
  return { positions, indices: new Uint32Array(kept) };
}

/**
 * Adds the nodes that Recast finds walkable on a piece, numbered from `firstNode`. Other pieces are left out of the
 * survey, because they only put a price on a node and must not remove it.
 */
export function surveySlab(
  graph: NavGraph,
  geometry: LevelGeometry,
  slab: Slab,
  firstNode: number,
  props: readonly Shape[],
): void {
  // What lies far beneath a piece cannot change where one can stand on it, and is most of Recast's work.
  const mesh = meshAbove(
    meshAround(geometry, slab.patch, [slab, ...props]),
    Math.min(...slab.bottom) - WALKER.headroom,
  );
  survey(slab.patch, mesh, (x, y, z) => {
    const at = slabColumn(slab, x, z);
    const node = firstNode + at;
    const column = columnAt(graph, x, z);
    const buried = slab.top[at] <= terrainHeight(geometry.terrain, x, z);
    if (buried || column === NONE || Math.abs(slab.top[at] - y) > SAME_SURFACE) return;
    graph.y[node] = slab.top[at];
    graph.slopeX[node] = slab.slopeX[at];
    graph.slopeZ[node] = slab.slopeZ[at];
    insertNode(graph, node, column);
  });
}
