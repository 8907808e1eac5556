import type { Slot } from '#shared/build/grid.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import { clamp, type Vec3, vec3 } from '#shared/core/math.ts';
import type { Patch } from './geometry.ts';

/** No node, or no slot. */
export const NONE = -1;

/** The four sides of a column. A side's opposite is `side ^ 1`. */
export const Side = { West: 0, East: 1, North: 2, South: 3 } as const;
export const SIDE_X: readonly number[] = [-1, 1, 0, 0];
export const SIDE_Z: readonly number[] = [0, 0, -1, 1];

export const NodeFlag = {
  /** One bit for each side that a piece shuts, shifted left by the side. */
  Barred: 1,
  PassagesOut: 16,
  PassagesIn: 32,
  /** Some side cannot be walked through. */
  Edge: 64,
  Covered: 128,
} as const;

/** Each floor, ramp or roof owns a block of this many nodes. */
export const NODES_PER_PIECE: number = BUILDING.cellSize ** 2;

/** A way from one node to another that is more than a plain step. */
export interface Passage {
  readonly from: number;
  readonly to: number;
  readonly kind: 'walk' | 'drop' | 'leap';
  /** NONE for a leap. */
  readonly side: number;
  readonly metres: number;
  /** The pieces that must be broken first, nearest first. */
  readonly blockers: readonly Slot[];
}

/** Where a passage's fields lie in a list of those into one node. Its blockers come last, after the count of them. */
export const Arrival = { From: 0, Side: 1, Metres: 2, Count: 3, Blockers: 4 } as const;

/**
 * Every place where a monster can stand, or could if pieces were out of the way: a column for each square metre, and
 * in it a node for each surface. The level's own nodes come first, and keep their numbers whatever is built.
 */
export interface NavGraph {
  /** Metres from the origin to the rim, a whole number of build cells. */
  readonly half: number;
  readonly levelNodes: number;
  /** By column: its highest node. */
  readonly top: Int32Array;
  /** The next node down in the same column. */
  readonly below: Int32Array;
  /** NONE while the node is not in the graph. */
  readonly column: Int32Array;
  /** The surface at the middle of the column, and its rise over a metre. */
  readonly y: Float32Array;
  readonly slopeX: Float32Array;
  readonly slopeZ: Float32Array;
  /** At `node * 4 + side`: the node that one can freely walk to, and back from. */
  readonly step: Int32Array;
  readonly flags: Uint8Array;
  /** The piece that leaves no room to stand on a covered node. */
  readonly cover: Int32Array;
  readonly passagesOut: Map<number, Passage[]>;
  /** Packed by `Arrival`, because a solver reads them for thousands of nodes a second and should follow no pointers. */
  readonly passagesIn: Map<number, number[]>;
  /** The level's leap links, by the node that each starts from. */
  readonly leaps: Map<number, number[]>;
}

export function createGraph(half: number, levelNodes: number): NavGraph {
  const nodes = levelNodes + BUILDING.maxPieces * NODES_PER_PIECE;
  return {
    half,
    levelNodes,
    top: new Int32Array((2 * half) ** 2).fill(NONE),
    below: new Int32Array(nodes),
    column: new Int32Array(nodes).fill(NONE),
    y: new Float32Array(nodes),
    slopeX: new Float32Array(nodes),
    slopeZ: new Float32Array(nodes),
    step: new Int32Array(nodes * 4).fill(NONE),
    flags: new Uint8Array(nodes),
    cover: new Int32Array(nodes).fill(NONE),
    passagesOut: new Map(),
    passagesIn: new Map(),
    leaps: new Map(),
  };
}

/** One that can be changed without touching the original. */
export function copyGraph(graph: NavGraph): NavGraph {
  const copyLists = <Item>(lists: Map<number, Item[]>): Map<number, Item[]> =>
    new Map(Array.from(lists, ([node, passages]) => [node, [...passages]]));
  return {
    half: graph.half,
    levelNodes: graph.levelNodes,
    top: graph.top.slice(),
    below: graph.below.slice(),
    column: graph.column.slice(),
    y: graph.y.slice(),
    slopeX: graph.slopeX.slice(),
    slopeZ: graph.slopeZ.slice(),
    step: graph.step.slice(),
    flags: graph.flags.slice(),
    cover: graph.cover.slice(),
    passagesOut: copyLists(graph.passagesOut),
    passagesIn: copyLists(graph.passagesIn),
    leaps: graph.leaps,
  };
}

/** NONE off the map. */
export function columnAt({ half }: NavGraph, x: number, z: number): number {
  return x >= -half && x < half && z >= -half && z < half
    ? (Math.floor(z) + half) * 2 * half + Math.floor(x) + half
    : NONE;
}

export function nodePoint({ half, column, y }: NavGraph, node: number): Vec3 {
  const width = 2 * half;
  return vec3((column[node] % width) - half + 0.5, y[node], Math.floor(column[node] / width) - half + 0.5);
}

/** The highest node at a place that is no higher than `ceiling`. */
export function nodeUnder(graph: NavGraph, x: number, ceiling: number, z: number): number {
  const column = columnAt(graph, x, z);
  let node = column === NONE ? NONE : graph.top[column];
  while (node !== NONE && graph.y[node] > ceiling) node = graph.below[node];
  return node;
}

export function nodesIn(graph: NavGraph, patch: Patch): number[] {
  const nodes: number[] = [];
  for (let z = patch.minZ; z < patch.maxZ; z++) {
    for (let x = patch.minX; x < patch.maxX; x++) {
      for (let node = nodeUnder(graph, x, Infinity, z); node !== NONE; node = graph.below[node]) nodes.push(node);
    }
  }
  return nodes;
}

/** The accepted node nearest a point, within `reach` columns of it or of the nearest place on the map. */
export function nearestNode(graph: NavGraph, near: Vec3, reach: number, accept: (node: number) => boolean): number {
  const x = clamp(near.x, -graph.half, graph.half - 1);
  const z = clamp(near.z, -graph.half, graph.half - 1);
  let best = NONE;
  let bestDistance = Infinity;
  for (let ring = 0; ring <= reach && ring - 1 < bestDistance; ring++) {
    for (let alongZ = -ring; alongZ <= ring; alongZ++) {
      for (let alongX = -ring; alongX <= ring; alongX += Math.abs(alongZ) === ring ? 1 : 2 * ring) {
        for (let node = nodeUnder(graph, x + alongX, Infinity, z + alongZ); node !== NONE; node = graph.below[node]) {
          const distance = Math.sqrt(alongX ** 2 + alongZ ** 2 + (graph.y[node] - near.y) ** 2);
          if (distance >= bestDistance || !accept(node)) continue;
          best = node;
          bestDistance = distance;
        }
      }
    }
  }
  return best;
}

/** Its height must be set already. It has no edges until it is linked. */
export function insertNode(graph: NavGraph, node: number, column: number): void {
  let above = NONE;
  let below = graph.top[column];
  for (; below !== NONE && graph.y[below] > graph.y[node]; below = graph.below[below]) above = below;
  graph.column[node] = column;
  graph.below[node] = below;
  if (above === NONE) graph.top[column] = node;
  else graph.below[above] = node;
}

/** Its neighbours still lead to it until they are linked again. */
export function removeNode(graph: NavGraph, node: number): void {
  const column = graph.column[node];
  if (column === NONE) return;
  if (graph.top[column] === node) graph.top[column] = graph.below[node];
  for (let above = graph.top[column]; above !== NONE; above = graph.below[above]) {
    if (graph.below[above] === node) graph.below[above] = graph.below[node];
  }
  graph.column[node] = NONE;
  clearEdges(graph, node);
}

export function arrivalSize(arriving: readonly number[], at: number): number {
  return Arrival.Blockers + (arriving[at + Arrival.Count] | 0);
}

/** Removes the edges that lead out of a node. */
export function clearEdges(graph: NavGraph, node: number): void {
  const { flags, passagesIn, passagesOut } = graph;
  for (let side = 0; side < 4; side++) graph.step[node * 4 + side] = NONE;
  if (flags[node] & NodeFlag.PassagesOut) {
    for (const passage of passagesOut.get(node) ?? []) {
      const arriving = passagesIn.get(passage.to) ?? [];
      let at = 0;
      while (at < arriving.length && arriving[at + Arrival.From] !== node) at += arrivalSize(arriving, at);
      arriving.splice(at, arrivalSize(arriving, at));
      if (arriving.length > 0) continue;
      passagesIn.delete(passage.to);
      flags[passage.to] &= ~NodeFlag.PassagesIn;
    }
    passagesOut.delete(node);
  }
  flags[node] &= NodeFlag.PassagesIn;
}

export function appendTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

export function addPassage(graph: NavGraph, passage: Passage): void {
  const { from, to, side, metres, blockers } = passage;
  appendTo(graph.passagesOut, from, passage);
  graph.passagesIn.set(to, (graph.passagesIn.get(to) ?? []).concat([from, side, metres, blockers.length], blockers));
  graph.flags[from] |= NodeFlag.PassagesOut;
  graph.flags[to] |= NodeFlag.PassagesIn;
}
