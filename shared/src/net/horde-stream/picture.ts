import { ELITE_IDS, MONSTER_KINDS } from '#shared/content/monsters.ts';
import { MONSTER_SLOTS, Mood } from '#shared/net/monster-columns.ts';
import { type BitReader, type BitWriter, MAX_CODED } from './bits.ts';
import { Change, FieldBits, FIGHT_FOLLOWS, MOOD_FOLLOWS, WIDE_GRAIN } from './format.ts';
import { clearTrack, Correction, createTracks, TICK, TRACK_SIZE, type Tracks } from './tracks.ts';

/** The wide layer's horde. The server keeps one and each client another, and its records keep them equal. */
export class Picture {
  readonly tracks: Tracks = createTracks();
  readonly state: Uint8Array = new Uint8Array(MONSTER_SLOTS);
  readonly mood: Uint8Array = new Uint8Array(MONSTER_SLOTS);
  readonly kind: Uint8Array = new Uint8Array(MONSTER_SLOTS);
  readonly tier: Uint8Array = new Uint8Array(MONSTER_SLOTS);
  readonly elite: Uint8Array = new Uint8Array(MONSTER_SLOTS);
  readonly strike: Uint8Array = new Uint8Array(MONSTER_SLOTS);
  readonly afflictions: Uint8Array = new Uint8Array(MONSTER_SLOTS);
  readonly vitality: Uint8Array = new Uint8Array(MONSTER_SLOTS);
  readonly yawSteps: Uint8Array = new Uint8Array(MONSTER_SLOTS);
  readonly generation: Uint16Array = new Uint16Array(MONSTER_SLOTS);
  /** The latest change of track, which the next record holds. */
  private readonly correction = new Correction(WIDE_GRAIN);
  /** What a whole record's track is written against. Never written to, so its pages cost no memory. */
  private readonly origin = createTracks();

  /** Brings a slot's track as near to `truth` as the grain allows. */
  correct(slot: number, truth: Tracks): void {
    this.correction.measure(this.tracks, truth, slot);
    this.correction.apply(this.tracks, this.tracks, slot, truth[slot * TRACK_SIZE + TICK]);
  }

  /** Writes the fields of a slot that `changes` names, as they are now. */
  write(bits: BitWriter, slot: number, changes: number, tick: number): void {
    bits.writeCount(changes - 1, 0);
    const whole = changes === Change.Whole;
    if (whole) {
      bits.writeCount(this.generation[slot], 1);
      bits.writeCount(this.kind[slot], 0);
      bits.write(this.tier[slot], FieldBits.Tier);
      bits.writeCount(this.elite[slot], 0);
      // Only a track that stands still gets this old, and its tick then makes no difference.
      bits.writeCount(Math.min(tick - this.tracks[slot * TRACK_SIZE + TICK], MAX_CODED), 2);
      this.correction.measure(this.origin, this.tracks, slot);
    }
    if (whole || changes & Change.Track) this.correction.write(bits);
    if (whole || changes & Change.State) this.writeState(bits, slot);
    if (whole || changes & Change.Yaw) bits.write(this.yawSteps[slot], FieldBits.Yaw);
    if (whole || changes & Change.Vitality) bits.write(this.vitality[slot], FieldBits.Vitality);
  }

  /** Returns what changed. `steppedTick` is when the monster last moved, as of the packet's `tick`. */
  read(bits: BitReader, slot: number, tick: number, steppedTick: number): number {
    const changes = bits.readCount(0) + 1;
    const whole = changes === Change.Whole;
    let trackTick = steppedTick;
    if (whole) {
      this.generation[slot] = bits.readCount(1);
      this.kind[slot] = Math.min(bits.readCount(0), MONSTER_KINDS.length - 1);
      this.tier[slot] = bits.read(FieldBits.Tier);
      this.elite[slot] = Math.min(bits.readCount(0), ELITE_IDS.length);
      trackTick = tick - bits.readCount(2);
      clearTrack(this.tracks, slot);
    }
    if (whole || changes & Change.Track) {
      this.correction.read(bits);
      this.correction.apply(this.tracks, this.tracks, slot, trackTick);
    }
    if (whole || changes & Change.State) this.readState(bits, slot);
    if (whole || changes & Change.Yaw) this.yawSteps[slot] = bits.read(FieldBits.Yaw);
    if (whole || changes & Change.Vitality) this.vitality[slot] = bits.read(FieldBits.Vitality);
    return changes;
  }

  private writeState(bits: BitWriter, slot: number): void {
    if (this.mood[slot] !== Mood.None) {
      bits.write(MOOD_FOLLOWS, FieldBits.State);
      bits.write(this.mood[slot], FieldBits.Mood);
    }
    if (this.strike[slot] !== 0 || this.afflictions[slot] !== 0) {
      bits.write(FIGHT_FOLLOWS, FieldBits.State);
      bits.write(this.strike[slot], FieldBits.Strike);
      bits.write(this.afflictions[slot], FieldBits.Afflictions);
    }
    bits.write(this.state[slot], FieldBits.State);
  }

  private readState(bits: BitReader, slot: number): void {
    this.mood[slot] = this.strike[slot] = this.afflictions[slot] = 0;
    let code = bits.read(FieldBits.State);
    if (code === MOOD_FOLLOWS) {
      this.mood[slot] = bits.read(FieldBits.Mood);
      code = bits.read(FieldBits.State);
    }
    if (code === FIGHT_FOLLOWS) {
      this.strike[slot] = bits.read(FieldBits.Strike);
      this.afflictions[slot] = bits.read(FieldBits.Afflictions);
      code = bits.read(FieldBits.State);
    }
    this.state[slot] = code;
  }
}
