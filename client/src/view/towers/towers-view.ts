import { Group, type Object3D } from 'three';
import type { Instances } from '#client/art/kit/instances.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createBeams } from '#client/art/towers/beam.ts';
import { buildTowerModels, modelsOf, SHOT_MODELS, TOWER_LOOKS } from '#client/art/towers/tower-models.ts';
import { EXITS } from '#client/view/fort/fort-view.ts';
import { PartBatch, type Standing } from '#client/view/fort/part-batch.ts';
import type { Slot } from '#shared/build/grid.ts';
import { type Heading, towerPivot } from '#shared/build/tower-aim.ts';
import type { TowerModel } from '#shared/build/tower-figures.ts';
import { TOWER_BODY, TOWER_RULES, TOWER_TIERS } from '#shared/content/towers.ts';
import { directionOf, pointAlong, type Vec3 } from '#shared/core/math.ts';
import type { PieceFate } from '#shared/net/events.ts';
import { TowerGhost } from './tower-ghost.ts';

/** A tower by the middle of its base. Whoever shows it goes on turning it, and the view follows. */
export type TowerPose = TowerModel & Vec3 & Heading & { readonly slot: Slot };

interface Figure {
  readonly pose: TowerPose;
  readonly parts: readonly [base: Standing, yoke: Standing, head: Standing];
  raised: number;
  sinceShot: number;
}

/** Three models a tower, as many again for rubble, and shots. */
const CAPACITY = TOWER_RULES.limit * 7;
/** A head is thrown back at once, and slides home over this long. */
const RECOIL = { kickSeconds: 0.04, seconds: 0.55, pitch: 0.12 } as const;
/** Half the width of a beam, at the first tier and for each after it. */
const BEAM = { width: 0.2, perTier: 0.035 } as const;

function recoilAt(seconds: number): number {
  return Math.min(1, seconds / RECOIL.kickSeconds) * Math.max(0, 1 - seconds / RECOIL.seconds) ** 2;
}

/** A head that lofts its shots never dips below level. */
function shownPitch({ kind, pitch }: TowerPose): number {
  const { loft } = TOWER_LOOKS[kind];
  return loft > 0 ? Math.max(0, pitch) + loft : pitch;
}

export function muzzleOf(pose: TowerPose): Vec3 {
  const reach = TOWER_LOOKS[pose.kind].muzzle * TOWER_TIERS[pose.tier].size;
  return pointAlong(towerPivot(pose), directionOf(pose.yaw, shownPitch(pose)), reach);
}

/** Every tower and shot in one draw, every beam in another, and the ghost of the next tower. */
export class TowersView {
  readonly root: Object3D = new Group();
  readonly ghost: TowerGhost = new TowerGhost();
  private readonly batch: PartBatch;
  private readonly beams: Instances;
  private readonly figures = new Map<Slot, Figure>();
  private readonly shots = new Map<Vec3 & Heading, Standing>();
  private beamCount = 0;
  private highlighted: Slot | undefined;

  constructor(atmosphere: Atmosphere) {
    this.batch = new PartBatch(atmosphere, buildTowerModels(), CAPACITY);
    this.beams = createBeams(atmosphere, TOWER_RULES.limit);
    this.beams.mesh.renderOrder = 1;
    this.root.add(this.batch.mesh, this.beams.mesh, this.ghost.root);
  }

  /** Replaces whatever was in its slot. Under 1, `raised` has it go up from there. */
  add(pose: TowerPose, raised: number): void {
    this.remove(pose.slot, 'dismantled');
    const { batch } = this;
    const { base, yoke, head } = modelsOf(pose);
    const foot = { at: pose, yaw: 0, floor: 0.1 };
    const pivot = { at: towerPivot(pose), yaw: 0, floor: 0.3 - TOWER_BODY.pivotHeight };
    const parts = [batch.add(base, foot), batch.add(yoke, foot), batch.add(head, pivot)] as const;
    this.figures.set(pose.slot, { pose, parts, raised, sinceShot: Infinity });
  }

  /** Each runs from 0 to 1. */
  set(slot: Slot, field: 'health' | 'mark', value: number): void {
    for (const part of this.figures.get(slot)?.parts ?? []) this.batch.set(part, field, value);
  }

  /** Marks the tower that the use key would act on. */
  highlight(slot: Slot | undefined): void {
    if (this.highlighted !== undefined && this.highlighted !== slot) this.set(this.highlighted, 'mark', 0);
    if (slot !== undefined) this.set(slot, 'mark', 1);
    this.highlighted = slot;
  }

  hit(slot: Slot): void {
    for (const part of this.figures.get(slot)?.parts ?? []) this.batch.hit(part);
  }

  recoil(slot: Slot): void {
    const figure = this.figures.get(slot);
    if (figure) figure.sinceShot = 0;
  }

  remove(slot: Slot, fate: PieceFate): void {
    for (const part of this.figures.get(slot)?.parts ?? []) this.batch.remove(part, EXITS[fate]);
    this.figures.delete(slot);
  }

  /** The view follows it from then on. */
  addShot(shot: Vec3 & Heading, model: keyof typeof SHOT_MODELS): void {
    this.shots.set(shot, this.batch.add(SHOT_MODELS[model], { at: shot, yaw: shot.yaw, floor: 0 }));
  }

  removeShot(shot: Vec3 & Heading): void {
    const standing = this.shots.get(shot);
    if (standing) this.batch.drop(standing);
    this.shots.delete(shot);
  }

  /** Shows a beam on the next frame only. */
  beam(pose: TowerPose, to: Vec3, strength: number): void {
    const { beams } = this;
    if (this.beamCount === beams.capacity) return;
    const from = muzzleOf(pose);
    const width = BEAM.width + BEAM.perTier * pose.tier;
    beams.data.set([from.x, from.y, from.z, width, to.x, to.y, to.z, strength], this.beamCount++ * beams.stride);
  }

  clear(): void {
    this.batch.clear();
    this.figures.clear();
    this.shots.clear();
    this.ghost.show(undefined);
  }

  update(dt: number, seconds: number): void {
    const { batch, beams } = this;
    batch.update(dt);
    this.ghost.update(dt, seconds);
    for (const figure of this.figures.values()) this.pose(figure, dt);
    for (const [shot, standing] of this.shots) {
      batch.move(standing, shot);
      batch.turn(standing, shot.yaw, shot.pitch);
    }
    beams.count = this.beamCount;
    beams.touch(0, beams.count);
    this.beamCount = 0;
  }

  private pose(figure: Figure, dt: number): void {
    const { pose, parts } = figure;
    const [, yoke, head] = parts;
    figure.raised = Math.min(1, figure.raised + dt / TOWER_RULES.raiseSeconds);
    figure.sinceShot += dt;
    for (const part of parts) this.batch.set(part, 'raised', figure.raised);
    const recoil = recoilAt(figure.sinceShot) * TOWER_LOOKS[pose.kind].recoil;
    this.batch.turn(yoke, pose.yaw);
    this.batch.turn(head, pose.yaw, shownPitch(pose) + recoil * RECOIL.pitch, recoil);
  }
}
