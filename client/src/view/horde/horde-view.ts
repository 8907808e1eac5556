import { type Camera, Group, type Object3D, type Texture } from 'three';
import { MONSTER_KINDS } from '#shared/content/monsters.ts';
import { clamp } from '#shared/core/math.ts';
import {
  definitionIndex,
  type DrawnMonsters,
  DYING_SECONDS,
  MONSTER_SLOTS,
  MonsterState,
} from '#shared/net/monster-columns.ts';
import { createBlankSlice } from '#client/art/kit/blank-slice.ts';
import { disposeMeshes } from '#client/art/kit/dispose.ts';
import { Instances } from '#client/art/kit/instances.ts';
import { BLOB_RANGE, createContactBlobs } from '#client/art/monsters/contact-blob.ts';
import { MONSTER_LOOKS } from '#client/art/monsters/looks.ts';
import { Detail, MonsterBuilder } from '#client/art/monsters/monster-builder.ts';
import { createMonsterMaterial, ELITE_BIT, MONSTER_ATTRIBUTES } from '#client/art/monsters/monster-material.ts';
import { packModels, type Span } from '#client/art/pieces/model-atlas.ts';
import { bakeClips } from '#client/art/rig/bake.ts';
import { BONE_COUNT } from '#client/art/rig/biped.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { QUALITY, type Quality } from '#client/view/stage/quality.ts';
import { UNREFLECTED_LAYER } from '#client/view/stage/stage-uniforms.ts';
import { HordeMarks } from './horde-marks.ts';
import { HordeMotion } from './horde-motion.ts';
import { HordeSight } from './horde-sight.ts';
import { performerOf, type Role, ROLES } from './roles.ts';

/** How far away each model is used, in multiples of the monster's height; the small count as this tall. */
const HEIGHTS = { near: 15, middle: 34, leastMetres: 1.4 } as const;
/** How many get the middle model: this many on any quality, and more for each near one. */
const MIDDLE_COUNT = { least: 60, perNear: 3 } as const;
/**
 * Every instance of the close batch draws this many vertices, so a model takes as many instances as it needs.
 * Larger slices mean fewer to write and upload, and more empty triangles at the end of each model.
 */
const SLICE_VERTICES = 384 * 3;
const FLASH_SECONDS = 0.16;
/** The share of its dying after which a body starts to burn away. */
const BURN_FROM = 0.5;
const SIZE = { least: 0.92, spread: 0.16, perTier: 0.025 } as const;

function buildEveryKind(detail: Detail): MonsterBuilder[] {
  return MONSTER_KINDS.map((kind, index) => {
    const builder = new MonsterBuilder(detail, index * BONE_COUNT);
    MONSTER_LOOKS[kind].draw(builder);
    return builder;
  });
}

function middleCountFor(nearCount: number): number {
  return MIDDLE_COUNT.least + MIDDLE_COUNT.perNear * nearCount;
}

function mostSlices(spans: readonly Span[]): number {
  return Math.ceil(Math.max(...spans.map(({ first, end }) => end - first)) / SLICE_VERTICES);
}

function burntOf({ state, stateAge }: DrawnMonsters, slot: number): number {
  if (state[slot] !== MonsterState.Dying) return 0;
  return clamp((stateAge[slot] / DYING_SECONDS - BURN_FROM) / (1 - BURN_FROM), 0, 1);
}

function woundUpOf({ state, stateAge, strike }: DrawnMonsters, slot: number, { definition }: Role): number {
  if (state[slot] !== MonsterState.WindUp) return 0;
  return Math.min(1, stateAge[slot] / definition.strikes[strike[slot]].windUpSeconds);
}

function show(instances: Instances, count: number): void {
  instances.count = count;
  instances.touch(0, count);
  // Three.js would set up an empty batch's material all the same.
  instances.mesh.visible = count > 0;
}

/**
 * Draws the whole horde. The few that are close, of every kind, share one draw that pulls their vertices from an atlas.
 * The many that are far have a draw for each kind, where shared vertices matter more. Shadows and marks have one each.
 */
export class HordeView {
  readonly root: Object3D = new Group();
  private readonly close: Instances;
  /** By detail, and then kind. */
  private readonly spans: readonly (readonly Span[])[];
  /** By kind. */
  private readonly far: readonly Instances[];
  private readonly textures: readonly Texture[];
  private readonly blobs = createContactBlobs(MONSTER_SLOTS);
  private readonly marks = new HordeMarks();
  private readonly sight = new HordeSight();
  private readonly motion = new HordeMotion();
  private nearCount = QUALITY.high.nearMonsters;

  constructor(atmosphere: Atmosphere) {
    const bakedBones = bakeClips(MONSTER_KINDS.map(performerOf));
    const models = [Detail.Near, Detail.Middle].flatMap((detail) => buildEveryKind(detail));
    const { texture, spans } = packModels(models.map((model) => model.toGeometry()));
    const [near, middle] = [spans.slice(0, MONSTER_KINDS.length), spans.slice(MONSTER_KINDS.length)];
    const slices = this.nearCount * mostSlices(near) + middleCountFor(this.nearCount) * mostSlices(middle);
    const pulled = createMonsterMaterial(atmosphere, bakedBones, texture);
    const plain = createMonsterMaterial(atmosphere, bakedBones);
    this.spans = [near, middle];
    this.textures = [bakedBones, texture];
    this.close = new Instances(createBlankSlice(SLICE_VERTICES), pulled, MONSTER_ATTRIBUTES, slices);
    this.far = buildEveryKind(Detail.Far).map(
      (model) => new Instances(model.toIndexedGeometry(), plain, MONSTER_ATTRIBUTES, MONSTER_SLOTS),
    );
    for (const [index, { mesh }] of [this.close, ...this.far].entries()) {
      mesh.name = index === 0 ? 'close monsters' : `far ${MONSTER_KINDS[index - 1]}`;
      mesh.receiveShadow = true;
      this.root.add(mesh);
    }
    for (const { mesh } of [this.blobs, this.marks.instances]) {
      mesh.layers.set(UNREFLECTED_LAYER);
      this.root.add(mesh);
    }
  }

  setQuality(quality: Quality): void {
    this.nearCount = QUALITY[quality].nearMonsters;
  }

  update(monsters: DrawnMonsters, camera: Camera, seconds: number): void {
    const { sight, close, far, marks } = this;
    sight.look(monsters, camera);
    this.motion.advance(monsters, sight.order, sight.count, seconds);
    close.count = 0;
    for (const batch of far) batch.count = 0;
    this.writeMonsters(monsters);
    show(close, close.count);
    for (const batch of far) show(batch, batch.count);
    show(this.blobs, this.writeBlobs(monsters));
    show(marks.instances, marks.write(monsters, sight, seconds));
  }

  dispose(): void {
    disposeMeshes(this.root);
    for (const texture of this.textures) texture.dispose();
  }

  /** The nearest take the finer models, while they last. */
  private writeMonsters(monsters: DrawnMonsters): void {
    const { order, count, ranges } = this.sight;
    let nearLeft = this.nearCount;
    let middleLeft = middleCountFor(nearLeft);
    for (let index = 0; index < count; index++) {
      const slot = order[index];
      const kind = monsters.kind[slot];
      const role = ROLES[definitionIndex(monsters, slot)];
      const heights = ranges[slot] / Math.max(role.definition.height, HEIGHTS.leastMetres);
      let span: Span | undefined;
      if (heights < HEIGHTS.near && nearLeft-- > 0) span = this.spans[Detail.Near][kind];
      else if (heights < HEIGHTS.middle && middleLeft-- > 0) span = this.spans[Detail.Middle][kind];
      this.writeMonster(span ? this.close : this.far[kind], monsters, slot, role);
      if (span) this.slice(span);
    }
  }

  /** In the order of `MONSTER_ATTRIBUTES`. */
  private writeMonster(batch: Instances, monsters: DrawnMonsters, slot: number, role: Role): void {
    const { row, fadingRow, fade, quirk } = this.motion;
    const { tier, hitAge } = monsters;
    const { data } = batch;
    const at = batch.count++ * batch.stride;
    const afflictions = monsters.state[slot] === MonsterState.Dying ? 0 : monsters.afflictions[slot];
    data[at] = monsters.x[slot];
    data[at + 1] = monsters.y[slot];
    data[at + 2] = monsters.z[slot];
    data[at + 3] = monsters.yaw[slot];
    data[at + 4] = row[slot];
    data[at + 5] = fadingRow[slot];
    data[at + 6] = fade[slot];
    data[at + 7] = (SIZE.least + SIZE.spread * quirk[slot] + SIZE.perTier * tier[slot]) * role.size;
    data[at + 8] = hitAge[slot] < FLASH_SECONDS ? 1 - hitAge[slot] / FLASH_SECONDS : 0;
    data[at + 9] = tier[slot];
    data[at + 10] = quirk[slot];
    data[at + 11] = burntOf(monsters, slot);
    data[at + 12] = woundUpOf(monsters, slot, role);
    data[at + 13] = afflictions | (monsters.elite[slot] > 0 ? ELITE_BIT : 0);
  }

  /** Makes the close batch's last instance into one for each slice of a model. */
  private slice({ first, end }: Span): void {
    const { close } = this;
    const { data, stride } = close;
    const source = --close.count * stride;
    for (let vertex = first; vertex < end; vertex += SLICE_VERTICES) {
      const at = close.count++ * stride;
      for (let field = 0; field < stride - 2; field++) data[at + field] = data[source + field];
      data[at + stride - 2] = vertex;
      data[at + stride - 1] = end - 1;
    }
  }

  /** Returns how many it wrote. */
  private writeBlobs(monsters: DrawnMonsters): number {
    const { order, count, ranges } = this.sight;
    const { data, stride } = this.blobs;
    let written = 0;
    for (let index = 0; index < count && ranges[order[index]] < BLOB_RANGE; index++) {
      const slot = order[index];
      const { look, size } = ROLES[definitionIndex(monsters, slot)];
      if (monsters.state[slot] === MonsterState.Leap || look.shadowRadius === 0) continue;
      const at = written++ * stride;
      data[at] = monsters.x[slot];
      data[at + 1] = monsters.y[slot];
      data[at + 2] = monsters.z[slot];
      data[at + 3] = look.shadowRadius * size * (1 - burntOf(monsters, slot));
    }
    return written;
  }
}
