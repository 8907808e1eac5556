import type { Slot } from '#shared/build/grid.ts';
import { BREAKERS } from '#shared/content/monsters.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import type { BakedLevel } from './bake.ts';
import { FieldSolver } from './field-solver.ts';
import type { FlowField } from './flow-field.ts';
import type { NavGraph } from './graph.ts';

const NODES_PER_TICK = 2000;
/**
 * The least time from one solution of a field to the next. An old field does no harm: a monster that meets a new wall
 * attacks it, and one whose wall has gone walks on.
 */
const REFRESH_TICKS = ticksOf(2);

/** The health of each standing piece. */
export type PieceHealths = ReadonlyMap<Slot, { readonly health: number }>;

/** `breaker` is an index into `BREAKERS`. */
export function pricing(pieces: PieceHealths, breaker: number): (slot: Slot) => number {
  const { metresPerHealth } = BREAKERS[breaker];
  return (slot) => (pieces.get(slot)?.health ?? 0) * metresPerHealth;
}

/** The way to the Nexus for each class of breaker, solved again when the fort has changed and someone follows it. */
export class NexusFields {
  private readonly baked: BakedLevel;
  private readonly pieces: PieceHealths;
  private readonly solver: FieldSolver;
  private readonly classes: { field: FlowField; stale: boolean; wanted: boolean; dueTick: number }[];
  private solving: number | undefined;

  constructor(baked: BakedLevel, graph: NavGraph, pieces: PieceHealths) {
    this.baked = baked;
    this.pieces = pieces;
    this.solver = new FieldSolver(graph, baked.bareField.version);
    this.classes = BREAKERS.map(() => ({ field: baked.bareField, stale: false, wanted: false, dueTick: 0 }));
  }

  /** The last finished field. */
  follow(breaker: number): FlowField {
    const entry = this.classes[breaker];
    entry.wanted = true;
    return entry.field;
  }

  changed(): void {
    for (const entry of this.classes) entry.stale = true;
  }

  forget(node: number): void {
    this.solver.forget(node);
    for (const { field } of this.classes) if (field !== this.baked.bareField) field.stamp[node] = 0;
  }

  step(tick: number): void {
    this.solving ??= this.beginDue(tick);
    if (this.solving === undefined || this.solver.advance(NODES_PER_TICK) === 0) return;
    const entry = this.classes[this.solving];
    entry.field = this.solver.exchange(entry.field === this.baked.bareField ? undefined : entry.field);
    this.solving = undefined;
  }

  private beginDue(tick: number): number | undefined {
    for (let breaker = 0; breaker < this.classes.length; breaker++) {
      const entry = this.classes[breaker];
      if (!entry.stale || !entry.wanted || tick < entry.dueTick) continue;
      Object.assign(entry, { stale: false, wanted: false, dueTick: tick + REFRESH_TICKS });
      this.solver.begin({ seeds: this.baked.nexusSeeds, limit: Infinity, priceOf: pricing(this.pieces, breaker) });
      return breaker;
    }
    return undefined;
  }
}
