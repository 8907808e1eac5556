import { type Camera, Group, type Object3D, type Texture } from 'three';
import { MONSTER_KINDS, type MonsterKind, MONSTERS } from '#shared/content/monsters.ts';
import { clamp } from '#shared/core/math.ts';
import {
  type DrawnMonsters,
  DYING_SECONDS,
  MONSTER_SLOTS,
  MonsterState,
  Mood,
  isAlive,
} from '#shared/net/monster-columns.ts';
import { disposeMeshes } from '#client/art/kit/dispose.ts';
import { Instances } from '#client/art/kit/instances.ts';
import { BLOB_RANGE, createContactBlobs } from '#client/art/monsters/contact-blob.ts';
import { MONSTER_LOOKS } from '#client/art/monsters/looks.ts';
import { Detail, DETAILS, MonsterBuilder } from '#client/art/monsters/monster-builder.ts';
import { MOTIONS } from '#client/art/monsters/monster-look.ts';
import { createMonsterMaterial, MONSTER_ATTRIBUTES } from '#client/art/monsters/monster-material.ts';
import { createMoodMarks } from '#client/art/monsters/mood-mark.ts';
import { bakeClips } from '#client/art/rig/bake.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { QUALITY, type Quality } from '#client/view/stage/quality.ts';
import { UNREFLECTED_LAYER } from '#client/view/stage/stage-uniforms.ts';
import { HordeMotion } from './horde-motion.ts';
import { HordeSight } from './horde-sight.ts';

/** How far away each model is used, in multiples of the monster's height. */
const NEAR_HEIGHTS = 15;
const MIDDLE_HEIGHTS = 34;
/** How many get the middle model: this many on any quality, and more for each near one. */
const MIDDLE_COUNT = { least: 60, perNear: 4 } as const;
const FLASH_SECONDS = 0.16;
/** The share of its dying after which a body starts to burn away. */
const BURN_FROM = 0.5;
const SIZE = { least: 0.92, spread: 0.16, perTier: 0.025 } as const;
const MARKS = { most: 64, radius: 0.36, heights: 1.12 } as const;

/** One kind of monster, with a batch for each level of detail. */
interface Troop {
  readonly batches: readonly Instances[];
  readonly bakedBones: Texture;
  readonly height: number;
  readonly shadowRadius: number;
}

function createTroop(atmosphere: Atmosphere, kind: MonsterKind): Troop {
  const look = MONSTER_LOOKS[kind];
  const bakedBones = bakeClips(
    look.body,
    look.stance,
    MOTIONS.map((motion) => look.clips[motion]),
  );
  const material = createMonsterMaterial(atmosphere, bakedBones);
  const batches = DETAILS.map((detail) => {
    const builder = new MonsterBuilder(detail);
    look.draw(builder);
    const batch = new Instances(builder.toIndexedGeometry(), material, MONSTER_ATTRIBUTES, MONSTER_SLOTS);
    batch.mesh.name = `${kind} ${detail}`;
    batch.mesh.receiveShadow = true;
    return batch;
  });
  return { batches, bakedBones, height: MONSTERS[kind].height, shadowRadius: look.shadowRadius };
}

function burntAfter(dyingSeconds: number): number {
  return clamp((dyingSeconds / DYING_SECONDS - BURN_FROM) / (1 - BURN_FROM), 0, 1);
}

function show(instances: Instances, count: number): void {
  instances.count = count;
  instances.touch(0, count);
}

/** Draws the whole horde in a draw for each kind and level of detail, one for their shadows and one for their moods. */
export class HordeView {
  readonly root: Object3D = new Group();
  private readonly troops: readonly Troop[];
  private readonly batches: readonly Instances[];
  private readonly blobs = createContactBlobs(MONSTER_SLOTS);
  private readonly marks = createMoodMarks(MARKS.most);
  private readonly sight = new HordeSight();
  private readonly motion = new HordeMotion();
  /** By slot, an index into `batches`. */
  private readonly batchOf = new Uint8Array(MONSTER_SLOTS);
  /** By batch. */
  private readonly filled = new Uint16Array(MONSTER_KINDS.length * DETAILS.length);
  private nearCount = QUALITY.high.nearMonsters;

  constructor(atmosphere: Atmosphere) {
    this.troops = MONSTER_KINDS.map((kind) => createTroop(atmosphere, kind));
    this.batches = this.troops.flatMap((troop) => troop.batches);
    this.blobs.mesh.layers.set(UNREFLECTED_LAYER);
    this.marks.mesh.layers.set(UNREFLECTED_LAYER);
    this.root.add(...this.batches.map((batch) => batch.mesh), this.blobs.mesh, this.marks.mesh);
  }

  setQuality(quality: Quality): void {
    this.nearCount = QUALITY[quality].nearMonsters;
  }

  update(monsters: DrawnMonsters, camera: Camera, seconds: number): void {
    const { sight, batches, filled } = this;
    sight.look(monsters, camera);
    this.motion.advance(monsters, sight.order, sight.count, seconds);
    filled.fill(0);
    this.chooseBatches(monsters);
    this.writeMonsters(monsters);
    for (let index = 0; index < batches.length; index++) show(batches[index], filled[index]);
    show(this.blobs, this.writeBlobs(monsters));
    show(this.marks, this.writeMarks(monsters));
  }

  dispose(): void {
    disposeMeshes(this.root);
    for (const troop of this.troops) troop.bakedBones.dispose();
  }

  /** The nearest take the finer models, while they last. */
  private chooseBatches({ kind }: DrawnMonsters): void {
    const { troops, batchOf } = this;
    const { order, count, ranges } = this.sight;
    let nearLeft = this.nearCount;
    let middleLeft = MIDDLE_COUNT.least + MIDDLE_COUNT.perNear * nearLeft;
    for (let index = 0; index < count; index++) {
      const slot = order[index];
      const heights = ranges[slot] / troops[kind[slot]].height;
      let detail: Detail = Detail.Far;
      if (heights < NEAR_HEIGHTS && nearLeft-- > 0) detail = Detail.Near;
      else if (heights < MIDDLE_HEIGHTS && middleLeft-- > 0) detail = Detail.Middle;
      batchOf[slot] = kind[slot] * DETAILS.length + detail;
    }
  }

  /** In the order of `MONSTER_ATTRIBUTES`. */
  private writeMonsters({ x, y, z, yaw, tier, state, stateAge, hitAge }: DrawnMonsters): void {
    const { batches, batchOf, filled } = this;
    const { order, count } = this.sight;
    const { row, fadingRow, fade, quirk } = this.motion;
    for (let index = 0; index < count; index++) {
      const slot = order[index];
      const { data, stride } = batches[batchOf[slot]];
      const at = filled[batchOf[slot]]++ * stride;
      data[at] = x[slot];
      data[at + 1] = y[slot];
      data[at + 2] = z[slot];
      data[at + 3] = yaw[slot];
      data[at + 4] = row[slot];
      data[at + 5] = fadingRow[slot];
      data[at + 6] = fade[slot];
      data[at + 7] = SIZE.least + SIZE.spread * quirk[slot] + SIZE.perTier * tier[slot];
      data[at + 8] = hitAge[slot] < FLASH_SECONDS ? 1 - hitAge[slot] / FLASH_SECONDS : 0;
      data[at + 9] = tier[slot];
      data[at + 10] = quirk[slot];
      data[at + 11] = state[slot] === MonsterState.Dying ? burntAfter(stateAge[slot]) : 0;
    }
  }

  /** Returns how many it wrote. */
  private writeBlobs({ x, y, z, kind, state, stateAge }: DrawnMonsters): number {
    const { order, count, ranges } = this.sight;
    const { data, stride } = this.blobs;
    let written = 0;
    for (let index = 0; index < count && ranges[order[index]] < BLOB_RANGE; index++) {
      const slot = order[index];
      if (state[slot] === MonsterState.Leap) continue;
      const at = written++ * stride;
      const burnt = state[slot] === MonsterState.Dying ? burntAfter(stateAge[slot]) : 0;
      data[at] = x[slot];
      data[at + 1] = y[slot];
      data[at + 2] = z[slot];
      data[at + 3] = this.troops[kind[slot]].shadowRadius * (1 - burnt);
    }
    return written;
  }

  /** Returns how many it wrote. */
  private writeMarks({ x, y, z, kind, state, mood, moodAge }: DrawnMonsters): number {
    const { order, count } = this.sight;
    const { data, stride, capacity } = this.marks;
    let written = 0;
    for (let index = 0; index < count && written < capacity; index++) {
      const slot = order[index];
      if ((mood[slot] !== Mood.Wary && mood[slot] !== Mood.Alarmed) || !isAlive(state[slot])) continue;
      const at = written++ * stride;
      data[at] = x[slot];
      data[at + 1] = y[slot] + this.troops[kind[slot]].height * MARKS.heights;
      data[at + 2] = z[slot];
      data[at + 3] = MARKS.radius;
      data[at + 4] = Number(mood[slot] === Mood.Alarmed);
      data[at + 5] = Math.max(0, moodAge[slot]);
    }
    return written;
  }
}
