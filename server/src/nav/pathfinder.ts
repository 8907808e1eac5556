import { type NavMesh, NavMeshQuery, Raw } from 'recast-navigation';
import { type Vec3, vec3 } from '#shared/core/math.ts';
import { grown, type LevelGeometry, overlap, type Patch, patchBetween, type Shape } from './geometry.ts';
import { type BakedTile, bakeTile, createNavMesh, replaceTile, type Tile } from './nav-mesh.ts';

const TILES_PER_QUERY = 4;
/** How far round the two ends of a query tiles are brought up to date. */
const DETOUR_METRES = 8;
const SEARCH = { halfExtents: vec3(3, 2.5, 3), maxPathPolys: 1024, maxStraightPathPoints: 256 } as const;
const MAX_SEARCH_NODES = 4096;

/** Single paths, from Detour. The crowd never needs its polygons, so they are loaded and rebuilt only when asked for. */
export class Pathfinder {
  private readonly geometry: LevelGeometry;
  private readonly tiles: readonly BakedTile[];
  private readonly stale = new Set<Tile>();
  private detour: { mesh: NavMesh; query: NavMeshQuery } | undefined;

  constructor(geometry: LevelGeometry, tiles: readonly BakedTile[]) {
    this.geometry = geometry;
    this.tiles = tiles;
  }

  changed(patch: Patch): void {
    const area = grown(patch, 1);
    for (const tile of this.tiles) if (overlap(tile.patch, area)) this.stale.add(tile);
  }

  /** `standing` gives the props and pieces that are there now. */
  findPath(from: Vec3, to: Vec3, standing: () => Shape[]): Vec3[] {
    if (this.tiles.length === 0) return [];
    if (!this.detour) {
      const mesh = createNavMesh({ tiles: this.tiles });
      this.detour = { mesh, query: new NavMeshQuery(mesh, { maxNodes: MAX_SEARCH_NODES }) };
    }
    const area = grown(patchBetween(from.x, from.z, to.x, to.z), DETOUR_METRES);
    for (const tile of [...this.stale].filter(({ patch }) => overlap(patch, area)).slice(0, TILES_PER_QUERY)) {
      replaceTile(this.detour.mesh, bakeTile(this.geometry, tile, standing()));
      this.stale.delete(tile);
    }
    const { query } = this.detour;
    // Detour's wrapper leaks its buffers when a search fails, and a search fails when an end is off the mesh.
    if ([from, to].some((end) => query.findNearestPoly(end, SEARCH).nearestRef === 0)) return [];
    return query.computePath(from, to, SEARCH).path;
  }

  free(): void {
    if (!this.detour) return;
    const { mesh, query } = this.detour;
    Raw.destroy(query.defaultFilter.raw);
    query.destroy();
    Raw.destroy(query.raw);
    mesh.destroy();
    this.detour = undefined;
  }
}
