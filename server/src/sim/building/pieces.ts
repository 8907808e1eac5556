import { dropTowerOn } from '#server/sim/towers/towers.ts';
import type { World } from '#server/sim/world.ts';
import { footingOf } from '#shared/build/footing.ts';
import { packPlan, type Plan, type Slot } from '#shared/build/grid.ts';
import { findUnsupported } from '#shared/build/support.ts';
import { soundHealth } from '#shared/build/upkeep.ts';
import { MATERIALS } from '#shared/content/pieces.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import type { PieceFate } from '#shared/net/events.ts';

/** Clients hear how far a piece has risen this often, and ease it up in between. */
const RISING_NEWS_TICKS = ticksOf(0.25);

/** Records are pooled, so remember a piece by its slot and never by reference. */
export interface Piece {
  plan: Plan;
  health: number;
  /** How much of it has gone up, 0 to 1. It is solid from the start. */
  raised: number;
  /** It rests on the terrain, a building or a prop. */
  grounded: boolean;
  /** The builder's identity. */
  builder: string;
  hits: number;
}

/** The life of the fort's pieces. Their shapes are in `site.fort`. */
export interface Pieces {
  readonly bySlot: Map<Slot, Piece>;
  readonly pool: Piece[];
  readonly rising: Set<Slot>;
  /** Pieces that have lost a neighbour or their footing since support was last checked. */
  readonly loosened: Set<Slot>;
  /** Slots that differ from what was last published. */
  readonly changed: Set<Slot>;
}

export function createPieces(): Pieces {
  return { bySlot: new Map(), pool: [], rising: new Set(), loosened: new Set(), changed: new Set() };
}

/** Puts a piece in a free slot, without asking whether it may go there. */
export function addPiece(world: World, plan: Plan, builder: string, raised = 0): Piece {
  const { pieces, site } = world;
  const grounded = footingOf(site, plan) === 'grounded';
  const fresh: Piece = { plan, health: soundHealth(plan.material, raised), raised, grounded, builder, hits: 0 };
  const piece = Object.assign(pieces.pool.pop() ?? fresh, fresh);
  pieces.bySlot.set(plan.slot, piece);
  pieces.changed.add(plan.slot);
  if (raised < 1) pieces.rising.add(plan.slot);
  site.fort.set(plan);
  world.nav.pieceAdded(plan);
  return piece;
}

function takeDown(world: World, slots: readonly Slot[], fate: PieceFate): void {
  const { pieces, site } = world;
  const plans: number[] = [];
  const remove = (slot: Slot): void => {
    const piece = pieces.bySlot.get(slot);
    if (!piece) return;
    plans.push(packPlan(piece.plan));
    pieces.bySlot.delete(slot);
    pieces.rising.delete(slot);
    pieces.changed.add(slot);
    pieces.pool.push(piece);
    site.fort.remove(slot);
    world.nav.pieceRemoved(piece.plan);
    if (piece.plan.kind === 'floor') dropTowerOn(world, slot);
  };
  world.nav.together(() => slots.forEach(remove));
  if (plans.length > 0) world.notices.push({ event: { type: 'piecesGone', fate, plans } });
}

/** Whatever they held up falls at the next check of support. */
export function removePieces(world: World, slots: readonly Slot[], fate: PieceFate): void {
  const { fort } = world.site;
  for (const slot of slots) {
    const plan = fort.get(slot);
    for (const neighbour of plan ? fort.neighbours(plan) : []) world.pieces.loosened.add(neighbour);
  }
  takeDown(world, slots, fate);
}

/** Call when something that a piece may rest on has gone. */
export function recheckFooting(world: World, slot: Slot): void {
  const piece = world.pieces.bySlot.get(slot);
  if (!piece) return;
  piece.grounded = footingOf(world.site, piece.plan) !== 'floating';
  world.pieces.loosened.add(slot);
}

export function raisePieces({ pieces, tick }: World): void {
  for (const slot of pieces.rising) {
    const piece = pieces.bySlot.get(slot);
    if (!piece) continue;
    const { material } = piece.plan;
    const raised = Math.min(1, piece.raised + 1 / ticksOf(MATERIALS[material].raiseSeconds));
    piece.health += soundHealth(material, raised) - soundHealth(material, piece.raised);
    piece.raised = raised;
    if (raised === 1 || tick % RISING_NEWS_TICKS === 0) pieces.changed.add(slot);
    if (raised === 1) pieces.rising.delete(slot);
  }
}

export function collapseUnsupported(world: World): void {
  const { loosened, bySlot } = world.pieces;
  if (loosened.size === 0) return;
  const falling = findUnsupported(world.site.fort, loosened, (slot) => bySlot.get(slot)?.grounded === true);
  // Whole groups fall, so they loosen nothing.
  takeDown(world, falling, 'collapsed');
  loosened.clear();
}
