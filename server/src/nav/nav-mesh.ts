import {
  allocContourSet,
  allocPolyMesh,
  allocPolyMeshDetail,
  buildContours,
  buildPolyMesh,
  buildPolyMeshDetail,
  buildDistanceField,
  buildRegions,
  createNavMeshData,
  Detour,
  freeContourSet,
  freePolyMesh,
  freePolyMeshDetail,
  NavMesh,
  NavMeshCreateParams,
  NavMeshParams,
  Raw,
  type RecastPolyMesh,
  type RecastPolyMeshDetail,
  statusSucceed,
  UnsignedCharArray,
} from 'recast-navigation';
import { WALKER } from '#shared/content/horde.ts';
import { type LevelGeometry, meshAround, type Patch, type Shape } from './geometry.ts';
import { expectSuccess, VOXELS, withWalkable } from './voxels.ts';

const TILE_METRES = 16;
const MAX_POLYGONS_PER_TILE = 4096;
/** In voxels, but for the sampling of heights, which is in metres. */
const POLYGONS = {
  minRegion: 8,
  mergeRegion: 400,
  edgeError: 1.3,
  corners: 6,
  sampleGap: 2,
  sampleError: 0.2,
} as const;

export interface Tile {
  readonly column: number;
  readonly row: number;
  readonly patch: Patch;
}

/** Detour's own bytes for a tile, or none where nothing is walkable. */
export interface BakedTile extends Tile {
  readonly data: Uint8Array | undefined;
}

/** The tiles that cover a map reaching `half` metres from the origin. */
export function tilesOver(half: number): Tile[] {
  const across = Math.ceil((2 * half) / TILE_METRES);
  return Array.from({ length: across * across }, (_, index): Tile => {
    const column = index % across;
    const row = Math.floor(index / across);
    const minX = column * TILE_METRES - half;
    const minZ = row * TILE_METRES - half;
    const patch = { minX, minZ, maxX: Math.min(half, minX + TILE_METRES), maxZ: Math.min(half, minZ + TILE_METRES) };
    return { column, row, patch };
  });
}

function packTile(tile: Tile, polygons: RecastPolyMesh, detail: RecastPolyMeshDetail): Uint8Array | undefined {
  if (polygons.npolys() === 0) return undefined;
  for (let polygon = 0; polygon < polygons.npolys(); polygon++) {
    polygons.setAreas(polygon, 0);
    polygons.setFlags(polygon, 1);
  }
  const params = new NavMeshCreateParams();
  params.setPolyMeshCreateParams(polygons);
  params.setPolyMeshDetailCreateParams(detail);
  params.setWalkableHeight(WALKER.headroom);
  params.setWalkableRadius(VOXELS.erosion * VOXELS.size);
  params.setWalkableClimb(WALKER.stepHeight);
  params.setCellSize(VOXELS.size);
  params.setCellHeight(VOXELS.height);
  params.setBuildBvTree(true);
  params.setTileX(tile.column);
  params.setTileY(tile.row);
  const { success, navMeshData } = createNavMeshData(params);
  params.destroy();
  expectSuccess(success, 'pack a tile');
  const data = navMeshData.toTypedArray();
  navMeshData.destroy();
  return data;
}

export function bakeTile(geometry: LevelGeometry, tile: Tile, extras: readonly Shape[]): BakedTile {
  return withWalkable(tile.patch, meshAround(geometry, tile.patch, extras), (walkable, context): BakedTile => {
    const contours = allocContourSet();
    const polygons = allocPolyMesh();
    const detail = allocPolyMeshDetail();
    try {
      const { minRegion, mergeRegion, edgeError, corners, sampleGap, sampleError } = POLYGONS;
      const built =
        buildDistanceField(context, walkable) &&
        buildRegions(context, walkable, VOXELS.border, minRegion, mergeRegion) &&
        buildContours(context, walkable, edgeError, 0, contours) &&
        buildPolyMesh(context, contours, corners, polygons) &&
        buildPolyMeshDetail(context, polygons, walkable, sampleGap, sampleError, detail);
      expectSuccess(built, 'make polygons');
      return { ...tile, data: packTile(tile, polygons, detail) };
    } finally {
      freeContourSet(contours);
      freePolyMesh(polygons);
      freePolyMeshDetail(detail);
    }
  });
}

export function replaceTile(mesh: NavMesh, { column, row, data }: BakedTile): void {
  const old = mesh.getTileRefAt(column, row, 0);
  if (old) mesh.removeTile(old);
  if (!data) return;
  const bytes = new UnsignedCharArray();
  bytes.copy(data);
  const { status } = mesh.addTile(bytes, Detour.DT_TILE_FREE_DATA, 0);
  // The mesh now owns the bytes, which the array's destructor would free too, so only its header is given back.
  Raw.Module._free(Raw.Module.getPointer(bytes.raw));
  expectSuccess(statusSucceed(status), 'add a tile');
}

/** A plain Detour navmesh of a baked level, with its props and without pieces. The caller destroys it. */
export function createNavMesh({ tiles }: { readonly tiles: readonly BakedTile[] }): NavMesh {
  const [{ patch, column, row }] = tiles;
  const mesh = new NavMesh();
  const params = NavMeshParams.create({
    orig: { x: patch.minX - column * TILE_METRES, y: 0, z: patch.minZ - row * TILE_METRES },
    tileWidth: TILE_METRES,
    tileHeight: TILE_METRES,
    maxTiles: tiles.length,
    maxPolys: MAX_POLYGONS_PER_TILE,
  });
  const started = mesh.initTiled(params);
  Raw.destroy(params.raw);
  expectSuccess(started, 'start a navmesh');
  for (const tile of tiles) replaceTile(mesh, tile);
  return mesh;
}
