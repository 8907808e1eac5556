import { MONSTER_SLOTS } from '#shared/net/monster-columns.ts';
import { createTracks, TICK, TRACK_SIZE, type Tracks, VX, VY, VZ, X, Y, Z } from './tracks.ts';

/** A monster that is corrected by more than this has been moved, and does not slide there. */
const JUMP_METRES = 6;
const SPEED_FIELD = VX - X;
const DETOUR_SIZE = 4;
const JOIN_TICK = 3;

/**
 * Where each monster is drawn: on its latest track, or on a straight line from where it was when that track came.
 * The drawing is behind the patches, so a correction is mostly made before the error that caused it would have shown.
 */
export class Paths {
  readonly x: Float32Array = new Float32Array(MONSTER_SLOTS);
  readonly y: Float32Array = new Float32Array(MONSTER_SLOTS);
  readonly z: Float32Array = new Float32Array(MONSTER_SLOTS);
  readonly tracks: Tracks = createTracks();
  /** For each slot, the tick on which it joins its track, and how far off it is for each tick before then. */
  private readonly detours = new Float64Array(MONSTER_SLOTS * DETOUR_SIZE);

  /** Leaves the path on `tick`, and is on the slot's track in `source` by `joinTick`. */
  steer(slot: number, source: Tracks, tick: number, joinTick: number): void {
    const { tracks, detours } = this;
    const at = slot * TRACK_SIZE;
    const detour = slot * DETOUR_SIZE;
    const ticksOff = Math.max(0, detours[detour + JOIN_TICK] - tick);
    let jumped = false;
    for (let axis = X; axis <= Z; axis++) {
      const place = at + axis;
      const speed = place + SPEED_FIELD;
      const from = tracks[place] + tracks[speed] * (tick - tracks[at + TICK]) + detours[detour + axis] * ticksOff;
      const offset = from - (source[place] + source[speed] * (tick - source[at + TICK]));
      detours[detour + axis] = offset / (joinTick - tick);
      jumped ||= Math.abs(offset) > JUMP_METRES;
    }
    this.jump(slot, source);
    if (!jumped) detours[detour + JOIN_TICK] = joinTick;
  }

  jump(slot: number, source: Tracks): void {
    for (let at = slot * TRACK_SIZE, field = X; field <= TICK; field++) this.tracks[at + field] = source[at + field];
    this.detours[slot * DETOUR_SIZE + JOIN_TICK] = -Infinity;
  }

  /** Writes a slot's position on `tick`, and returns its metres a tick over the ground. */
  place(slot: number, tick: number): number {
    const { tracks, detours } = this;
    const at = slot * TRACK_SIZE;
    const detour = slot * DETOUR_SIZE;
    const ticks = tick - tracks[at + TICK];
    const ticksOff = Math.max(0, detours[detour + JOIN_TICK] - tick);
    this.x[slot] = tracks[at + X] + tracks[at + VX] * ticks + detours[detour + X] * ticksOff;
    this.y[slot] = tracks[at + Y] + tracks[at + VY] * ticks + detours[detour + Y] * ticksOff;
    this.z[slot] = tracks[at + Z] + tracks[at + VZ] * ticks + detours[detour + Z] * ticksOff;
    const east = tracks[at + VX] - (ticksOff > 0 ? detours[detour + X] : 0);
    const south = tracks[at + VZ] - (ticksOff > 0 ? detours[detour + Z] : 0);
    return Math.sqrt(east * east + south * south);
  }
}
