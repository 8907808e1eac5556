import type { PerspectiveCamera } from 'three';
import { ALL_MONSTERS } from '#shared/content/monsters.ts';
import { definitionIndex, MONSTER_SLOTS, type MonsterColumns, MonsterState } from '#shared/net/monster-columns.ts';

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
  /** For each one seen, its band of range above its slot. */
  private readonly seen = new Int32Array(MONSTER_SLOTS);
  private readonly bandStarts = new Uint16Array(BANDS + 1);

  look(monsters: MonsterColumns, camera: PerspectiveCamera): void {
    camera.updateMatrixWorld();
    this.bandStarts.fill(0);
    this.gather(monsters, camera.matrixWorldInverse.elements, camera.projectionMatrix.elements);
    this.sort();
  }

  /** Tests only the four sides of the view. They meet at the eye, so they also rule out what lies behind it. */
  private gather(monsters: MonsterColumns, view: readonly number[], projection: readonly number[]): void {
    const { extent, state, x: xs, y: ys, z: zs } = monsters;
    const { seen, bandStarts, ranges } = this;
    const { 0: rightX, 4: rightY, 8: rightZ, 12: rightAtOrigin } = view;
    const { 1: upX, 5: upY, 9: upZ, 13: upAtOrigin } = view;
    const { 2: backX, 6: backY, 10: backZ, 14: backAtOrigin } = view;
    const { 0: zoomAcross, 5: zoomUp } = projection;
    let count = 0;
    for (let slot = 0; slot < extent; slot++) {
      if (state[slot] === MonsterState.Free) continue;
      const x = xs[slot];
      const y = ys[slot];
      const z = zs[slot];
      const right = rightX * x + rightY * y + rightZ * z + rightAtOrigin;
      const up = upX * x + upY * y + upZ * z + upAtOrigin;
      const back = backX * x + backY * y + backZ * z + backAtOrigin;
      const pastSide = Math.abs(right) * zoomAcross + back;
      const pastTop = Math.abs(up) * zoomUp + back;
      if (pastSide > 0 || pastTop > 0) {
        const reach = REACHES[definitionIndex(monsters, slot)];
        if (pastSide > reach * Math.sqrt(1 + zoomAcross * zoomAcross)) continue;
        if (pastTop > reach * Math.sqrt(1 + zoomUp * zoomUp)) continue;
      }
      const range = Math.sqrt(right * right + up * up + back * back);
      const band = Math.min(BANDS - 1, (range * BANDS_PER_METRE) | 0);
      ranges[slot] = range;
      bandStarts[band + 1]++;
      seen[count++] = (band << 16) | slot;
    }
    this.count = count;
  }

  private sort(): void {
    const { seen, bandStarts, order, count } = this;
    for (let band = 1; band < BANDS; band++) bandStarts[band] += bandStarts[band - 1];
    for (let index = 0; index < count; index++) order[bandStarts[seen[index] >> 16]++] = seen[index] & 0xffff;
  }
}
