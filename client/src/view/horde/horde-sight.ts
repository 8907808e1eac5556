import { type Camera, Frustum, Matrix4, Vector3 } from 'three';
import { ALL_MONSTERS } from '#shared/content/monsters.ts';
import {
  definitionIndex,
  MONSTER_SLOTS,
  type MonsterColumns,
  MonsterState,
  Mood,
} from '#shared/net/monster-columns.ts';

const BANDS_PER_METRE = 2;
const BANDS = 256;
/** A sphere this many times a monster's height, about its feet, holds it with its arms up or lying dead. */
const REACH_PER_HEIGHT = 1.6;
/** Wings reach this much further. */
const WINGS = 1.6;
const REACHES = Float32Array.from(ALL_MONSTERS, ({ height, flies }) => height * REACH_PER_HEIGHT * (flies ? WINGS : 1));

/** Finds the monsters that a camera can see, and lists them nearest first by a counting sort. */
export class HordeSight {
  /** Slots; the first `count` are meaningful. */
  readonly order: Uint16Array = new Uint16Array(MONSTER_SLOTS);
  /** Metres from the camera, by slot. */
  readonly ranges: Float32Array = new Float32Array(MONSTER_SLOTS);
  count = 0;
  private readonly seen = new Uint16Array(MONSTER_SLOTS);
  private readonly bands = new Uint8Array(MONSTER_SLOTS);
  private readonly bandStarts = new Uint16Array(BANDS + 1);
  private readonly frustum = new Frustum();
  private readonly projection = new Matrix4();
  private readonly eye = new Vector3();
  /** The frustum's four sides, flattened. They meet at the eye, so they also rule out what lies behind it. */
  private readonly sides = new Float64Array(16);

  look(monsters: MonsterColumns, camera: Camera): void {
    this.aim(camera);
    this.gather(monsters);
    this.sort();
  }

  private aim(camera: Camera): void {
    camera.updateMatrixWorld();
    this.eye.setFromMatrixPosition(camera.matrixWorld);
    this.frustum.setFromProjectionMatrix(
      this.projection.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
    for (let side = 0; side < 4; side++) {
      const { normal, constant } = this.frustum.planes[side];
      normal.toArray(this.sides, side * 4);
      this.sides[side * 4 + 3] = constant;
    }
  }

  private gather(monsters: MonsterColumns): void {
    const { extent, state, mood, x: xs, y: ys, z: zs } = monsters;
    const { sides, eye, seen, bands, bandStarts, ranges } = this;
    let count = 0;
    bandStarts.fill(0);
    for (let slot = 0; slot < extent; slot++) {
      if (state[slot] === MonsterState.Free || mood[slot] === Mood.Dormant) continue;
      const x = xs[slot];
      const y = ys[slot];
      const z = zs[slot];
      const limit = -REACHES[definitionIndex(monsters, slot)];
      let at = 0;
      while (at < 16 && sides[at] * x + sides[at + 1] * y + sides[at + 2] * z + sides[at + 3] > limit) at += 4;
      if (at < 16) continue;
      const range = Math.sqrt((x - eye.x) ** 2 + (y - eye.y) ** 2 + (z - eye.z) ** 2);
      const band = Math.min(BANDS - 1, (range * BANDS_PER_METRE) | 0);
      ranges[slot] = range;
      bands[count] = band;
      bandStarts[band + 1]++;
      seen[count++] = slot;
    }
    this.count = count;
  }

  private sort(): void {
    const { seen, bands, bandStarts, order, count } = this;
    for (let band = 1; band < BANDS; band++) bandStarts[band] += bandStarts[band - 1];
    for (let index = 0; index < count; index++) order[bandStarts[bands[index]]++] = seen[index];
  }
}
