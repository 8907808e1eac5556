import { TAU } from '#shared/core/math.ts';
import { TICK_RATE } from '#shared/core/ticks.ts';
import { MONSTER_SLOTS, MonsterState } from '#shared/net/monster-columns.ts';
import type { BitReader, BitWriter } from './bits.ts';
import { type Grain, TRACK_SIZE, type Tracks, VX, VZ } from './tracks.ts';

/*
 * A packet is a header, the wide layer and the near layer. The wide layer holds the whole horde roughly, and is the
 * same bytes for every viewer. The near layer holds one viewer's finer tracks, each written against the wide one and
 * good until that changes. A layer is a list of records, each led by the gap from the slot before.
 */

export const WIDE_GRAIN: Grain = { metres: 1 / 4, metresPerTick: 1 / 128, placeOrder: 1, velocityOrder: 1, lean: 2 };
export const NEAR_GRAIN: Grain = { metres: 1 / 16, metresPerTick: 1 / 256, placeOrder: 2, velocityOrder: 1, lean: 0 };

/** What a wide record holds, the commonest first. A `Whole` one holds everything, for a slot's new monster. */
export const Change = { Track: 1, State: 2, Yaw: 4, Vitality: 8, Whole: 16 } as const;

export const FieldBits = {
  State: 4,
  Mood: 3,
  Strike: 2,
  Afflictions: 3,
  Yaw: 5,
  Vitality: 8,
  Tier: 3,
  GapOrder: 4,
} as const;
/** In place of a state: a mood comes first, or a strike and afflictions. So a monster with none pays nothing for them. */
export const MOOD_FOLLOWS: number = (1 << FieldBits.State) - 1;
export const FIGHT_FOLLOWS: number = MOOD_FOLLOWS - 1;
export const YAW_STEPS: number = 1 << FieldBits.Yaw;
export const YAW_STEP_RADIANS: number = TAU / YAW_STEPS;

/** No record is longer, whatever its numbers. */
const MAX_RECORD_BYTES = 60;
export const MAX_LAYER_BYTES: number = MONSTER_SLOTS * MAX_RECORD_BYTES;

export interface Header {
  /** The wide layer replaces all that the viewer knew. */
  readonly full: boolean;
  /** Counts patches. A packet that is not full builds on the one before. */
  readonly patch: number;
  readonly tick: number;
}

const HEADER_BYTES = 8;
export const PATCH_MASK = 127;
const FULL_FLAG = 128;

/** A header is the flag and the patch in one byte, the packet's length in three and the tick in four. */
export function joinPacket(
  { full, patch, tick }: Header,
  wide: Uint8Array,
  near: Uint8Array,
  allocate: (bytes: number) => Uint8Array,
): Uint8Array {
  const packet = allocate(HEADER_BYTES + wide.length + near.length);
  packet[0] = (full ? FULL_FLAG : 0) | (patch & PATCH_MASK);
  for (let byte = 0; byte < 3; byte++) packet[3 - byte] = packet.length >>> (8 * byte);
  for (let byte = 0; byte < 4; byte++) packet[7 - byte] = tick >>> (8 * byte);
  packet.set(wide, HEADER_BYTES);
  packet.set(near, HEADER_BYTES + wide.length);
  return packet;
}

/** Undefined for a packet that is not as long as it says. */
export function readHeader(bits: BitReader, packetLength: number): Header | undefined {
  const first = bits.read(8);
  const length = bits.read(24);
  const tick = bits.read(16) * 2 ** 16 + bits.read(16);
  if (bits.failed || length !== packetLength) return undefined;
  return { full: first >= FULL_FLAG, patch: first & PATCH_MASK, tick };
}

/** Writes the slots of a layer's records. They rise, and may wrap round once. */
export class SlotWriter {
  private readonly bits: BitWriter;
  private order = 0;
  private previous = -1;
  private records = 0;

  constructor(bits: BitWriter) {
    this.bits = bits;
  }

  /** Sizes the code of the gaps on the guess that this layer will have as many records as the last. */
  begin(extent: number): void {
    this.order = Math.max(0, 30 - Math.clz32(Math.floor((1.5 * extent) / (this.records + 1))));
    this.previous = -1;
    this.records = 0;
    this.bits.clear();
    this.bits.write(this.order, FieldBits.GapOrder);
  }

  write(slot: number): void {
    this.bits.writeCount(
      slot > this.previous ? slot - this.previous : slot - this.previous + MONSTER_SLOTS,
      this.order,
    );
    this.previous = slot;
    this.records++;
  }

  /** A gap of nothing ends the layer. */
  finish(): Uint8Array {
    this.bits.writeCount(0, this.order);
    return this.bits.finish();
  }
}

/** Calls `readRecord` with the slot of each of a layer's records, and leaves `bits` at the layer's end. */
export function readLayer(bits: BitReader, readRecord: (slot: number) => void): void {
  const order = bits.read(FieldBits.GapOrder);
  let slot = -1;
  for (let gap = bits.readCount(order); gap > 0 && !bits.failed; gap = bits.readCount(order)) {
    slot = (slot + gap) % MONSTER_SLOTS;
    readRecord(slot);
  }
  bits.skipPadding();
}

/** Slower than this a monster is being jostled, and not going anywhere. */
const STRIDE_METRES_PER_TICK = 1.2 / TICK_RATE;

/** Whether a monster is drawn facing along its track, so that its yaw need not be sent. */
export function facesMotion(state: number, tracks: Tracks, slot: number): boolean {
  if (state !== MonsterState.Walk && state !== MonsterState.Leap) return false;
  const at = slot * TRACK_SIZE;
  return tracks[at + VX] * tracks[at + VX] + tracks[at + VZ] * tracks[at + VZ] > STRIDE_METRES_PER_TICK ** 2;
}
