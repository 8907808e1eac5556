import type { Object3D, PerspectiveCamera } from 'three';
import { MONSTER_KINDS } from '#shared/content/monsters.ts';
import { type DrawnMonsters, MONSTER_SLOTS } from '#shared/net/monster-columns.ts';
import type { Instances } from '#client/art/kit/instances.ts';
import { BLOB_RANGE, createContactBlobs } from '#client/art/monsters/contact-blob.ts';
import { Detail } from '#client/art/monsters/monster-builder.ts';
import { MONSTER_ATTRIBUTES } from '#client/art/monsters/monster-packing.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { QUALITY, type Quality } from '#client/view/stage/quality.ts';
import { UNREFLECTED_LAYER } from '#client/view/stage/stage-uniforms.ts';
import { HordeBatches } from './horde-batches.ts';
import { HordeMarks } from './horde-marks.ts';
import { Entry, HordeRoster } from './horde-roster.ts';
import { HordeSight } from './horde-sight.ts';

/** How far away each model is used, in multiples of the monster's height. */
const HEIGHTS = { near: 15, middle: 34 } as const;
/** How many get the middle model: this many on any quality, and more for each near one. */
const MIDDLE_COUNT = { least: 60, perNear: 3 } as const;
const KINDS = MONSTER_KINDS.length;
const STRIDE = MONSTER_ATTRIBUTES.length * 4;

function middleCountFor(nearCount: number): number {
  return MIDDLE_COUNT.least + MIDDLE_COUNT.perNear * nearCount;
}

function show(instances: Instances, count: number): void {
  // Three.js would set up an empty batch's material all the same.
  instances.mesh.visible = count > 0;
  instances.count = count;
  instances.touch(0, count);
}

/** Draws the whole horde: its bodies in a few batches, and its shadows and its marks in one each. */
export class HordeView {
  readonly root: Object3D;
  private nearCount = QUALITY.high.nearMonsters;
  private readonly batches: HordeBatches;
  /** The far batch of each kind and then the close one, with the data of each and how much of it has been written. */
  private readonly bodies: readonly Instances[];
  private readonly datas: readonly Float32Array[];
  private readonly written = new Int32Array(KINDS + 1);
  private readonly blobs = createContactBlobs(MONSTER_SLOTS);
  private readonly marks = new HordeMarks();
  private readonly markedSlots = new Uint16Array(MONSTER_SLOTS);
  private readonly sight = new HordeSight();
  private readonly roster = new HordeRoster();

  constructor(atmosphere: Atmosphere) {
    this.batches = new HordeBatches(atmosphere, this.nearCount + middleCountFor(this.nearCount));
    this.bodies = [...this.batches.far, this.batches.close];
    this.datas = this.bodies.map(({ data }) => data);
    this.root = this.batches.root;
    for (const { mesh } of [this.blobs, this.marks.instances]) {
      mesh.layers.set(UNREFLECTED_LAYER);
      this.root.add(mesh);
    }
    this.root.traverse((object) => (object.matrixAutoUpdate = object.matrixWorldAutoUpdate = false));
  }

  setQuality(quality: Quality): void {
    this.nearCount = QUALITY[quality].nearMonsters;
  }

  update(monsters: DrawnMonsters, camera: PerspectiveCamera, seconds: number): void {
    const { sight, bodies, written, marks } = this;
    sight.look(monsters, camera);
    this.roster.update(monsters, sight, seconds);
    const marked = this.write(monsters);
    for (let batch = 0; batch < bodies.length; batch++) {
      show(bodies[batch], written[batch] / STRIDE);
      written[batch] = 0;
    }
    show(marks.instances, marks.write(monsters, this.markedSlots, marked, sight.ranges, seconds));
  }

  dispose(): void {
    this.batches.dispose();
  }

  /**
   * Writes each body in sight and its shadow, and returns how many it listed for marks. The nearest take the finer models,
   * while they last. It is one loop because reading the columns again would cost as much as all the rest.
   */
  private write({ x: xs, y: ys, z: zs, yaw: yaws, kind, stateAge }: DrawnMonsters): number {
    const { datas, written, markedSlots } = this;
    const { order, count, ranges } = this.sight;
    const { entries } = this.roster;
    const { firstSlices } = this.batches;
    const spots = this.blobs.data;
    let nearLeft = this.nearCount;
    let middleLeft = middleCountFor(nearLeft);
    let spot = 0;
    let marked = 0;
    for (let index = 0; index < count; index++) {
      const slot = order[index];
      const entry = slot * Entry.size;
      const height = entries[entry + Entry.height];
      if (height === 0) continue;
      const range = ranges[slot];
      let batch = kind[slot];
      let model = -1;
      if (range < HEIGHTS.near * height && nearLeft-- > 0) model = Detail.Near * KINDS + batch;
      else if (range < HEIGHTS.middle * height && middleLeft-- > 0) model = Detail.Middle * KINDS + batch;
      let slice = 0;
      let last = 0;
      if (model >= 0) {
        batch = KINDS;
        slice = firstSlices[model] + 1;
        last = firstSlices[model + 1];
      }
      const x = xs[slot];
      const y = ys[slot];
      const z = zs[slot];
      const data = datas[batch];
      let at = written[batch];
      do {
        data[at] = x;
        data[at + 1] = y;
        data[at + 2] = z;
        data[at + 3] = yaws[slot];
        data[at + 4] = entries[entry + Entry.phase] + entries[entry + Entry.rate] * stateAge[slot];
        data[at + 5] = entries[entry + Entry.playing];
        data[at + 6] = entries[entry + Entry.showing];
        data[at + 7] = entries[entry + Entry.build] + slice;
        at += STRIDE;
      } while (slice++ < last);
      written[batch] = at;
      if (entries[entry + Entry.marked] > 0) markedSlots[marked++] = slot;
      if (range >= BLOB_RANGE || entries[entry + Entry.shadowRadius] === 0) continue;
      spots[spot] = x;
      spots[spot + 1] = y;
      spots[spot + 2] = z;
      spots[spot + 3] = entries[entry + Entry.shadowRadius];
      spot += 4;
    }
    show(this.blobs, spot / 4);
    return marked;
  }
}
