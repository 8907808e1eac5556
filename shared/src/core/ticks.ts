/** Simulation ticks and player steps a second. */
export const TICK_RATE = 60;
export const TICK_SECONDS: number = 1 / TICK_RATE;
/** A monster steps, and a patch goes out, once in this many ticks. */
export const TICKS_PER_PATCH = 3;

export function ticksOf(seconds: number): number {
  return Math.round(seconds * TICK_RATE);
}

/** For a countdown: rounded up, and never below 0. */
export function wholeSeconds(ticks: number): number {
  return Math.max(0, Math.ceil(ticks / TICK_RATE));
}
