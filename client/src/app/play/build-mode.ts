import { packPlan, type Plan, type Slot } from '#shared/build/grid.ts';
import { refusePlacement } from '#shared/build/placement.ts';
import { MATERIAL_IDS, type MaterialId, type PieceKind } from '#shared/content/pieces.ts';
import type { Refusal } from '#shared/net/refusals.ts';
import { isUnderWay } from '#shared/net/state.ts';
import { canPlace } from '#shared/player/abilities/build.ts';
import type { Session } from '#shared/session/session.ts';
import { targetPlan } from './build-target.ts';
import type { ShoulderCamera } from './shoulder-camera.ts';

export interface Ghost {
  readonly plan: Plan;
  readonly refusal: Refusal | undefined;
}

/** What the player has chosen to build, and where that would go now. */
export class BuildMode {
  active = false;
  private kind: PieceKind = 'wall';
  private material: MaterialId = 'wood';
  private turns = 0;
  /** A slot that the server has just turned down is not asked for again until the button is let go. */
  private refusedSlot: Slot | undefined;

  constructor(
    private readonly session: Session,
    private readonly camera: ShoulderCamera,
  ) {}

  toggle(): void {
    this.active = !this.active;
    this.turns = 0;
  }

  choose(kind: PieceKind): void {
    this.active = true;
    this.kind = kind;
    this.turns = 0;
  }

  rotate(): void {
    if (this.active) this.turns++;
  }

  nextMaterial(): void {
    if (this.active) this.material = MATERIAL_IDS[(MATERIAL_IDS.indexOf(this.material) + 1) % MATERIAL_IDS.length];
  }

  refused(slot: Slot | undefined): void {
    this.refusedSlot = slot;
  }

  ghost(): Ghost | undefined {
    const { site, hero, state } = this.session;
    if (!this.active || hero.down) return undefined;
    const { kind, material, turns } = this;
    const { shoulder, yaw, pitch } = this.camera;
    const plan = targetPlan(site, { feet: hero, shoulder, yaw, pitch }, { kind, material, turns });
    return {
      plan,
      refusal: isUnderWay(state) ? refusePlacement(site, plan, hero, this.session.purse()) : 'wrongPhase',
    };
  }

  /** The `place` of the next input while the button is held. */
  placement(): number {
    const ghost = canPlace(this.session.hero) ? this.ghost() : undefined;
    return ghost && !ghost.refusal && ghost.plan.slot !== this.refusedSlot ? packPlan(ghost.plan) : 0;
  }
}
