import { Color, DataTexture, FloatType, Matrix4, type Mesh, RGBAFormat } from 'three';
import { SEAT_COLOURS } from '#shared/content/hero.ts';
import { disposeMeshes } from '#client/art/kit/dispose.ts';
import { Instances } from '#client/art/kit/instances.ts';
import { NINJA_BONE_COUNT } from '#client/art/ninja/ninja-body.ts';
import { createNinjaMaterial, createNinjaShadowMaterial, NINJA_ATTRIBUTES } from '#client/art/ninja/ninja-material.ts';
import { buildNinja, ninjaBoneInverses } from '#client/art/ninja/ninja-model.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import type { HeroFigure } from './hero-figure.ts';

const SEATS = SEAT_COLOURS.length;
const DYES = SEAT_COLOURS.map((colour) => new Color(colour));
const INVERSES = ninjaBoneInverses();

const carrying = new Matrix4();

/** Every ninja in one draw. */
export class HeroBatch {
  readonly mesh: Mesh;
  private readonly matrices = new Float32Array(SEATS * NINJA_BONE_COUNT * 16);
  private readonly bones = new DataTexture(this.matrices, NINJA_BONE_COUNT * 4, SEATS, RGBAFormat, FloatType);
  private readonly instances: Instances;
  /** By instance. */
  private readonly seats: number[] = [];

  constructor(atmosphere: Atmosphere) {
    const material = createNinjaMaterial(atmosphere, this.bones);
    this.instances = new Instances(buildNinja(), material, NINJA_ATTRIBUTES, SEATS);
    this.mesh = this.instances.mesh;
    this.mesh.customDepthMaterial = createNinjaShadowMaterial(this.bones);
    this.mesh.castShadow = this.mesh.receiveShadow = true;
  }

  show(seat: number, { posed, hurt, solidity, cursed }: HeroFigure): void {
    const { instances, seats } = this;
    const { r, g, b } = DYES[seat];
    if (!seats.includes(seat)) instances.count = seats.push(seat);
    instances.data.set([r, g, b, seat, hurt, solidity, cursed], seats.indexOf(seat) * instances.stride);
    instances.touch(0, seats.length);
    for (let bone = 0; bone < NINJA_BONE_COUNT; bone++) {
      carrying.multiplyMatrices(posed[bone], INVERSES[bone]);
      carrying.toArray(this.matrices, (seat * NINJA_BONE_COUNT + bone) * 16);
    }
    this.bones.needsUpdate = true;
  }

  hide(seat: number): void {
    const { instances, seats } = this;
    const index = seats.indexOf(seat);
    if (index < 0) return;
    seats.splice(index, 1);
    instances.data.copyWithin(index * instances.stride, (index + 1) * instances.stride);
    instances.count = seats.length;
    instances.touch(0, seats.length);
  }

  dispose(): void {
    disposeMeshes(this.mesh);
    this.bones.dispose();
  }
}
