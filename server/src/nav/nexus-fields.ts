import type { Slot } from '#shared/build/grid.ts';
import { BREAKERS, PATIENCE } from '#shared/content/horde.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import type { BakedLevel } from './bake.ts';
import { FieldSolver, type PieceHealths } from './field-solver.ts';
import { costAt, type FlowField } from './flow-field.ts';
import { grown, type Patch } from './geometry.ts';
import { type NavGraph, nodesIn } from './graph.ts';

const NODES_PER_TICK = 1000;
/**
 * A field rests this long between solutions, and longer by the time that the last one took. An old field does no harm:
 * a monster that meets a new wall attacks it, and one whose wall has gone walks on. But one that players are being
 * shown has to keep up with what they build.
 */
const REST_TICKS = { followed: ticksOf(3), shown: ticksOf(1) } as const;
/** A field reaches this far beyond the furthest piece, which leaves room to walk round. Further out, the bare field serves. */
const MARGIN_METRES = 20;
const GAP_MEMORY_TICKS = ticksOf(PATIENCE.gapMemorySeconds);

/** The way to the Nexus for each class of breaker, solved again when the fort has changed and someone follows it. */
export class NexusFields {
  private readonly baked: BakedLevel;
  /** How far each piece is from the Nexus, by the bare field. */
  private readonly outposts = new Map<Slot, number>();
  private readonly solver: FieldSolver;
  private readonly classes: { field: FlowField; stale: boolean; wanted: boolean; restFromTick: number }[];
  /**
   * Slots that were lately open, and the tick on which each is forgotten, soonest first. Whatever fills one is priced
   * as if it were still open, so that opening and shutting gaps in turn does not change the way.
   */
  private readonly gaps = new Map<Slot, number>();
  private forgetTick = 0;
  private shownTick = -REST_TICKS.shown;
  private tick = 0;
  private solving: number | undefined;

  constructor(baked: BakedLevel, graph: NavGraph, pieces: PieceHealths) {
    this.baked = baked;
    this.solver = new FieldSolver(graph, pieces, baked.bareField.version);
    this.classes = BREAKERS.map(() => ({
      field: baked.bareField,
      stale: false,
      wanted: false,
      restFromTick: -REST_TICKS.followed,
    }));
  }

  /** The last finished field. */
  follow(breaker: number): FlowField {
    const entry = this.classes[breaker];
    entry.wanted = true;
    return entry.field;
  }

  /** The same, for drawing the way. */
  show(breaker: number): FlowField {
    this.shownTick = this.tick;
    return this.follow(breaker);
  }

  pieceAdded(slot: Slot, patch: Patch): void {
    const { graph, bareField } = this.baked;
    const costs = nodesIn(graph, grown(patch, 1)).map((node) => costAt(bareField, node));
    this.outposts.set(slot, Math.max(0, ...costs.filter(Number.isFinite)));
    if (this.gaps.has(slot)) this.rememberGap(slot);
  }

  pieceRemoved(slot: Slot): void {
    this.outposts.delete(slot);
    this.rememberGap(slot);
  }

  changed(): void {
    for (const entry of this.classes) entry.stale = true;
  }

  forget(first: number, end: number): void {
    this.solver.forget(first, end);
    for (const { field } of this.classes) if (field !== this.baked.bareField) field.stamp.fill(0, first, end);
  }

  step(tick: number): void {
    this.tick = tick;
    if (this.gaps.size > 0 && tick >= this.forgetTick) this.forgetOldGaps();
    this.solving ??= this.beginDue(tick);
    if (this.solving === undefined) return;
    const entry = this.classes[this.solving];
    // One tick for the solving, and one more of rest.
    entry.restFromTick += 2;
    if (this.solver.advance(NODES_PER_TICK) === 0) return;
    entry.field = this.solver.exchange(entry.field === this.baked.bareField ? undefined : entry.field);
    this.solving = undefined;
  }

  private rememberGap(slot: Slot): void {
    this.gaps.delete(slot);
    this.gaps.set(slot, this.tick + GAP_MEMORY_TICKS);
  }

  private forgetOldGaps(): void {
    for (const [slot, untilTick] of this.gaps) {
      this.forgetTick = untilTick;
      if (untilTick > this.tick) return;
      this.gaps.delete(slot);
      if (this.outposts.has(slot)) this.changed();
    }
  }

  private beginDue(tick: number): number | undefined {
    const restTicks = tick - this.shownTick < REST_TICKS.shown ? REST_TICKS.shown : REST_TICKS.followed;
    for (let breaker = 0; breaker < this.classes.length; breaker++) {
      const entry = this.classes[breaker];
      if (!entry.stale || !entry.wanted || tick < entry.restFromTick + restTicks) continue;
      Object.assign(entry, { stale: false, wanted: false, restFromTick: tick });
      const { nexusSeeds, bareField } = this.baked;
      const within = { field: bareField, metres: Math.max(0, ...this.outposts.values()) + MARGIN_METRES };
      const { metresPerHealth } = BREAKERS[breaker];
      this.solver.begin({ seeds: nexusSeeds, limit: Infinity, within, metresPerHealth, discounted: this.gaps });
      return breaker;
    }
    return undefined;
  }
}
