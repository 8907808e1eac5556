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
import { turnTowards, type Vec3, vec3 } from '#shared/core/math.ts';
import type { HeroMarker } from '#client/art/ninja/movement-clips.ts';
import { NINJA_BODY, NINJA_BONE_COUNT, SEAL_BONE, TAILS } from '#client/art/ninja/ninja-body.ts';
import { ninjaBoneInverses } from '#client/art/ninja/ninja-model.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createWorldMaterial, type WorldHooks } from '#client/art/shading/world-material.ts';
import { BONE_COUNT, RIGHT, solveBones } from '#client/art/rig/biped.ts';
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
const BOUNDS_RADIUS = 2.2;

/** Fading by dither keeps the ninja opaque, so that its own insides never show through. */
const HOOKS: WorldHooks = {
  vertexHeader: 'uniform float hurt;',
  vertex: 'vFlash = vec4(1.6, 0.22, 0.12, hurt * 0.32);',
  fragmentHeader: 'uniform float solidity;',
  surface: 'if (fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715)))) > solidity) discard;',
  // The fill that lifts indigo out of the night would make pale cloth bloom like a lamp.
  light:
    'if (vGlow < 0.5) outgoingLight /= max(1.0, 0.3 + 0.9 * max(outgoingLight.r, max(outgoingLight.g, outgoingLight.b)));',
};

const facing = new Matrix4();
const placing = new Matrix4();
const FROM_CHEST = new Matrix4().makeTranslation(0, -HERO.chestHeight, 0);
const air = new Vector3();
const sealSize = new Vector3();

/** One ninja: a single skinned mesh whose bones are written in world space. */
export class HeroFigure {
  readonly mesh: SkinnedMesh;
  private readonly uniforms = { hurt: { value: 0 }, solidity: { value: 1 } };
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
    this.uniforms.hurt.value = 0;
    this.yaw = undefined;
    this.animator = this.createAnimator();
  }

  play(action: HeroAction): void {
    this.animator.play(action);
    if (action === 'hit') this.uniforms.hurt.value = 1;
  }

  update(frame: HeroFrame, dt: number): void {
    const { bones, uniforms } = this;
    this.seconds += dt;
    this.yaw = turnTowards(this.yaw ?? frame.yaw, frame.yaw, MAX_TURN_RATE * dt);
    this.animator.update({ ...frame, yaw: this.yaw }, dt);
    solveBones(this.animator.pose, NINJA_BODY, bones);
    facing.makeRotationY(this.yaw);
    placing.makeRotationFromQuaternion(this.animator.tilt).setPosition(0, HERO.chestHeight, 0);
    placing.multiply(FROM_CHEST).premultiply(facing);
    for (let bone = 0; bone < BONE_COUNT; bone++) bones[bone].premultiply(placing);
    this.blowTails(frame, dt);
    this.spinSeal();
    this.placeInWorld(frame);
    uniforms.solidity.value = frame.opacity;
    uniforms.hurt.value = Math.max(0, uniforms.hurt.value - dt / FLASH_SECONDS);
    this.mesh.visible = true;
    for (const { name, bone } of this.passed) this.report(name, this.placeOf(bone));
    this.passed.length = 0;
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
    const size = Math.max(0.001, this.animator.pointing);
    const seal = this.bones[SEAL_BONE].makeRotationY(this.seconds * SEAL_SPIN).scale(sealSize.setScalar(size));
    seal.premultiply(this.bones[RIGHT.hand]);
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
