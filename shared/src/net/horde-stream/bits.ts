/** The largest size of number that the variable-length codes carry. */
export const MAX_CODED = 2 ** 20;
const MAX_FIELD_BITS = 24;

/**
 * Packs fields into bytes, high bit first. Numbers of no fixed size use exponential Golomb codes, in which those
 * under `2 ** order` take `order + 1` bits and each doubling takes two more.
 */
export class BitWriter {
  private readonly buffer: Uint8Array;
  private length = 0;
  private held = 0;
  private heldBits = 0;

  constructor(capacityBytes: number) {
    this.buffer = new Uint8Array(capacityBytes);
  }

  get byteLength(): number {
    return this.length;
  }

  clear(): void {
    this.length = 0;
    this.heldBits = 0;
  }

  /** At most 24 bits, and `value` must fit in them. */
  write(value: number, bits: number): void {
    this.held = (this.held << bits) | value;
    for (this.heldBits += bits; this.heldBits >= 8; this.heldBits -= 8) {
      this.buffer[this.length++] = this.held >>> (this.heldBits - 8);
    }
  }

  writeCount(value: number, order: number): void {
    const shifted = value + (1 << order);
    const size = 32 - Math.clz32(shifted);
    const zeros = size - 1 - order;
    if (zeros + size <= MAX_FIELD_BITS) {
      this.write(shifted, zeros + size);
    } else {
      this.write(0, zeros);
      this.write(shifted, size);
    }
  }

  writeSigned(value: number, order: number): void {
    this.writeCount((value << 1) ^ (value >> 31), order);
  }

  /** Pads to a whole byte. The view is good until the next `clear`. */
  finish(): Uint8Array {
    if (this.heldBits > 0) this.write(0, 8 - this.heldBits);
    return this.buffer.subarray(0, this.length);
  }
}

/** Reads what a `BitWriter` wrote. Past the end it reads zeros, and says that it has `failed`. */
export class BitReader {
  private readonly bytes: Uint8Array;
  private position = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  get failed(): boolean {
    return this.position > this.bytes.length * 8;
  }

  read(bits: number): number {
    const value = bits === 0 ? 0 : this.peek() >>> (32 - bits);
    this.position += bits;
    return value;
  }

  readCount(order: number): number {
    const zeros = Math.clz32(this.peek());
    if (zeros + order >= MAX_FIELD_BITS) {
      this.position = this.bytes.length * 8 + 1;
      return 0;
    }
    this.position += zeros;
    return this.read(zeros + order + 1) - (1 << order);
  }

  readSigned(order: number): number {
    const folded = this.readCount(order);
    return (folded >>> 1) ^ -(folded & 1);
  }

  skipPadding(): void {
    this.position = (this.position + 7) & ~7;
  }

  /** The next 25 bits or more, at the top of a word. */
  private peek(): number {
    const { bytes, position } = this;
    let word = 0;
    for (let at = position >> 3, left = 4; left > 0; at++, left--)
      word = (word << 8) | (at < bytes.length ? bytes[at] : 0);
    return word << (position & 7);
  }
}
