import { WALKER } from '#shared/content/horde.ts';
import { distance, type Vec3, vec3 } from '#shared/core/math.ts';
import { arcBetween } from './arc.ts';
import { grown, type Patch } from './geometry.ts';
import {
  addPassage,
  clearEdges,
  type NavGraph,
  NodeFlag,
  nodePoint,
  nodesIn,
  nodeUnder,
  NONE,
  type Passage,
  SIDE_X,
  SIDE_Z,
} from './graph.ts';
import type { Obstacles } from './obstacles.ts';

/** Between the middles of neighbouring columns of the level: the steepest walkable roof, and a little more. */
const MAX_RISE = 0.95;
/** Added to the length of a leap or a drop, so that a monster walks when that is nearly as short. */
const FLIGHT_METRES = 3;
/** A surface does not cover its own nodes. */
const SKIN = 0.01;

function heightAtSide({ y, slopeX, slopeZ }: NavGraph, node: number, side: number): number {
  return y[node] + (slopeX[node] * SIDE_X[side] + slopeZ[node] * SIDE_Z[side]) / 2;
}

/**
 * Recast has eroded every surface, so nothing of the level stands between two nodes of neighbouring columns, and their
 * heights alone decide whether they meet.
 */
function meets(graph: NavGraph, node: number, other: number, side: number): boolean {
  return node < graph.levelNodes && other < graph.levelNodes
    ? Math.abs(graph.y[node] - graph.y[other]) <= MAX_RISE
    : Math.abs(heightAtSide(graph, node, side) - heightAtSide(graph, other, side ^ 1)) <= WALKER.stepHeight;
}

function pass(graph: NavGraph, passage: Passage): void {
  addPassage(graph, passage);
  if (passage.blockers.length > 0) graph.flags[passage.from] |= NodeFlag.Barred << passage.side;
}

function linkSide(graph: NavGraph, obstacles: Obstacles, from: number, here: Vec3, side: number): void {
  const there = vec3(here.x + SIDE_X[side], here.y, here.z + SIDE_Z[side]);
  const y = heightAtSide(graph, from, side);
  let met = false;
  for (let to = nodeUnder(graph, there.x, Infinity, there.z); to !== NONE; to = graph.below[to]) {
    if (meets(graph, from, to, side)) {
      met = true;
      const blockers = obstacles.wallsBetween(here, there, Math.max(y, heightAtSide(graph, to, side ^ 1)));
      // A piece is paid for on the way in under it, and not again for each further metre.
      const sameCover = graph.cover[to] === graph.cover[from];
      if (!sameCover && graph.cover[to] !== NONE) blockers.push(graph.cover[to]);
      if (blockers.length > 0 || !sameCover) pass(graph, { from, to, kind: 'walk', side, metres: 1, blockers });
      else if (graph.step[from * 4 + side] === NONE) graph.step[from * 4 + side] = to;
    } else if (graph.y[to] < y) {
      if (met || from < graph.levelNodes) return;
      const blockers = obstacles.wallsBetween(here, there, y);
      const slab = obstacles.slabBetween(there.x, there.z, graph.y[to] + SKIN, y + WALKER.headroom);
      if (slab !== NONE) blockers.push(slab);
      pass(graph, { from, to, kind: 'drop', side, metres: FLIGHT_METRES + (y - graph.y[to]) / 2, blockers });
      return;
    }
  }
}

export function linkNode(graph: NavGraph, obstacles: Obstacles, from: number): void {
  clearEdges(graph, from);
  const here = nodePoint(graph, from);
  if (graph.cover[from] !== NONE) graph.flags[from] |= NodeFlag.Covered;
  for (let side = 0; side < 4; side++) {
    linkSide(graph, obstacles, from, here, side);
    if (graph.step[from * 4 + side] === NONE) graph.flags[from] |= NodeFlag.Edge;
    else graph.flags[from] &= ~(NodeFlag.Barred << side);
  }
  for (const to of graph.leaps.get(from) ?? []) {
    if (graph.column[to] === NONE) continue;
    const there = nodePoint(graph, to);
    const blockers = obstacles.along(arcBetween(here, there, 'leap'));
    addPassage(graph, { from, to, kind: 'leap', side: NONE, metres: FLIGHT_METRES + distance(here, there), blockers });
  }
}

export function coverNode(graph: NavGraph, obstacles: Obstacles, node: number): void {
  const { x, y, z } = nodePoint(graph, node);
  graph.cover[node] = obstacles.slabBetween(x, z, y + SKIN, y + WALKER.headroom);
}

/** Works out again every edge into, out of and within a patch. */
export function linkPatch(graph: NavGraph, obstacles: Obstacles, patch: Patch): void {
  for (const node of nodesIn(graph, patch)) coverNode(graph, obstacles, node);
  for (const node of nodesIn(graph, grown(patch, 1))) linkNode(graph, obstacles, node);
}
