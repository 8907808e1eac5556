import { Part, type Slot } from '#shared/build/grid.ts';
import { BATS } from '#shared/content/horde.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import { AIR_LAYERS, type AirGrid, faceIndex, FACES, FIRST_LEVEL_FACE, PARTS } from './air-grid.ts';
import { BucketQueue, QUEUE_SPAN } from './bucket-queue.ts';
import { marchedCost } from './field-solver.ts';
import { createField, type FlowField, HEADING_SCALE } from './flow-field.ts';
import { NONE } from './graph.ts';

/** A field has this many layers, or as many as it takes to pass over the highest piece. */
const LEAST_LAYERS = 5;

export type Standing = Iterable<readonly [Slot, { readonly health: number }]>;

/** Solves one field of the air at a time. A cell's `exit` is always the next cell, and its heading is the level part of the way. */
export class AirSolver {
  private readonly grid: AirGrid;
  private readonly queue: BucketQueue;
  /** The metres that breaking what is in each slot is worth. */
  private readonly tolls: Float32Array;
  /** Those that have been set. Wiping them all would empty the processor's cache each time that a piece breaks. */
  private readonly tolled: number[] = [];
  /** While a cell waits in the queue its stamp is minus the version. */
  private field: FlowField;
  private version = 0;
  private layers = LEAST_LAYERS;
  private limit = Infinity;

  constructor(grid: AirGrid) {
    this.grid = grid;
    this.queue = new BucketQueue(grid.cells);
    this.tolls = new Float32Array(grid.cells * PARTS);
    this.field = createField(grid.cells);
  }

  price(standing: Standing): void {
    for (const index of this.tolled.splice(0)) this.tolls[index] = 0;
    this.layers = LEAST_LAYERS;
    for (const [slot, { health }] of standing) {
      const index = this.grid.indexOf(slot);
      if (index === NONE) continue;
      this.tolled.push(index);
      this.tolls[index] = Math.min(health * BATS.metresPerHealth, QUEUE_SPAN / 3);
      this.layers = Math.max(this.layers, (Math.floor(index / PARTS) % AIR_LAYERS) + 2);
    }
  }

  begin(seeds: readonly number[], limit: number): void {
    this.limit = limit;
    this.field.version = ++this.version;
    this.queue.clear();
    for (const cell of seeds) this.offer(cell, 0, NONE);
  }

  /** Settles up to `budget` cells, and returns whether the field is finished. */
  advance(budget: number): boolean {
    for (let left = budget; left > 0; left--) {
      const cell = this.queue.pop();
      if (cell === NONE) return true;
      this.field.stamp[cell] = this.version;
      for (let face = 0; face < FACES; face++) this.spread(cell, face);
    }
    return false;
  }

  /** Hands over the finished field, and takes one that nobody reads any more. */
  exchange(spent: FlowField = createField(this.grid.cells)): FlowField {
    const finished = this.field;
    this.field = spent;
    return finished;
  }

  /** Of going from `cell` through a face into `next`. */
  private tollOf(cell: number, face: number, next: number): number {
    return this.tolls[faceIndex(cell, face, next)] + this.tolls[next * PARTS + Part.Inside];
  }

  /** The cost of the settled cell beyond a face, if the way there is free. */
  private freeCost(cell: number, face: number): number {
    const next = this.grid.step(cell, face);
    const settled = next !== NONE && this.field.stamp[next] === this.version;
    return settled && this.tollOf(cell, face, next) === 0 ? this.field.cost[next] : Infinity;
  }

  private spread(cell: number, face: number): void {
    const { stamp, cost, headingX, headingZ } = this.field;
    const from = this.grid.step(cell, face);
    if (from === NONE || stamp[from] === this.version || from % AIR_LAYERS >= this.layers) return;
    const here = cost[cell];
    const toll = this.tollOf(from, face ^ 1, cell);
    if (face >= FIRST_LEVEL_FACE) {
      this.offer(from, here + BUILDING.storeyHeight + toll, cell);
      return;
    }
    const metres = BUILDING.cellSize * (from % AIR_LAYERS === 0 ? BATS.lowFlightCost : 1);
    const across = face < 2 ? 2 : 0;
    const before = toll > 0 ? Infinity : this.freeCost(from, across);
    const after = toll > 0 ? Infinity : this.freeCost(from, across + 1);
    const beside = Math.min(before, after);
    const total = marchedCost(here, beside, metres);
    if (!this.offer(from, total + toll, cell) || toll > 0) return;
    const along = ((face & 1 ? here - total : total - here) * HEADING_SCALE) / metres;
    const sideways = (Math.max(0, total - beside) * (before < after ? -HEADING_SCALE : HEADING_SCALE)) / metres;
    headingX[from] = face < 2 ? along : sideways;
    headingZ[from] = face < 2 ? sideways : along;
  }

  private offer(cell: number, total: number, exit: number): boolean {
    const { field } = this;
    if (total > this.limit) return false;
    if (field.stamp[cell] === -this.version) {
      if (total >= field.cost[cell]) return false;
      this.queue.remove(cell);
    }
    field.stamp[cell] = -this.version;
    field.cost[cell] = total;
    field.headingX[cell] = field.headingZ[cell] = 0;
    field.exit[cell] = exit;
    this.queue.push(cell, field.cost);
    return true;
  }
}
