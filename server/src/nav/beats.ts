import { PATROLLER, WALKER } from '#shared/content/monsters.ts';
import { flatDistance, type Vec3 } from '#shared/core/math.ts';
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
}

export const WHOLE_MAP: Ground = { touches: () => true, holds: () => true };

/** As far as patrollers may stray from their points. */
export function groundRound(patrols: readonly Patrol[]): Ground {
  const points = patrols.flatMap((patrol) => patrol.points);
  const { roamMetres } = PATROLLER;
  return {
    touches: (patch) => points.some(({ x, z }) => overlap(patch, grown(patchBetween(x, z, x, z), roamMetres))),
    holds: (place) =>
      points.some((point) => flatDistance(point, place) <= roamMetres && Math.abs(point.y - place.y) <= BEAT_HEIGHT),
  };
}

export function seedPoint(graph: NavGraph, point: Vec3): FieldOrder['seeds'][number] {
  const isLevel = (node: number): boolean => Math.abs(graph.y[node] - point.y) <= WALKER.stepHeight;
  const node = nearestNode(graph, point, POINT_COLUMNS, isLevel);
  if (node === NONE) throw new Error(`A patroller cannot stand at ${JSON.stringify(point)}`);
  return { node, metres: 0 };
}
