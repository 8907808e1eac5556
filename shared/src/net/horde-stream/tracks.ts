import { MONSTER_SLOTS } from '#shared/net/monster-columns.ts';
import { type BitReader, type BitWriter, MAX_CODED } from './bits.ts';

/**
 * A straight line for each slot: where the monster was on one tick, and its metres a tick from then on. Server and
 * client extrapolate the same lines, so nothing is sent while a monster keeps to its own.
 */
export type Tracks = Float64Array;

/** A track's fields lie together, because they are always read together and in no particular order of slots. */
export const TRACK_SIZE = 8;
export const X = 0;
export const Y = 1;
export const Z = 2;
export const VX = 3;
export const VY = 4;
export const VZ = 5;
export const TICK = 6;
/** The number of the patch that set it. Only the server keeps this. */
export const PATCH = 7;

export function createTracks(count: number = MONSTER_SLOTS): Tracks {
  return new Float64Array(count * TRACK_SIZE);
}

/** The steps in which one layer writes tracks. They are powers of two, so both ends compute exactly the same. */
export interface Grain {
  readonly metres: number;
  readonly metresPerTick: number;
  /** Of the codes for a change of place, and of velocity. */
  readonly placeOrder: number;
  readonly velocityOrder: number;
  /** A monster that has strayed one way is usually moving that way: by this many steps of velocity for each of place. */
  readonly lean: number;
}

/** Feet that float or sink show at any distance, so height has the same fine steps in every layer. */
const HEIGHT: Omit<Grain, 'lean'> = { metres: 1 / 32, metresPerTick: 1 / 256, placeOrder: 2, velocityOrder: 2 };
/** More steps than this are a jump or a birth, and say nothing of velocity. */
const MAX_LEAN_STEPS = 3;
const SPEED_FIELD = VX - X;

/** A new track for a slot, as whole steps away from what another track foretold for the same tick. */
export class Correction {
  private readonly grain: Grain;
  private readonly steps = new Int32Array(TICK);

  constructor(grain: Grain) {
    this.grain = grain;
  }

  /** Becomes the nearest that it can to the difference between `wanted`, on that track's own tick, and `known`. */
  measure(known: Tracks, wanted: Tracks, slot: number): void {
    const at = slot * TRACK_SIZE;
    const ticks = wanted[at + TICK] - known[at + TICK];
    for (let axis = X; axis <= Z; axis++) {
      const { metres, metresPerTick } = axis === Y ? HEIGHT : this.grain;
      const place = at + axis;
      const speed = place + SPEED_FIELD;
      const foretold = Math.floor((known[place] + known[speed] * ticks) / metres + 0.5);
      this.steps[axis] = codable(wanted[place] / metres - foretold);
      this.steps[axis + SPEED_FIELD] = codable((wanted[speed] - known[speed]) / metresPerTick);
    }
  }

  /** `known` and `corrected` may be the same tracks. */
  apply(known: Tracks, corrected: Tracks, slot: number, tick: number): void {
    const at = slot * TRACK_SIZE;
    const ticks = tick - known[at + TICK];
    for (let axis = X; axis <= Z; axis++) {
      const { metres, metresPerTick } = axis === Y ? HEIGHT : this.grain;
      const place = at + axis;
      const speed = place + SPEED_FIELD;
      const foretold = Math.floor((known[place] + known[speed] * ticks) / metres + 0.5);
      corrected[place] = (foretold + this.steps[axis]) * metres;
      corrected[speed] = known[speed] + this.steps[axis + SPEED_FIELD] * metresPerTick;
    }
    corrected[at + TICK] = tick;
  }

  write(bits: BitWriter): void {
    const { steps, grain } = this;
    bits.writeSigned(steps[X], grain.placeOrder);
    bits.writeSigned(steps[Z], grain.placeOrder);
    bits.writeSigned(steps[VX] - this.leanOf(X), grain.velocityOrder);
    bits.writeSigned(steps[VZ] - this.leanOf(Z), grain.velocityOrder);
    const level = steps[Y] === 0 && steps[VY] === 0;
    bits.write(level ? 0 : 1, 1);
    if (level) return;
    bits.writeSigned(steps[Y], HEIGHT.placeOrder);
    bits.writeSigned(steps[VY], HEIGHT.velocityOrder);
  }

  read(bits: BitReader): void {
    const { steps, grain } = this;
    steps[X] = bits.readSigned(grain.placeOrder);
    steps[Z] = bits.readSigned(grain.placeOrder);
    steps[VX] = bits.readSigned(grain.velocityOrder) + this.leanOf(X);
    steps[VZ] = bits.readSigned(grain.velocityOrder) + this.leanOf(Z);
    const level = bits.read(1) === 0;
    steps[Y] = level ? 0 : bits.readSigned(HEIGHT.placeOrder);
    steps[VY] = level ? 0 : bits.readSigned(HEIGHT.velocityOrder);
  }

  private leanOf(axis: number): number {
    return Math.abs(this.steps[axis]) > MAX_LEAN_STEPS ? 0 : this.steps[axis] * this.grain.lean;
  }
}

function codable(steps: number): number {
  return Math.max(-MAX_CODED, Math.min(MAX_CODED, Math.floor(steps + 0.5))) | 0;
}

/** An error in height counts this many times over. */
const HEIGHT_WEIGHT = 2;

/** The square of how far a slot's `known` track is from `truth`, on the tick of `truth`. */
export function driftSquared(known: Tracks, truth: Tracks, slot: number): number {
  const at = slot * TRACK_SIZE;
  const ticks = truth[at + TICK] - known[at + TICK];
  const x = known[at + X] + known[at + VX] * ticks - truth[at + X];
  const y = (known[at + Y] + known[at + VY] * ticks - truth[at + Y]) * HEIGHT_WEIGHT;
  const z = known[at + Z] + known[at + VZ] * ticks - truth[at + Z];
  return x * x + y * y + z * z;
}

export function clearTrack(tracks: Tracks, slot: number): void {
  tracks.fill(0, slot * TRACK_SIZE, (slot + 1) * TRACK_SIZE);
}
