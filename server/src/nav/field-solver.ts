import type { Slot } from '#shared/build/grid.ts';
import { BucketQueue, QUEUE_SPAN } from './bucket-queue.ts';
import { createField, type FlowField, HEADING_SCALE } from './flow-field.ts';
import { Arrival, arrivalSize, type NavGraph, NodeFlag, NONE, SIDE_X, SIDE_Z } from './graph.ts';

/** A metre beside an obstacle counts as this many, which swings routes wide of corners. */
const EDGE_METRES = 1.6;

/** The health of each standing piece or tower. */
export type PieceHealths = Pick<ReadonlyMap<Slot, { readonly health: number }>, 'get'>;

/** What a field leads to, and on what terms. */
export interface FieldOrder {
  /** The nodes at the goal, and how far each is from it. */
  readonly seeds: readonly { readonly node: number; readonly metres: number }[];
  /** The field ends at this cost. */
  readonly limit: number;
  /** If given, it also keeps to the nodes that lie within so many metres by another field, or that that one lacks. */
  readonly within: { readonly field: FlowField; readonly metres: number } | undefined;
  /** For each point of a piece's health, the detour that is as bad as breaking it. */
  readonly metresPerHealth: number;
  /** Pieces that cost nothing. */
  readonly discounted: ReadonlyMap<Slot, unknown> | undefined;
}

/** The cost of a node `metres` from one that costs `here`, whose best neighbour along the other axis costs `beside`. */
export function marchedCost(here: number, beside: number, metres: number): number {
  const lead = here - beside;
  const slanted = lead > -metres && lead < metres;
  return slanted ? (here + beside + Math.sqrt(2 * metres * metres - lead * lead)) / 2 : here + metres;
}

/**
 * Solves one field at a time, a few nodes a call, by fast marching. Unlike a shortest path along the grid's edges, it
 * gives true distances and headings at any angle.
 */
export class FieldSolver {
  private readonly graph: NavGraph;
  private readonly pieces: PieceHealths;
  private readonly queue: BucketQueue;
  /** While a node waits in the queue its stamp is minus the version. */
  private field: FlowField;
  private order: FieldOrder | undefined;
  private limit = Infinity;
  private version: number;

  /** Its fields are numbered on from `version`. */
  constructor(graph: NavGraph, pieces: PieceHealths, version = 0) {
    this.pieces = pieces;
    this.version = version;
    this.graph = graph;
    this.queue = new BucketQueue(graph.y.length);
    this.field = createField(graph.y.length);
  }

  begin(order: FieldOrder): void {
    this.order = order;
    this.limit = order.limit;
    this.field.version = ++this.version;
    this.queue.clear();
    for (const { node, metres } of order.seeds) this.offer(node, metres, 0, 0, NONE);
  }

  /** Settles up to `budget` nodes, and returns how much of the budget is left. Some is only if the field is finished. */
  advance(budget: number): number {
    const { queue, order, version } = this;
    if (!order) return budget;
    const { within } = order;
    const { stamp } = this.field;
    const { flags } = this.graph;
    let left = budget;
    for (; left > 0; left--) {
      const node = queue.pop();
      if (node === NONE) break;
      if (within && within.field.cost[node] > within.metres && within.field.stamp[node] === within.field.version) {
        stamp[node] = 0;
        continue;
      }
      stamp[node] = version;
      this.spread(node);
      if (flags[node] & NodeFlag.PassagesIn) this.spreadThroughPassages(node, order);
    }
    return left;
  }

  /** Hands over the finished field, and takes one that nobody reads any more to write the next into. */
  exchange(spent: FlowField = createField(this.graph.y.length)): FlowField {
    const finished = this.field;
    this.field = spent;
    this.order = undefined;
    return finished;
  }

  /** For the nodes from `first` up to `end`, whose numbers are about to mean other places. */
  forget(first: number, end: number): void {
    for (let node = first; node < end; node++) {
      if (this.order && this.field.stamp[node] === -this.version) this.queue.remove(node);
      this.field.stamp[node] = 0;
    }
  }

  private spread(node: number): void {
    const { step, flags } = this.graph;
    const { stamp, cost, headingX, headingZ, exit } = this.field;
    const { version, queue, limit } = this;
    const here = cost[node];
    for (let side = 0; side < 4; side++) {
      const next = step[node * 4 + side];
      if (next === NONE || stamp[next] === version) continue;
      const across = next * 4 + (side < 2 ? 2 : 0);
      const before = step[across];
      const after = step[across + 1];
      const beforeCost = before !== NONE && stamp[before] === version ? cost[before] : Infinity;
      const afterCost = after !== NONE && stamp[after] === version ? cost[after] : Infinity;
      const beside = beforeCost < afterCost ? beforeCost : afterCost;
      const metres = flags[next] & NodeFlag.Edge ? EDGE_METRES : 1;
      const total = marchedCost(here, beside, metres);
      if (total > limit) continue;
      if (stamp[next] === -version) {
        if (total >= cost[next]) continue;
        queue.remove(next);
      }
      const scale = HEADING_SCALE / metres;
      const along = (side & 1 ? here - total : total - here) * scale;
      const sideways = Math.max(0, total - beside) * (beforeCost < afterCost ? -scale : scale);
      stamp[next] = -version;
      cost[next] = total;
      headingX[next] = side < 2 ? along : sideways;
      headingZ[next] = side < 2 ? sideways : along;
      exit[next] = NONE;
      queue.push(next, cost);
    }
  }

  private spreadThroughPassages(node: number, { metresPerHealth, discounted }: FieldOrder): void {
    const passages = this.graph.passagesIn.get(node);
    if (!passages) return;
    const { stamp, cost } = this.field;
    for (let at = 0, end = 0; at < passages.length; at = end) {
      end = at + arrivalSize(passages, at);
      const from = passages[at + Arrival.From] | 0;
      if (stamp[from] === this.version) continue;
      const side = passages[at + Arrival.Side] | 0;
      const metres = passages[at + Arrival.Metres];
      // Looking up prices is the dear part, and no price can make a way better.
      const unpriced = cost[node] + Math.min(metres, QUEUE_SPAN);
      if (unpriced > this.limit || (stamp[from] === -this.version && unpriced >= cost[from])) continue;
      let price = metres;
      for (let blocker = at + Arrival.Blockers; blocker < end; blocker++) {
        const slot = passages[blocker] | 0;
        if (!discounted?.has(slot)) price += (this.pieces.get(slot)?.health ?? 0) * metresPerHealth;
      }
      const total = cost[node] + Math.min(price, QUEUE_SPAN);
      this.offer(from, total, side === NONE ? 0 : SIDE_X[side], side === NONE ? 0 : SIDE_Z[side], node);
    }
  }

  private offer(node: number, total: number, headingX: number, headingZ: number, exit: number): void {
    const { field } = this;
    if (total > this.limit) return;
    if (field.stamp[node] === -this.version) {
      if (total >= field.cost[node]) return;
      this.queue.remove(node);
    }
    field.stamp[node] = -this.version;
    field.cost[node] = total;
    field.headingX[node] = headingX * HEADING_SCALE;
    field.headingZ[node] = headingZ * HEADING_SCALE;
    field.exit[node] = exit;
    this.queue.push(node, field.cost);
  }
}
