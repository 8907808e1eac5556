import { clamp } from '#shared/core/math.ts';
import { TICK_RATE, ticksOf } from '#shared/core/ticks.ts';

/** How far behind a patch the drawing aims to be as it arrives, and the furthest that it ever is. */
export const AIMED_LAG_TICKS = 7;
const MAX_LAG_TICKS = ticksOf(0.15);
/** When patches stop, for a stall or a pause, the horde goes on this far past the last and then waits. */
const MAX_LEAD_TICKS = 3;
/** For each tick that it is out, the drawing runs faster or slower by this share. */
const PACE = { perTick: 0.03, slowest: 0.6, fastest: 1.2 } as const;

/** The server tick that a client draws. It follows the patches by changing its pace, and never runs backwards. */
export class Playhead {
  tick = 0;
  private newestTick = 0;
  private nowMs = 0;
  private pace = 1;

  restart(patchTick: number, nowMs: number): void {
    this.tick = patchTick - AIMED_LAG_TICKS;
    this.newestTick = patchTick;
    this.nowMs = nowMs;
    this.pace = 1;
  }

  advance(nowMs: number): void {
    // A frame's timestamp may be older than the arrival of a patch that was handled before it.
    if (nowMs <= this.nowMs) return;
    const ticks = ((nowMs - this.nowMs) / 1000) * TICK_RATE * this.pace;
    this.tick = Math.min(this.tick + ticks, this.newestTick + MAX_LEAD_TICKS);
    this.nowMs = nowMs;
  }

  notePatch(patchTick: number, nowMs: number): void {
    this.advance(nowMs);
    if (patchTick <= this.newestTick) return;
    this.newestTick = patchTick;
    this.tick = Math.max(this.tick, patchTick - MAX_LAG_TICKS);
    this.pace = clamp(1 + (patchTick - AIMED_LAG_TICKS - this.tick) * PACE.perTick, PACE.slowest, PACE.fastest);
  }
}
