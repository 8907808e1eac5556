import {
  Bone as SkinBone,
  type BufferGeometry,
  DetachedBindMode,
  Matrix4,
  Skeleton,
  SkinnedMesh,
  Sphere,
  Vector3,
} from 'three';
import { HERO } from '#shared/content/hero.ts';
import { Weapon } from '#shared/content/weapons.ts';
import { easeShare, TAU, turnTowards, type Vec3, vec3 } from '#shared/core/math.ts';
import { VEINS_GLSL } from '#client/art/effects/curse.ts';
import type { Thing } from '#client/art/effects/things/things.ts';
import { matrixAlong } from '#client/art/kit/placement.ts';
import type { HeroMarker } from '#client/art/ninja/movement-clips.ts';
import { KATANA_BONES, NINJA_BODY, NINJA_BONE_COUNT, SEAL_BONE, SLUNG, TAILS } from '#client/art/ninja/ninja-body.ts';
import { ninjaBoneInverses } from '#client/art/ninja/ninja-model.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createWorldMaterial, type WorldHooks } from '#client/art/shading/world-material.ts';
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
const BOUNDS_RADIUS = 2.4;
const ON_THE_BACK = matrixAlong(SLUNG.mouth, SLUNG.tip, [1, 0, 0]);
const IN_THE_FIST = new Vector3(0, 0.06, 0);
const IN_THE_PALM = new Matrix4().makeTranslation(0, 0.17, 0).scale(new Vector3(0.7, 0.7, 0.7));
const HIDDEN = new Vector3(0.001, 0.001, 0.001);
/** The plates that circle a hero under Curse Armour. */
const SHARDS = { count: 5, radius: 0.66, height: 1.05, radiansPerSecond: 2.2, ease: 9 } as const;

/** Fading by dither keeps the ninja opaque, so that its own insides never show through. */
const HOOKS: WorldHooks = {
  vertexHeader: 'uniform float hurt;\nvarying vec3 vCloth;',
  vertex: 'vFlash = vec4(1.6, 0.22, 0.12, hurt * 0.32);\nvCloth = position + skinIndex.x * 0.37;',
  fragmentHeader: `uniform float solidity, cursed;\nvarying vec3 vCloth;\n${VEINS_GLSL}`,
  surface: 'if (fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) > solidity) discard;',
  // The fill that lifts indigo out of the night would make pale cloth bloom like a lamp.
  light: /* glsl */ `
    if (vGlow < 0.5) outgoingLight /= max(1.0, 0.3 + 0.9 * max(outgoingLight.r, max(outgoingLight.g, outgoingLight.b)));
    if (cursed > 0.01 && vGlow < 0.05) outgoingLight = mix(outgoingLight, veined(outgoingLight, vCloth * 7.0), cursed);
  `,
};

const facing = new Matrix4();
const placing = new Matrix4();
const FROM_CHEST = new Matrix4().makeTranslation(0, -HERO.chestHeight, 0);
const air = new Vector3();
const size = new Vector3();
const fist = new Vector3();
const carried = new Matrix4();

/** One ninja: a single skinned mesh whose bones are written in world space. */
export class HeroFigure {
  readonly mesh: SkinnedMesh;
  private readonly uniforms = { hurt: { value: 0 }, solidity: { value: 1 }, cursed: { value: 0 } };
  private readonly bones = Array.from({ length: NINJA_BONE_COUNT }, () => new Matrix4());
  private readonly bounds = new Sphere(new Vector3(), BOUNDS_RADIUS);
  private readonly passed: Marker<HeroMarker>[] = [];
  private readonly report: (marker: HeroMarker, at: Vec3) => void;
  private readonly tails: readonly ClothTail[];
  private animator: HeroAnimator;
  private seconds: number;
  private yaw: number | undefined;

  /** `phase` sets this figure's scarf apart from the others'. */
  constructor(
    atmosphere: Atmosphere,
    geometry: BufferGeometry,
    phase: number,
    report: (marker: HeroMarker, at: Vec3) => void,
  ) {
    const material = createWorldMaterial(atmosphere, { role: 'hero', hooks: { ...HOOKS, uniforms: this.uniforms } });
    this.mesh = new SkinnedMesh(geometry, material);
    this.mesh.bindMode = DetachedBindMode;
    this.mesh.bind(
      new Skeleton(
        this.bones.map(() => new SkinBone()),
        ninjaBoneInverses(),
      ),
      new Matrix4(),
    );
    this.mesh.boundingSphere = this.bounds;
    this.mesh.castShadow = this.mesh.receiveShadow = true;
    this.mesh.visible = false;
    this.report = report;
    this.seconds = phase;
    this.tails = TAILS.map((tail, index) => new ClothTail(tail, phase + index * 2));
    this.animator = this.createAnimator();
  }

  /** Hides it until its next update, and forgets what it was doing. */
  reset(): void {
    this.mesh.visible = false;
    this.uniforms.hurt.value = this.uniforms.cursed.value = 0;
    this.yaw = undefined;
    this.animator = this.createAnimator();
  }

  play(action: HeroAction): void {
    this.animator.play(action);
    if (action === 'hit') this.uniforms.hurt.value = 1;
  }

  hitStop(seconds: number): void {
    this.animator.fight.stop(seconds);
  }

  update(frame: HeroFrame, dt: number): void {
    const { bones, uniforms } = this;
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
    uniforms.solidity.value = frame.opacity;
    uniforms.hurt.value = Math.max(0, uniforms.hurt.value - dt / FLASH_SECONDS);
    uniforms.cursed.value += (Number(frame.armoured === true) - uniforms.cursed.value) * easeShare(SHARDS.ease, dt);
    this.mesh.visible = true;
    for (const { name, bone } of this.passed) this.report(name, this.placeOf(bone));
    this.passed.length = 0;
  }

  /** Names what it has about it that is no part of its mesh, each with its place in the world. */
  showCarried({ x, y, z }: HeroFrame, show: (thing: Thing, place: Matrix4) => void): void {
    const { clawSize, holds } = this.animator.fight;
    const hand = this.mesh.skeleton.bones[LEFT.hand].matrixWorld;
    const cursed = this.uniforms.cursed.value;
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
    const { elements } = this.mesh.skeleton.bones[bone].matrixWorld;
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
    for (const [index, bone] of this.mesh.skeleton.bones.entries()) {
      const { elements } = bone.matrixWorld.copy(this.bones[index]);
      elements[12] += x;
      elements[13] += y;
      elements[14] += z;
    }
    this.bounds.center.set(x, y + HERO.height / 2, z);
  }
}
