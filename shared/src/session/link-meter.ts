/** Patches never stop, so this long without one is a dead link, which a browser may take minutes to notice. */
const DEAD_MS = 6000;
/** Eight patches are missing, and the horde has run out of path. */
const STALL_MS = 400;
/** The warning outlasts a stall, or it would flicker. */
const STALL_MEMORY_MS = 3000;
/** A round trip counts as slow from the first, until it is under the second. A parry is judged fairly up to 250 ms. */
const SLOW_MS = { from: 250, until: 200 } as const;

export type LinkQuality = 'good' | 'slow' | 'stalling';

/** Judges a connection by its round trip and by the gaps between its patches. */
export class LinkMeter {
  private silentMs = 0;
  /** The page's own hitch is no fault of the link, so silence counts from the first look after a patch. */
  private hasHeard = true;
  private sinceStallMs = Infinity;
  private isSlow = false;

  get isDead(): boolean {
    return this.silentMs > DEAD_MS;
  }

  get quality(): LinkQuality {
    if (this.sinceStallMs < STALL_MEMORY_MS) return 'stalling';
    return this.isSlow ? 'slow' : 'good';
  }

  notePatch(): void {
    this.hasHeard = true;
  }

  advance(elapsedMs: number, roundTripMs: number): void {
    this.silentMs = this.hasHeard ? 0 : this.silentMs + elapsedMs;
    this.hasHeard = false;
    this.sinceStallMs = this.silentMs > STALL_MS ? 0 : this.sinceStallMs + elapsedMs;
    this.isSlow = roundTripMs > (this.isSlow ? SLOW_MS.until : SLOW_MS.from);
  }
}
