import { PATROLLER, WALKER } from '#shared/content/horde.ts';
import { flatDistance, raised, type Vec3 } from '#shared/core/math.ts';
import { type Dungeon, DUNGEON_GRID, roomAt } from '#shared/world/dungeon.ts';
import { type Level, patrolsOf } from '#shared/world/level.ts';
import type { Patrol } from '#shared/world/route.ts';
import type { FieldOrder } from './field-solver.ts';
import { grown, overlap, type Patch, patchBetween } from './geometry.ts';
import { type NavGraph, nearestNode, NONE } from './graph.ts';

/** Ground further above or below a beat than this is another turn of the route, or the mountain under it. */
const BEAT_HEIGHT = 6;
const POINT_COLUMNS = 2;

/** The part of a map that is worth baking. */
export interface Ground {
  touches(patch: Patch): boolean;
  holds(point: Vec3): boolean;
  /** The height at which to look for the ground under someone who is up high. */
  floorUnder(point: Vec3): number;
}

const WHOLE_MAP: Ground = { touches: () => true, holds: () => true, floorUnder: () => 0 };

/** As far as patrollers may stray from their points. */
function groundRound(patrols: readonly Patrol[]): Ground {
  const points = patrols.flatMap((patrol) => patrol.points);
  const { roamMetres } = PATROLLER;
  return {
    ...WHOLE_MAP,
    touches: (patch) => points.some(({ x, z }) => overlap(patch, grown(patchBetween(x, z, x, z), roamMetres))),
    holds: (place) =>
      points.some((point) => flatDistance(point, place) <= roamMetres && Math.abs(point.y - place.y) <= BEAT_HEIGHT),
  };
}

/** Its rooms, and neither their roofs nor the bedrock between them. */
function groundWithin(dungeon: Dungeon): Ground {
  const patches = dungeon.rooms
    .flatMap(({ boxes }) => boxes)
    .map(({ min, max }): Patch => ({ minX: min.x, minZ: min.z, maxX: max.x, maxZ: max.z }));
  return {
    touches: (patch) => patches.some((other) => overlap(patch, other)),
    holds: (place) => roomAt(dungeon, raised(place, DUNGEON_GRID.slab)) >= 0,
    floorUnder: (place) => {
      const floors = dungeon.rooms[roomAt(dungeon, place)]?.floors ?? [];
      return floors.map((floor) => floor * DUNGEON_GRID.storey).findLast((y) => y <= place.y + DUNGEON_GRID.slab) ?? 0;
    },
  };
}

export function groundOf(level: Level): Ground {
  if (level.dungeon) return groundWithin(level.dungeon);
  return level.route && !level.nexus ? groundRound(patrolsOf(level)) : WHOLE_MAP;
}

export function seedPoint(graph: NavGraph, point: Vec3): FieldOrder['seeds'][number] {
  const isLevel = (node: number): boolean => Math.abs(graph.y[node] - point.y) <= WALKER.stepHeight;
  const node = nearestNode(graph, point, POINT_COLUMNS, isLevel);
  if (node === NONE) throw new Error(`A patroller cannot stand at ${JSON.stringify(point)}`);
  return { node, metres: 0 };
}
