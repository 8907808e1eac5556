import { clamp, length2 } from '#shared/core/math.ts';

/** At a sensitivity of 1. */
export const RADIANS_PER_PIXEL = 0.0022;

/** Pixels in one 60 Hz frame. Less than this is always believed. */
const PLAUSIBLE_PIXELS = 300;
const FRAME_MS = 1000 / 60;
/** A slow frame merges several reports into one, so the limit grows with the gap, up to this many times. */
const MAX_MERGED_FRAMES = 3;
/** A hand's speed changes by less than this factor from one report to the next. */
const MAX_SPEED_CHANGE = 6;
const FOLLOW_THROUGH_MS = 500;

interface Motion {
  x: number;
  y: number;
}

/**
 * Sums mouse reports, leaving out the lone wild ones that browsers emit when they re-centre a locked pointer. A sudden
 * large report waits for the next: a real flick carries on in the same direction, and a glitch does not.
 */
export class MouseMotion {
  private total: Motion = { x: 0, y: 0 };
  private suspect: Motion | undefined;
  private lastSize = 0;
  private lastMs = -Infinity;

  add(x: number, y: number, atMs: number): void {
    const size = length2(x, y);
    if (size === 0 || !Number.isFinite(size)) return;
    const gapMs = atMs - this.lastMs;
    this.lastMs = atMs;
    if (gapMs > FOLLOW_THROUGH_MS) this.lastSize = 0;
    else if (this.suspect && continues(this.suspect, { x, y })) this.accept(this.suspect);

    const limit = PLAUSIBLE_PIXELS * clamp(gapMs / FRAME_MS, 1, MAX_MERGED_FRAMES);
    const isSudden = size > limit && size > this.lastSize * MAX_SPEED_CHANGE;
    this.suspect = isSudden ? { x, y } : undefined;
    if (!isSudden) this.accept({ x, y });
  }

  /** Pixels since the last call. */
  take(): Motion {
    const { total } = this;
    this.total = { x: 0, y: 0 };
    return total;
  }

  private accept({ x, y }: Motion): void {
    this.total.x += x;
    this.total.y += y;
    this.lastSize = length2(x, y);
  }
}

function continues(first: Motion, next: Motion): boolean {
  const shareOfFirst = (first.x * next.x + first.y * next.y) / (first.x ** 2 + first.y ** 2);
  return shareOfFirst > 1 / MAX_SPEED_CHANGE;
}
