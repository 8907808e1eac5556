import { clamp, easeInOut, offsetTo, pointAlong, type Vec3, vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { type Frame, fromFrame, intoFrame } from './frame.ts';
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

/** Stands for the boss's trunk wherever the index of a mover does. */
export const BOSS_RIDE = 127;

/** All that can carry a hero or a hold. A `Site` is one. */
export interface Carriers {
  readonly level: { readonly movers: readonly Mover[] };
  readonly boss?: { frameAt(clock: number): Frame } | undefined;
}

export function hasCarriers({ level, boss }: Carriers): boolean {
  return level.movers.length > 0 || boss !== undefined;
}

/** Of the mover with this index, of the boss, or at -1 of the world itself. */
export function carrierFrame({ level, boss }: Carriers, index: number, clock: number): Frame {
  if (boss && index === BOSS_RIDE) return boss.frameAt(clock);
  const mover: Mover | undefined = level.movers[index];
  return { at: mover ? moverOffset(mover, clock) : vec3(), yaw: 0, lean: 0 };
}

/** How far a point is carried between two ticks. */
export function carriedShift(site: Carriers, index: number, point: Vec3, fromClock: number, toClock: number): Vec3 {
  const local = intoFrame(carrierFrame(site, index, fromClock), point);
  return offsetTo(point, fromFrame(carrierFrame(site, index, toClock), local));
}

/** The index of the mover that a body belongs to, or -1. */
export function moverOf(body: Body | undefined): number {
  return body?.owner.type === 'mover' ? body.owner.index : -1;
}
