/** Short-lived things that a canvas draws. Each one's life begins on the first frame that shows it. */
export class Marks<Key, Mark> {
  private readonly entries = new Map<Key, { mark: Mark; bornMs?: number }>();

  constructor(
    private readonly capacity: number,
    private readonly lifeMs: number,
  ) {}

  /** Replaces any mark with the same key. */
  set(key: Key, mark: Mark): void {
    this.entries.delete(key);
    this.entries.set(key, { mark });
    // A hidden tab draws nothing, so nothing expires there.
    for (const oldest of this.entries.keys()) {
      if (this.entries.size <= this.capacity) break;
      this.entries.delete(oldest);
    }
  }

  delete(key: Key): void {
    this.entries.delete(key);
  }

  /** `age` runs from 0 to 1 over a mark's life. */
  forEach(nowMs: number, visit: (mark: Mark, age: number, key: Key) => void): void {
    for (const [key, entry] of this.entries) {
      entry.bornMs ??= nowMs;
      const age = (nowMs - entry.bornMs) / this.lifeMs;
      if (age < 1) visit(entry.mark, age, key);
      else this.entries.delete(key);
    }
  }
}
