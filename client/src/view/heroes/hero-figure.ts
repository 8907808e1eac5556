import { Matrix4, Vector3 } from 'three';
import { HERO } from '#shared/content/hero.ts';
import { Weapon } from '#shared/content/weapons.ts';
import { easeShare, TAU, turnTowards, type Vec3, vec3 } from '#shared/core/math.ts';
import type { Thing } from '#client/art/effects/things/things.ts';
import { matrixAlong } from '#client/art/kit/placement.ts';
import type { HeroMarker } from '#client/art/ninja/movement-clips.ts';
import { KATANA_BONES, NINJA_BODY, NINJA_BONE_COUNT, SEAL_BONE, SLUNG, TAILS } from '#client/art/ninja/ninja-body.ts';
import { Bone, BONE_COUNT, LEFT, RIGHT, solveBones } from '#client/art/rig/biped.ts';
import type { Marker } from '#client/art/rig/clip.ts';
import { ClothTail } from './cloth-tail.ts';
import { HeroAnimator } from './hero-animator.ts';
import type { HeroAction, HeroFrame } from './hero-frame.ts';

/** In the hero's own space, towards their left: it keeps the scarf out of the camera's line to the crosshair. */
const BREEZE = new Vector3(1.7, 0.2, -0.6);
/** On a fallen hero, the cloth falls too. */
const SLUMP = new Vector3(0.9, -1.2, -0.2);
/** The share of the hero's speed that the cloth feels. At the whole, it would trail straight at the camera. */
const HEADWIND = 0.6;
/** Radians a second. Faster than a hero steers, so it only takes the edge off an about-turn, as from a wall. */
const MAX_TURN_RATE = 22;
const FLASH_SECONDS = 0.22;
const SEAL_SPIN = 2.5;
const ON_THE_BACK = matrixAlong(SLUNG.mouth, SLUNG.tip, [1, 0, 0]);
const IN_THE_FIST = new Vector3(0, 0.06, 0);
const IN_THE_PALM = new Matrix4().makeTranslation(0, 0.17, 0).scale(new Vector3(0.7, 0.7, 0.7));
const HIDDEN = new Vector3(0.001, 0.001, 0.001);
/** The plates that circle a hero under Curse Armour. */
const SHARDS = { count: 5, radius: 0.66, height: 1.05, radiansPerSecond: 2.2, ease: 9 } as const;

const facing = new Matrix4();
const placing = new Matrix4();
const FROM_CHEST = new Matrix4().makeTranslation(0, -HERO.chestHeight, 0);
const air = new Vector3();
const size = new Vector3();
const fist = new Vector3();
const carried = new Matrix4();

/** How one ninja stands and looks. */
export class HeroFigure {
  /** Its bones, in world space. */
  readonly posed: readonly Matrix4[] = Array.from({ length: NINJA_BONE_COUNT }, () => new Matrix4());
  /** Each runs from 0 to 1. */
  hurt = 0;
  solidity = 1;
  cursed = 0;
  /** Relative to its feet. */
  private readonly bones = Array.from({ length: NINJA_BONE_COUNT }, () => new Matrix4());
  private readonly passed: Marker<HeroMarker>[] = [];
  private readonly report: (marker: HeroMarker, at: Vec3) => void;
  private readonly tails: readonly ClothTail[];
  private animator: HeroAnimator;
  private seconds: number;
  private yaw: number | undefined;

  /** `phase` sets this figure's scarf apart from the others'. */
  constructor(phase: number, report: (marker: HeroMarker, at: Vec3) => void) {
    this.report = report;
    this.seconds = phase;
    this.tails = TAILS.map((tail, index) => new ClothTail(tail, phase + index * 2));
    this.animator = this.createAnimator();
  }

  /** Forgets what it was doing. */
  reset(): void {
    this.hurt = this.cursed = 0;
    this.yaw = undefined;
    this.animator = this.createAnimator();
  }

  play(action: HeroAction): void {
    this.animator.play(action);
    if (action === 'hit') this.hurt = 1;
  }

  hitStop(seconds: number): void {
    this.animator.fight.stop(seconds);
  }

  update(frame: HeroFrame, dt: number): void {
    const { bones } = this;
    this.seconds += dt;
    this.yaw = turnTowards(this.yaw ?? frame.yaw, frame.yaw, MAX_TURN_RATE * dt);
    this.animator.update({ ...frame, yaw: this.yaw }, dt);
    solveBones(this.animator.pose, NINJA_BODY, bones);
    facing.makeRotationY(this.yaw);
    const { tumble, sink } = this.animator.fight;
    placing.makeRotationFromQuaternion(this.animator.tilt).multiply(carried.makeRotationFromQuaternion(tumble));
    placing.setPosition(0, HERO.chestHeight - sink, 0);
    placing.multiply(FROM_CHEST).premultiply(facing);
    for (let bone = 0; bone < BONE_COUNT; bone++) bones[bone].premultiply(placing);
    this.blowTails(frame, dt);
    this.spinSeal();
    this.placeKatana(frame);
    this.placeInWorld(frame);
    this.solidity = frame.opacity;
    this.hurt = Math.max(0, this.hurt - dt / FLASH_SECONDS);
    this.cursed += (Number(frame.armoured === true) - this.cursed) * easeShare(SHARDS.ease, dt);
    for (const { name, bone } of this.passed) this.report(name, this.placeOf(bone));
    this.passed.length = 0;
  }

  /** Names what it has about it that is no part of its mesh, each with its place in the world. */
  showCarried({ x, y, z }: HeroFrame, show: (thing: Thing, place: Matrix4) => void): void {
    const { clawSize, holds } = this.animator.fight;
    const hand = this.posed[LEFT.hand];
    const { cursed } = this;
    if (clawSize > 0.05) show('claw', carried.copy(hand).scale(size.setScalar(clawSize)));
    if (holds) show(holds, carried.multiplyMatrices(hand, IN_THE_PALM));
    for (let shard = 0; shard < SHARDS.count && cursed > 0.05; shard++) {
      const angle = this.seconds * SHARDS.radiansPerSecond + (shard / SHARDS.count) * TAU;
      const [radius, height] = [SHARDS.radius * (2 - cursed), SHARDS.height + 0.16 * Math.sin(angle * 2 + shard)];
      carried.makeRotationY(angle).scale(size.setScalar(cursed));
      show('shard', carried.setPosition(x + Math.sin(angle) * radius, y + height, z + Math.cos(angle) * radius));
    }
  }

  /** Where a bone is in the world. */
  placeOf(bone: number): Vec3 {
    const { elements } = this.posed[bone];
    return vec3(elements[12], elements[13], elements[14]);
  }

  private createAnimator(): HeroAnimator {
    return new HeroAnimator((marker) => this.passed.push(marker));
  }

  private spinSeal(): void {
    size.setScalar(Math.max(0.001, this.animator.pointing));
    const seal = this.bones[SEAL_BONE].makeRotationY(this.seconds * SEAL_SPIN).scale(size);
    seal.premultiply(this.bones[RIGHT.hand]);
  }

  private placeKatana({ weapon }: HeroFrame): void {
    const { bones } = this;
    const { isDrawn, hand, blade } = this.animator.sword;
    const scabbard = bones[KATANA_BONES.scabbard].multiplyMatrices(bones[Bone.Chest], ON_THE_BACK);
    if (weapon === Weapon.None) scabbard.scale(HIDDEN);
    const hilt = bones[KATANA_BONES.hilt].copy(scabbard);
    if (isDrawn) {
      fist.copy(IN_THE_FIST).applyMatrix4(bones[hand === 'leftHand' ? LEFT.hand : RIGHT.hand]);
      hilt.makeRotationFromQuaternion(blade).premultiply(placing).setPosition(fist);
    }
    bones[KATANA_BONES.blade].copy(hilt);
    if (!isDrawn) bones[KATANA_BONES.blade].scale(HIDDEN);
  }

  private blowTails({ vx, vy, vz, grounded, down }: HeroFrame, dt: number): void {
    const gust = 0.9 + 0.25 * Math.sin(this.seconds * 0.9) + 0.12 * Math.sin(this.seconds * 2.3);
    air
      .copy(down ? SLUMP : BREEZE)
      .applyMatrix4(facing)
      .multiplyScalar(gust);
    air.set(air.x - vx * HEADWIND, air.y - vy * HEADWIND, air.z - vz * HEADWIND);
    for (const tail of this.tails) tail.update(this.bones, air, grounded ? 0 : -Infinity, dt);
  }

  private placeInWorld({ x, y, z }: HeroFrame): void {
    for (const [index, bone] of this.posed.entries()) {
      const { elements } = bone.copy(this.bones[index]);
      elements[12] += x;
      elements[13] += y;
      elements[14] += z;
    }
  }
}
