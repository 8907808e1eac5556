import { angleBetween, easeShare, yawOf } from '#shared/core/math.ts';
import { TICK_RATE, TICK_SECONDS } from '#shared/core/ticks.ts';
import { type DrawnMonsters, MONSTER_SLOTS, MonsterState, stepAgeTicks } from '#shared/net/monster-columns.ts';
import { BitReader } from './bits.ts';
import {
  Change,
  facesMotion,
  type Header,
  NEAR_GRAIN,
  PATCH_MASK,
  readHeader,
  readLayer,
  YAW_STEP_RADIANS,
} from './format.ts';
import { Paths } from './paths.ts';
import { Picture } from './picture.ts';
import { Playhead } from './playhead.ts';
import { Correction, createTracks, TRACK_SIZE, VX, VZ } from './tracks.ts';

/** How long past its own tick a wide correction is spread. They are large, and a quick one would look like a dart. */
const WIDE_EASE_TICKS = 12;
/** No correction is quicker than this, however late it comes. */
const MIN_EASE_TICKS = 4;
/** Facing and speed close on their targets at these rates, a second. */
const TURN_RATE = 10;
const SPEED_RATE = 8;
const FACED_RADIANS = 0.002;
const LONG_AGO_SECONDS = 1000;

/** A client's copy of the horde: packets go in, and `sample` fills the columns for a moment a little behind them. */
export class HordeReplica implements DrawnMonsters {
  private readonly picture = new Picture();
  private readonly paths = new Paths();
  private readonly playhead = new Playhead();
  private readonly nearTracks = createTracks();
  private readonly nearCorrection = new Correction(NEAR_GRAIN);
  private readonly facing = new Float32Array(MONSTER_SLOTS);
  /** The patch that the next packet must be, unless it is a full picture. */
  private expectedPatch: number | undefined;

  extent = 0;
  tick = 0;
  readonly x: Float32Array = this.paths.x;
  readonly y: Float32Array = this.paths.y;
  readonly z: Float32Array = this.paths.z;
  // These change as a packet arrives, ahead of the positions, so that they keep time with the events of its patch.
  readonly state: Uint8Array = this.picture.state;
  readonly mood: Uint8Array = this.picture.mood;
  readonly kind: Uint8Array = this.picture.kind;
  readonly tier: Uint8Array = this.picture.tier;
  readonly elite: Uint8Array = this.picture.elite;
  readonly strike: Uint8Array = this.picture.strike;
  readonly afflictions: Uint8Array = this.picture.afflictions;
  readonly vitality: Uint8Array = this.picture.vitality;
  readonly generation: Uint16Array = this.picture.generation;
  readonly yaw: Float32Array = new Float32Array(MONSTER_SLOTS);
  readonly speed: Float32Array = new Float32Array(MONSTER_SLOTS);
  readonly stateAge: Float32Array = new Float32Array(MONSTER_SLOTS);
  readonly moodAge: Float32Array = new Float32Array(MONSTER_SLOTS);
  readonly hitAge: Float32Array = new Float32Array(MONSTER_SLOTS);
  readonly age: Float32Array = new Float32Array(MONSTER_SLOTS);

  /** Returns false for a packet that is damaged or out of turn. Nothing more is taken then until a full picture. */
  receive(packet: Uint8Array, nowMs: number): boolean {
    const bits = new BitReader(packet);
    const header = readHeader(bits, packet.length);
    const inTurn = header?.full === true || header?.patch === this.expectedPatch;
    this.expectedPatch = undefined;
    if (!header || !inTurn) return false;
    if (header.full) this.restart(header, nowMs);
    else this.playhead.notePatch(header.tick, nowMs);
    readLayer(bits, (slot) => this.readWide(bits, slot, header));
    readLayer(bits, (slot) => this.readNear(bits, slot, header));
    while (this.extent > 0 && this.state[this.extent - 1] === MonsterState.Free) this.extent--;
    if (bits.failed) return false;
    this.expectedPatch = (header.patch + 1) & PATCH_MASK;
    return true;
  }

  sample(nowMs: number): void {
    const { paths, playhead, state, yaw, facing, speed, stateAge, moodAge, hitAge, age } = this;
    playhead.advance(nowMs);
    const { tick } = playhead;
    const seconds = (tick - this.tick) * TICK_SECONDS;
    const turnShare = easeShare(TURN_RATE, seconds);
    const speedShare = easeShare(SPEED_RATE, seconds);
    this.tick = tick;
    for (let slot = 0; slot < this.extent; slot++) {
      if (state[slot] === MonsterState.Free) continue;
      speed[slot] += (paths.place(slot, tick) * TICK_RATE - speed[slot]) * speedShare;
      if (yaw[slot] !== facing[slot]) {
        const turn = angleBetween(yaw[slot], facing[slot]);
        yaw[slot] = Math.abs(turn) < FACED_RADIANS ? facing[slot] : yaw[slot] + turn * turnShare;
      }
      stateAge[slot] += seconds;
      moodAge[slot] += seconds;
      hitAge[slot] += seconds;
      age[slot] += seconds;
    }
  }

  private restart({ tick }: Header, nowMs: number): void {
    this.playhead.restart(tick, nowMs);
    this.tick = this.playhead.tick;
    this.state.fill(MonsterState.Free);
    this.extent = 0;
  }

  private readWide(bits: BitReader, slot: number, { tick, full }: Header): void {
    const { picture, paths, playhead } = this;
    const steppedTick = tick - stepAgeTicks(slot, tick);
    const state = this.state[slot];
    const mood = this.mood[slot];
    const vitality = this.vitality[slot];
    const changes = picture.read(bits, slot, tick, steppedTick);
    // The next sample adds all the time since the last, some of which passed before this packet came.
    const justNow = (this.tick - playhead.tick) * TICK_SECONDS;
    if (changes === Change.Whole) {
      this.extent = Math.max(this.extent, slot + 1);
      paths.jump(slot, picture.tracks);
      this.face(slot);
      this.yaw[slot] = this.facing[slot];
      this.speed[slot] = paths.place(slot, playhead.tick) * TICK_RATE;
      this.stateAge[slot] = justNow;
      this.moodAge[slot] = this.hitAge[slot] = LONG_AGO_SECONDS;
      this.age[slot] = full ? LONG_AGO_SECONDS : justNow;
      return;
    }
    if (changes & Change.Track) paths.steer(slot, picture.tracks, playhead.tick, steppedTick + WIDE_EASE_TICKS);
    if (this.state[slot] !== state) this.stateAge[slot] = justNow;
    if (this.mood[slot] !== mood) this.moodAge[slot] = justNow;
    if (this.vitality[slot] < vitality) this.hitAge[slot] = justNow;
    this.face(slot);
  }

  private readNear(bits: BitReader, slot: number, { tick, full }: Header): void {
    const { nearCorrection, nearTracks, paths, playhead } = this;
    const steppedTick = tick - stepAgeTicks(slot, tick);
    nearCorrection.read(bits);
    nearCorrection.apply(this.picture.tracks, nearTracks, slot, steppedTick);
    if (full) paths.jump(slot, nearTracks);
    else paths.steer(slot, nearTracks, playhead.tick, Math.max(steppedTick, playhead.tick + MIN_EASE_TICKS));
    this.face(slot);
  }

  /** A monster whose wide track strides has had no yaw sent, so if its near one stops it keeps the facing it has. */
  private face(slot: number): void {
    const { picture, paths } = this;
    const at = slot * TRACK_SIZE;
    if (facesMotion(this.state[slot], paths.tracks, slot)) {
      this.facing[slot] = yawOf(paths.tracks[at + VX], paths.tracks[at + VZ]);
    } else if (!facesMotion(this.state[slot], picture.tracks, slot)) {
      this.facing[slot] = picture.yawSteps[slot] * YAW_STEP_RADIANS;
    }
  }
}
