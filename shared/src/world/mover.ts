import { clamp, easeInOut, offsetTo, pointAlong, type Vec3, vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import type { Body } from './physics.ts';
import type { Solid } from './solid.ts';
import type { Structure } from './structures.ts';

/** Something solid that goes to and fro for ever. Where it is depends on the clock alone, so it is never sent. */
export interface Mover {
  /** At rest, which is one end of its way. */
  readonly structures: readonly Structure[];
  /** The volumes of `structures`. */
  readonly solids: readonly Solid[];
  /** To the other end. */
  readonly travel: Vec3;
  /** There and back, pauses included. */
  readonly seconds: number;
  /** How long it stands at each end. The clock's 0 is the middle of its pause at rest. */
  readonly pauseSeconds?: number;
}

/** How far it is from its rest. The clock is in ticks, and may have a fraction. */
export function moverOffset({ travel, seconds, pauseSeconds = 0 }: Mover, clock: number): Vec3 {
  const lap = (clock / ticksOf(seconds)) % 1;
  const pause = pauseSeconds / seconds;
  const way = (1 - Math.abs(1 - 2 * lap) - pause) / (1 - 2 * pause);
  return pointAlong(vec3(), travel, easeInOut(clamp(way, 0, 1)));
}

export function moverShift(mover: Mover, fromClock: number, toClock: number): Vec3 {
  return offsetTo(moverOffset(mover, fromClock), moverOffset(mover, toClock));
}

/** The index of the mover that a body belongs to, or -1. */
export function moverOf(body: Body | undefined): number {
  return body?.owner.type === 'mover' ? body.owner.index : -1;
}
