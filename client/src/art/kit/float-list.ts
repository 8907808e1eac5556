const FIRST_CAPACITY = 256;

/** A `Float32Array` that grows at its end. A plain array is twice the size, and has to be converted for the GPU. */
export class FloatList {
  /** Replaced as the list grows. Only the first `length` are meaningful. */
  values: Float32Array = new Float32Array(FIRST_CAPACITY);
  length = 0;

  /** Lengthens the list, and returns where its new values start. */
  extend(count: number): number {
    const start = this.length;
    this.length += count;
    if (this.length > this.values.length) {
      const grown = new Float32Array(this.length * 2);
      grown.set(this.values);
      this.values = grown;
    }
    return start;
  }

  push3(first: number, second: number, third: number): void {
    const at = this.extend(3);
    const { values } = this;
    values[at] = first;
    values[at + 1] = second;
    values[at + 2] = third;
  }

  /** Adds the same few numbers, so many times over. */
  repeat(pattern: readonly number[], times: number): void {
    let at = this.extend(pattern.length * times);
    const { values, length } = this;
    while (at < length) for (let index = 0; index < pattern.length; index++) values[at++] = pattern[index];
  }

  toArray(): Float32Array {
    return this.values.slice(0, this.length);
  }
}
