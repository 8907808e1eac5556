import type { BossBlowId } from '#shared/content/boss.ts';
import type { Vec2, Vec3 } from '#shared/core/math.ts';
import { TICK_RATE, ticksOf } from '#shared/core/ticks.ts';
import { type ActId, CLIPS, clipSeconds } from './clips.ts';

/** Where the giant kneels until it is woken: the middle of a level floor. */
export interface Lair {
  readonly at: Vec3;
  readonly yaw: number;
}

/** Where it stands and which way it faces. The yaw is not wrapped, so that it can be blended. */
export interface Stance extends Vec2 {
  yaw: number;
}

/**
 * One clip, played from a tick until the next act begins, that takes the giant from one stance to another. Acts are
 * announced ahead, so its solids are a function of the clock for everyone. Only the aim, which moves no solid, changes.
 */
export interface Act extends Readonly<Stance> {
  readonly id: ActId;
  readonly fromTick: number;
  readonly pace: number;
  readonly fromX: number;
  readonly fromZ: number;
  readonly fromYaw: number;
  aimX: number;
  aimZ: number;
}

/** How far into its clip an act is. */
export function actSeconds({ fromTick, pace }: Act, clock: number): number {
  return ((clock - fromTick) / TICK_RATE) * pace;
}

/** The first tick at which an act's clip has played for this long. */
function tickAt({ fromTick, pace }: Act, seconds: number): number {
  return fromTick + Math.ceil((seconds / pace) * ticksOf(1));
}

export function endTick(act: Act): number {
  return tickAt(act, clipSeconds(CLIPS[act.id]));
}

/** The act that is playing, if one has begun. */
export function actAt(acts: readonly Act[], clock: number): Act | undefined {
  return acts.findLast(({ fromTick }) => fromTick <= clock);
}

export interface DueBlow {
  readonly id: BossBlowId;
  readonly tick: number;
  readonly act: Act;
}

/** The blows that land after one tick and no later than another. An act that is cut short lands none. */
export function blowsBetween(acts: readonly Act[], after: number, until: number): DueBlow[] {
  return acts.flatMap((act) => {
    const { blow } = CLIPS[act.id];
    const tick = blow ? tickAt(act, blow.at) : -Infinity;
    return blow && tick > after && tick <= until && actAt(acts, tick) === act ? [{ id: blow.id, tick, act }] : [];
  });
}

/** The blow that the act which is playing has yet to land. */
export function comingBlow(acts: readonly Act[], clock: number): DueBlow | undefined {
  const act = actAt(acts, clock);
  return blowsBetween(acts, clock, Infinity).find((blow) => blow.act === act);
}

/** A seal opens with the roar that begins its phase. None is open from the moment that the next roar is announced. */
export function isSealOpen(acts: readonly Act[], clock: number): boolean {
  const isRoarDue = blowsBetween(acts, clock, Infinity).some(({ id }) => id === 'roar');
  return acts.length > 0 && !isRoarDue && acts[acts.length - 1].id !== 'fall';
}
