import type { Room } from '@colyseus/sdk';

/** Colyseus's clock ignores a round trip of over four times its average. */
const MAX_RISE = 3.5;

/**
 * Left alone, the clock would never learn that a quick link has turned slow, since it would ignore every sample from
 * then on. Capped samples count, and bring the average up in about a second, while a lone spike still moves it little.
 */
export function followSlowing(clock: Room['clock']): void {
  const sample = clock.sample.bind(clock);
  clock.sample = (serverMs: number, roundTripMs: number): void =>
    sample(serverMs, Math.min(roundTripMs, clock.smoothedRtt() * MAX_RISE || Infinity));
}
