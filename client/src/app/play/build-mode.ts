import { showIfChanged } from '#client/hud/hud-model.ts';
import { packPlan, type Plan, type Slot } from '#shared/build/grid.ts';
import { refusePlacement } from '#shared/build/placement.ts';
import { MATERIAL_IDS, type MaterialId, PIECE_KINDS, type PieceKind } from '#shared/content/pieces.ts';
import { TOWER_KINDS, type TowerKind } from '#shared/content/towers.ts';
import type { Refusal } from '#shared/net/refusals.ts';
import { isUnderWay } from '#shared/net/state.ts';
import { canPlace } from '#shared/player/abilities/build.ts';
import type { Session } from '#shared/session/session.ts';
import { type BuildAim, targetPlan } from './build-target.ts';
import { offers, type PlayContext } from './context.ts';
import type { ShoulderCamera } from './shoulder-camera.ts';
import { ghostOfTower, previewOf, rangeOf, type TowerGhost } from './towers/tower-preview.ts';

interface Ghost {
  readonly plan: Plan;
  readonly refusal: Refusal | undefined;
}

/** What the player has chosen to build, and where that would go now. */
export class BuildMode {
  active = false;
  private kind: PieceKind = 'wall';
  /** While set, this is what is placed, and not the piece. */
  private tower: TowerKind | undefined;
  private material: MaterialId = 'wood';
  private turns = 0;
  /** A slot that the server has just turned down is not asked for again until the button is let go. */
  private refusedSlot: Slot | undefined;

  constructor(
    private readonly session: Session,
    private readonly camera: ShoulderCamera,
  ) {
    if (!offers(this.session, 'build')) this.tower = TOWER_KINDS[0];
  }

  toggle(): void {
    this.active = !this.active && (offers(this.session, 'build') || offers(this.session, 'towers'));
    this.turns = 0;
  }

  /** The bar has the pieces and then the towers. A stage without either leaves their keys idle. */
  choose(index: number): void {
    const isPiece = index < PIECE_KINDS.length;
    if (!offers(this.session, isPiece ? 'build' : 'towers')) return;
    this.active = true;
    this.tower = isPiece ? undefined : TOWER_KINDS[index - PIECE_KINDS.length];
    if (isPiece) this.kind = PIECE_KINDS[index];
    this.turns = 0;
  }

  rotate(): void {
    if (this.active) this.turns++;
  }

  nextMaterial(): void {
    if (this.active && !this.tower)
      this.material = MATERIAL_IDS[(MATERIAL_IDS.indexOf(this.material) + 1) % MATERIAL_IDS.length];
  }

  refused(slot: Slot | undefined): void {
    this.refusedSlot = slot;
  }

  /** A tower is bought with one press. Holding the button lays no run of them. */
  press(): void {
    const ghost = this.towerGhost();
    if (ghost) this.session.send({ type: 'buildTower', slot: ghost.slot, kind: ghost.kind });
  }

  /** The `place` of the next input while the button is held. */
  placement(): number {
    const ghost = canPlace(this.session.hero) ? this.ghost() : undefined;
    return ghost && !ghost.refusal && ghost.plan.slot !== this.refusedSlot ? packPlan(ghost.plan) : 0;
  }

  /** Shows the ghost, or outside build mode marks the piece or the tower that the use key would act on. */
  show({ scene, model }: PlayContext, used: { piece: Slot | undefined; tower: Slot | undefined }): void {
    const { session, kind, material, tower, active } = this;
    const [ghost, towerGhost] = [this.ghost(), this.towerGhost()];
    const shown = ghost ?? towerGhost;
    showIfChanged(model.build, shown && { kind, material, tower, refusal: shown.refusal });
    scene.fort.showGhost(ghost?.plan, !ghost?.refusal);
    scene.fort.highlight(active ? undefined : used.piece);
    scene.towers.ghost.show(towerGhost ? previewOf(session, towerGhost) : rangeOf(session, used.tower));
    scene.towers.highlight(active ? undefined : used.tower);
  }

  /** Undefined while nothing is being placed. */
  private aim(): BuildAim | undefined {
    const { hero } = this.session;
    const { shoulder, yaw, pitch } = this.camera;
    return this.active && !hero.down ? { feet: hero, shoulder, yaw, pitch } : undefined;
  }

  private ghost(): Ghost | undefined {
    const { site, hero, state } = this.session;
    const { kind, material, turns } = this;
    const aim = this.aim();
    if (!aim || this.tower) return undefined;
    const plan = targetPlan(site, aim, { kind, material, turns });
    return {
      plan,
      refusal: isUnderWay(state) ? refusePlacement(site, plan, hero, this.session.purse()) : 'wrongPhase',
    };
  }

  private towerGhost(): TowerGhost | undefined {
    const aim = this.aim();
    return aim && this.tower && ghostOfTower(this.session, aim, this.tower);
  }
}
