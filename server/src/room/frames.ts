import { isAscii } from 'node:buffer';
import { Protocol } from '@colyseus/core';
import { Metadata, OPERATION } from '@colyseus/schema';
import { InputSchema } from '#shared/net/input.ts';

type FieldType = string | { quantized: { bits: number } };

function widthInBytes(type: FieldType): number {
  const bits = typeof type === 'string' ? Number(/^u?int(\d+)$/.exec(type)?.[1]) : type.quantized.bits;
  if (!(bits > 0)) throw new Error('Inputs may hold only whole and quantised numbers, which cannot be NaN');
  return bits / 8;
}

/** By field index. */
const INPUT_WIDTHS: readonly number[] = Object.values<FieldType>(Metadata.getFields(InputSchema)).map(widthInBytes);

/**
 * An input is a run of fields, each a header byte and a value. Colyseus's decoder takes more than that: it deletes
 * fields, reads past the end and writes to the console about what it does not understand.
 */
function isWholeInput(frame: Uint8Array): boolean {
  let at = 1;
  while (at < frame.length) {
    const width: number | undefined = INPUT_WIDTHS[frame[at] & ~OPERATION.ADD];
    if (width === undefined) return false;
    at += 1 + width;
  }
  return at === frame.length;
}

/** MessagePack's first bytes for a small number, a string of up to 31 bytes, and one whose length follows. */
const Packed = { numbersBelow: 0x80, shortText: 0xa0, shortTextEnd: 0xbf, text: 0xd9 } as const;

/** A message's type is a small number or ASCII text. Colyseus writes to the console about text that it cannot read. */
function hasPlainType(frame: Uint8Array): boolean {
  const first = frame[1];
  if (first < Packed.numbersBelow) return true;
  const isShort = first >= Packed.shortText && first <= Packed.shortTextEnd;
  if (!isShort && first !== Packed.text) return false;
  const start = isShort ? 2 : 3;
  const end = start + (isShort ? first - Packed.shortText : frame[2]);
  return end <= frame.length && isAscii(frame.subarray(start, end));
}

/** Whether a frame is of a kind that the game's client sends. One of the other kinds can hang Colyseus. */
export function isExpectedFrame(frame: Uint8Array): boolean {
  switch (frame[0]) {
    case Protocol.ROOM_INPUT_RELIABLE:
      return isWholeInput(frame);
    case Protocol.ROOM_DATA:
      return hasPlainType(frame);
    case Protocol.JOIN_ROOM:
    case Protocol.LEAVE_ROOM:
    case Protocol.PING:
      return frame.length === 1;
    default:
      return false;
  }
}
