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

/** Whether a frame is of a kind that the game's client sends. One of the other kinds can hang Colyseus. */
export function isExpectedFrame(frame: Uint8Array): boolean {
  switch (frame[0]) {
    case Protocol.ROOM_INPUT_RELIABLE:
      return isWholeInput(frame);
    case Protocol.ROOM_DATA:
      return frame.length > 1;
    case Protocol.JOIN_ROOM:
    case Protocol.LEAVE_ROOM:
    case Protocol.PING:
      return frame.length === 1;
    default:
      return false;
  }
}
