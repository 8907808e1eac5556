import { Group, type Object3D } from 'three';
import { Part, pieceYaw, type Plan, type Slot, slotCell, slotCenter, slotPart } from '#shared/build/grid.ts';
import { BUILDING, MATERIAL_IDS, MATERIALS, PIECE_KINDS } from '#shared/content/pieces.ts';
import type { PieceFate } from '#shared/net/events.ts';
import { disposeMeshes } from '#client/art/kit/dispose.ts';
import { Exit } from '#client/art/pieces/part-material.ts';
import { buildPiece, buildScaffold, buildWallLanterns } from '#client/art/pieces/piece-models.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { GhostView } from './ghost-view.ts';
import { PartBatch, type Spot, type Standing } from './part-batch.ts';

/** Both run from 0 to 1. Health is a share of what the piece would have by now, unharmed. */
export interface PieceLook {
  readonly raised: number;
  readonly health: number;
}

interface Piece {
  readonly plan: Plan;
  readonly body: Standing;
  readonly lanterns: Standing | undefined;
  scaffold: Standing | undefined;
  raised: number;
  /** Trails `raised`, which arrives in steps. */
  shownRaised: number;
}

export const EXITS: Readonly<Record<PieceFate | 'undone', Exit>> = {
  broken: Exit.Shatter,
  collapsed: Exit.Fall,
  dismantled: Exit.Fold,
  undone: Exit.Fold,
};
/** Room for a full fort, and half as much again for scaffolding and rubble. */
const CAPACITY = BUILDING.maxPieces * 1.5;
/** How quickly a piece's look makes up for being behind, per second. */
const CATCH_UP = 4;
/** Each kind has a model for each material, and then its scaffolding. */
const MODELS_PER_KIND = MATERIAL_IDS.length + 1;

const LANTERN_MODEL = PIECE_KINDS.length * MODELS_PER_KIND;
const LANTERN_EVERY = 3;

/** Every third wall of a run, and of the lowest storey only. */
function hasLanterns({ slot }: Plan): boolean {
  const { x, y, z } = slotCell(slot);
  const isWall = slotPart(slot) === Part.West || slotPart(slot) === Part.North;
  return isWall && y === 0 && (x + z) % LANTERN_EVERY === 0;
}

function spotOf(plan: Plan): Spot {
  const at = slotCenter(plan.slot);
  const storeysDown = slotPart(plan.slot) === Part.Bottom ? 1 : 0.5;
  return { at, yaw: pieceYaw(plan), floor: Math.max(-at.y, -storeysDown * BUILDING.storeyHeight) + 0.1 };
}

function isSamePiece(a: Plan, b: Plan): boolean {
  return a.kind === b.kind && a.material === b.material && pieceYaw(a) === pieceYaw(b);
}

/** Every built piece in one draw, and the ghost of the next. */
export class FortView {
  readonly root: Object3D = new Group();
  private readonly batch: PartBatch;
  private readonly ghost = new GhostView();
  private readonly pieces = new Map<Slot, Piece>();
  private readonly rising = new Set<Piece>();
  private highlighted: Slot | undefined;

  constructor(atmosphere: Atmosphere) {
    const models = PIECE_KINDS.flatMap((kind) => [
      ...MATERIAL_IDS.map((material) => buildPiece(kind, material)),
      buildScaffold(kind),
    ]);
    this.batch = new PartBatch(atmosphere, [...models, buildWallLanterns()], CAPACITY);
    this.root.add(this.batch.mesh, this.ghost.root);
  }

  /** Adds the piece, or changes the one in its slot. */
  set(plan: Plan, { raised, health }: PieceLook): void {
    const before = this.pieces.get(plan.slot);
    // A piece that replaces another is seen to be rebuilt, however far along it is.
    const piece = before && isSamePiece(before.plan, plan) ? before : this.add(plan, before ? 0 : raised);
    piece.raised = raised;
    if (piece.shownRaised < raised) this.rising.add(piece);
    this.batch.set(piece.body, 'health', health);
  }

  hit(slot: Slot): void {
    const piece = this.pieces.get(slot);
    if (piece) this.batch.hit(piece.body);
  }

  remove(slot: Slot, fate: PieceFate | 'undone'): void {
    const piece = this.pieces.get(slot);
    if (!piece) return;
    this.batch.remove(piece.body, EXITS[fate]);
    if (piece.lanterns) this.batch.remove(piece.lanterns, EXITS[fate]);
    this.strikeScaffold(piece);
    this.pieces.delete(slot);
    this.rising.delete(piece);
  }

  clear(): void {
    this.batch.clear();
    this.pieces.clear();
    this.rising.clear();
  }

  showGhost(plan: Plan | undefined, valid: boolean): void {
    this.ghost.show(plan, valid);
  }

  /** Marks the piece that the use key would act on. */
  highlight(slot: Slot | undefined): void {
    if (slot === this.highlighted) return;
    this.mark(0);
    this.highlighted = slot;
    this.mark(1);
  }

  update(dt: number, seconds: number): void {
    this.batch.update(dt);
    this.ghost.update(dt, seconds);
    for (const piece of this.rising) {
      const rate = Math.max(
        1 / MATERIALS[piece.plan.material].raiseSeconds,
        (piece.raised - piece.shownRaised) * CATCH_UP,
      );
      piece.shownRaised = Math.min(piece.raised, piece.shownRaised + rate * dt);
      this.showRaised(piece);
      if (piece.shownRaised === piece.raised) this.rising.delete(piece);
      if (piece.shownRaised >= 1) this.strikeScaffold(piece);
    }
  }

  dispose(): void {
    this.batch.dispose();
    disposeMeshes(this.root);
  }

  private add(plan: Plan, raised: number): Piece {
    this.remove(plan.slot, 'dismantled');
    const [spot, firstModel] = [spotOf(plan), PIECE_KINDS.indexOf(plan.kind) * MODELS_PER_KIND];
    const body = this.batch.add(firstModel + MATERIAL_IDS.indexOf(plan.material), spot);
    const scaffold = raised < 1 ? this.batch.add(firstModel + MATERIAL_IDS.length, spot) : undefined;
    const lanterns = hasLanterns(plan) ? this.batch.add(LANTERN_MODEL, spot) : undefined;
    const piece: Piece = { plan, body, lanterns, scaffold, raised, shownRaised: raised };
    this.batch.set(body, 'lit', lanterns ? 1 : 0);
    this.showRaised(piece);
    this.pieces.set(plan.slot, piece);
    if (plan.slot === this.highlighted) this.mark(1);
    return piece;
  }

  private showRaised({ body, lanterns, shownRaised }: Piece): void {
    this.batch.set(body, 'raised', shownRaised);
    if (lanterns) this.batch.set(lanterns, 'raised', shownRaised);
  }

  private strikeScaffold(piece: Piece): void {
    if (piece.scaffold) this.batch.remove(piece.scaffold, Exit.Fold);
    piece.scaffold = undefined;
  }

  private mark(strength: number): void {
    const piece = this.highlighted === undefined ? undefined : this.pieces.get(this.highlighted);
    if (piece) this.batch.set(piece.body, 'mark', strength);
  }
}
