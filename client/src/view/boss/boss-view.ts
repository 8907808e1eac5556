import { Bone, Group, Matrix4, type Mesh, type Object3D, Skeleton, SkinnedMesh, Vector3 } from 'three';
import { DRUMS } from '#client/art/boss/drums.ts';
import { createFloorMark } from '#client/art/boss/floor-mark.ts';
import { BONES, Ember, GIANT_PAINT } from '#client/art/boss/giant-builder.ts';
import { buildGiant, createGiantMaterial, EMBER_COUNT, type GiantUniforms } from '#client/art/boss/giant-model.ts';
import { disposeMeshes } from '#client/art/kit/dispose.ts';
import type { Instances } from '#client/art/kit/instances.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createBeams } from '#client/art/towers/beam.ts';
import { type Act, comingBlow, type Lair } from '#shared/boss/act.ts';
import { blowPoint } from '#shared/boss/arm.ts';
import { type BossPose, poseAt } from '#shared/boss/pose.ts';
import { BOSS_BLOWS, BOSS_PHASES } from '#shared/content/boss.ts';
import { angleBetween, anglesTo, clamp, easeShare, lerp, pointBetween, type Vec3, vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { type Foot, footOf, placeBones } from './giant-rig.ts';

const BEAM_CAPACITY = 64;
/** The aim comes in patches, so the mark glides after it. */
const MARK = { height: 0.06, rate: 20 } as const;
const HEAD = { mostTurn: 1.1, rate: 4 } as const;
/** In the head's space. */
const EYE = { x: 0.4, y: 0.12, z: 1 } as const;
const ARC = { stretches: 4, jag: 0.7, perSecond: 14, width: 0.16 } as const;
const SEAL_HEAT = { broken: 0, waiting: 0.1, open: 1, throb: 0.25, struck: 0.8 } as const;
const STRUCK_SECONDS = 0.15;

/** A look that is on someone. `strength` is up to 1 while their meter fills, and above it as it strikes. */
export interface Stare {
  readonly at: Vec3;
  readonly strength: number;
}

export interface BossFrame {
  readonly dt: number;
  readonly acts: readonly Act[];
  readonly clock: number;
  readonly broken: number;
  readonly isSealOpen: boolean;
  readonly stares: readonly Stare[];
}

/** The giant, the mark of its next blow, and its gaze and lightning, in three draws. */
export class BossView {
  readonly root: Object3D = new Group();
  /** Left and right, as last drawn. */
  feet: readonly Foot[] = [];
  private readonly bones = BONES.map(() => new Bone());
  private readonly uniforms: GiantUniforms = {
    embers: { value: Array.from({ length: EMBER_COUNT }, () => 1) },
    charge: { value: 0 },
  };
  private readonly progress = { value: 0 };
  private readonly mark: Mesh = createFloorMark(this.progress);
  private readonly beams: Instances;
  private headTurn = 0;
  private struck = 0;
  private seconds = 0;

  constructor(
    atmosphere: Atmosphere,
    private readonly lair: Lair,
  ) {
    const giant = new SkinnedMesh(buildGiant(), createGiantMaterial(atmosphere, this.uniforms));
    // The bones are in no scene, and are placed in the world by hand.
    const unmoved = this.bones.map(() => new Matrix4());
    giant.bind(new Skeleton(this.bones, unmoved), new Matrix4());
    giant.frustumCulled = false;
    giant.castShadow = true;
    this.beams = createBeams(atmosphere, BEAM_CAPACITY, GIANT_PAINT.fire);
    this.root.add(giant, this.mark, this.beams.mesh);
    this.update({ dt: 0, acts: [], clock: 0, broken: 0, isSealOpen: false, stares: [] });
  }

  update(frame: BossFrame): void {
    const { dt, acts, clock, stares } = frame;
    const pose = poseAt(this.lair, acts, clock);
    const [watched] = stares.toSorted((a, b) => b.strength - a.strength);
    const wanted = watched ? angleBetween(pose.yaw + pose.twist, anglesTo(pose, watched.at).yaw) : 0;
    this.headTurn = lerp(this.headTurn, clamp(wanted, -HEAD.mostTurn, HEAD.mostTurn), easeShare(HEAD.rate, dt));
    this.seconds += dt;
    this.struck = Math.max(0, this.struck - dt / STRUCK_SECONDS);
    this.feet = [footOf(pose, acts, clock, 1), footOf(pose, acts, clock, -1)];
    const placed = placeBones(pose, this.feet, this.headTurn);
    for (const [index, id] of BONES.entries()) this.bones[index].matrixWorld.copy(placed[id]);
    this.kindle(pose, frame);
    this.showMark(frame);
    this.beams.count = 0;
    for (const stare of stares) this.stare(placed.head, stare);
    if (pose.charge > 0) this.crackle(placed.trunk, pose.charge);
    this.beams.touch(0, this.beams.count);
  }

  /** The open seal flares. */
  hit(): void {
    this.struck = 1;
  }

  dispose(): void {
    disposeMeshes(this.root);
  }

  private kindle({ life, charge }: BossPose, { broken, isSealOpen }: BossFrame): void {
    const embers = this.uniforms.embers.value;
    const side = isSealOpen ? Math.sign(BOSS_PHASES[broken].seal.z) : 0;
    const open = SEAL_HEAT.open + Math.sin(this.seconds * 5) * SEAL_HEAT.throb + this.struck * SEAL_HEAT.struck;
    this.uniforms.charge.value = charge;
    embers[Ember.Life] = life + charge * 0.6;
    embers[Ember.BackVeins] = side < 0 ? 1 : 0;
    embers[Ember.FrontVeins] = side > 0 ? 1 : 0;
    for (const phase of BOSS_PHASES.keys()) {
      const unbroken = phase === broken && isSealOpen ? open : SEAL_HEAT.waiting;
      embers[Ember.FirstSeal + phase] = phase < broken ? SEAL_HEAT.broken : unbroken;
    }
  }

  private showMark({ acts, clock, dt }: BossFrame): void {
    const blow = comingBlow(acts, clock);
    const radius = blow ? BOSS_BLOWS[blow.id].radius : 0;
    const share = this.mark.visible ? easeShare(MARK.rate, dt) : 1;
    this.mark.visible = radius > 0;
    if (!blow || radius === 0) return;
    const { x, y, z } = blowPoint(blow.id, poseAt(this.lair, acts, blow.tick));
    this.mark.position.lerp(new Vector3(x, y + MARK.height, z), share);
    this.mark.scale.setScalar(radius);
    this.progress.value = (clock - blow.act.fromTick) / (blow.tick - blow.act.fromTick);
  }

  private addBeam(from: Vec3, to: Vec3, width: number, strength: number): void {
    const { beams } = this;
    if (beams.count === beams.capacity) return;
    beams.data.set([from.x, from.y, from.z, width, to.x, to.y, to.z, strength], beams.count++ * beams.stride);
  }

  private stare(head: Matrix4, { at, strength }: Stare): void {
    for (const side of [1, -1]) {
      const eye = new Vector3(side * EYE.x, EYE.y, EYE.z).applyMatrix4(head);
      this.addBeam(eye, at, 0.1 + 0.09 * strength ** 2, 0.45 + 0.55 * strength);
    }
  }

  /** Arcs from drum to drum, more of them as the charge builds. */
  private crackle(trunk: Matrix4, charge: number): void {
    const random = createRandom(Math.floor(this.seconds * ARC.perSecond));
    const drums = DRUMS.map((drum) => new Vector3(...drum).applyMatrix4(trunk));
    const heart = new Vector3(0, 8, 0).applyMatrix4(trunk);
    const stray = (): number => random.range(-ARC.jag, ARC.jag);
    for (const [index, drum] of drums.entries()) {
      if (random.next() > charge + 0.2) continue;
      const end = charge > 0.75 || index === 0 ? heart : drums[index - 1];
      let from: Vec3 = drum;
      for (let stretch = 1; stretch <= ARC.stretches; stretch++) {
        const { x, y, z } = pointBetween(drum, end, stretch / ARC.stretches);
        const to = stretch < ARC.stretches ? vec3(x + stray(), y + stray(), z + stray()) : end;
        this.addBeam(from, to, ARC.width, 1);
        from = to;
      }
    }
  }
}
