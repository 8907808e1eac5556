import { type Camera, Group, type Object3D, type Texture } from 'three';
import { MONSTER_KINDS, type MonsterKind, MONSTERS } from '#shared/content/monsters.ts';
import { type DrawnMonsters, DYING_SECONDS, MONSTER_SLOTS, MonsterState } from '#shared/net/monster-columns.ts';
import { disposeMeshes } from '#client/art/kit/dispose.ts';
import { Instances } from '#client/art/kit/instances.ts';
import { BLOB_RANGE, createContactBlobs } from '#client/art/monsters/contact-blob.ts';
import { MONSTER_LOOKS } from '#client/art/monsters/looks.ts';
import { Detail, DETAILS, MonsterBuilder } from '#client/art/monsters/monster-builder.ts';
import { MOTIONS } from '#client/art/monsters/monster-look.ts';
import { createMonsterMaterial, MONSTER_ATTRIBUTES } from '#client/art/monsters/monster-material.ts';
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

/** Draws the whole horde in a draw for each kind and level of detail, and one for their shadows. */
export class HordeView {
  readonly root: Object3D = new Group();
  private readonly troops: readonly Troop[];
  private readonly batches: readonly Instances[];
  private readonly blobs = createContactBlobs(MONSTER_SLOTS);
  private readonly sight = new HordeSight();
  private readonly motion = new HordeMotion();
  private nearCount = QUALITY.high.nearMonsters;

  constructor(atmosphere: Atmosphere) {
    this.troops = MONSTER_KINDS.map((kind) => createTroop(atmosphere, kind));
    this.batches = [...this.troops.flatMap((troop) => troop.batches), this.blobs];
    this.blobs.mesh.layers.set(UNREFLECTED_LAYER);
    this.root.add(...this.batches.map((batch) => batch.mesh));
  }

  setQuality(quality: Quality): void {
    this.nearCount = QUALITY[quality].nearMonsters;
  }

  update(monsters: DrawnMonsters, camera: Camera, seconds: number): void {
    const { sight, batches } = this;
    sight.look(monsters, camera);
    this.motion.advance(monsters, sight.order, sight.count, seconds);
    for (const batch of batches) batch.count = 0;
    let nearLeft = this.nearCount;
    let middleLeft = MIDDLE_COUNT.least + MIDDLE_COUNT.perNear * nearLeft;
    for (let index = 0; index < sight.count; index++) {
      const slot = sight.order[index];
      const troop = this.troops[monsters.kind[slot]];
      const heights = sight.ranges[slot] / troop.height;
      let detail: Detail = Detail.Far;
      if (heights < NEAR_HEIGHTS && nearLeft-- > 0) detail = Detail.Near;
      else if (heights < MIDDLE_HEIGHTS && middleLeft-- > 0) detail = Detail.Middle;
      this.addMonster(monsters, slot, troop, troop.batches[detail]);
    }
    for (const batch of batches) batch.touch(0, batch.count);
  }

  dispose(): void {
    disposeMeshes(this.root);
    for (const troop of this.troops) troop.bakedBones.dispose();
  }

  private addMonster(monsters: DrawnMonsters, slot: number, troop: Troop, batch: Instances): void {
    const { motion, blobs } = this;
    const state = monsters.state[slot];
    const dying = state === MonsterState.Dying ? monsters.stateAge[slot] / DYING_SECONDS : 0;
    const burnt = Math.max(0, Math.min(1, (dying - BURN_FROM) / (1 - BURN_FROM)));
    const { data } = batch;
    const at = batch.count++ * batch.stride;
    data[at] = monsters.x[slot];
    data[at + 1] = monsters.y[slot];
    data[at + 2] = monsters.z[slot];
    data[at + 3] = monsters.yaw[slot];
    data[at + 4] = motion.row[slot];
    data[at + 5] = motion.fadingRow[slot];
    data[at + 6] = motion.fade[slot];
    data[at + 7] = SIZE.least + SIZE.spread * motion.quirk[slot] + SIZE.perTier * monsters.tier[slot];
    data[at + 8] = Math.max(0, Math.min(1, 1 - monsters.hitAge[slot] / FLASH_SECONDS));
    data[at + 9] = monsters.tier[slot];
    data[at + 10] = motion.quirk[slot];
    data[at + 11] = burnt;
    if (state === MonsterState.Leap || this.sight.ranges[slot] > BLOB_RANGE) return;
    const spot = blobs.count++ * blobs.stride;
    blobs.data[spot] = data[at];
    blobs.data[spot + 1] = data[at + 1];
    blobs.data[spot + 2] = data[at + 2];
    blobs.data[spot + 3] = troop.shadowRadius * (1 - burnt);
  }
}
