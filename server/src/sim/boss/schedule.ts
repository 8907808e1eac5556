import type { World } from '#server/sim/world.ts';
import type { Stance } from '#shared/boss/act.ts';
import { reachOf } from '#shared/boss/arm.ts';
import type { BossBody } from '#shared/boss/body.ts';
import type { ActId } from '#shared/boss/clips.ts';
import { BOSS } from '#shared/content/boss.ts';
import { clamp } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';

/** Heroes' clocks are behind the world's by far less than this many acts. */
const KEPT_ACTS = 5;
/** As far as the server lets a hero's clock stray. */
export const MAX_DRIFT_TICKS: number = ticksOf(1);

/** A slow link lengthens the notice to its lag and this margin, but no client can hold the giant up for longer. */
const SLOW_NOTICE = { marginTicks: ticksOf(0.25), mostTicks: ticksOf(1.75) } as const;

/** The world's tick, or the clock of a hero who is ahead of it. */
export function foremostClock({ tick, players }: World): number {
  return clamp(Math.max(...players.map(({ hero }) => hero.clock)), tick, tick + MAX_DRIFT_TICKS);
}

/** The first tick that nobody can reach before they hear of it. */
export function firstFreeTick(world: World): number {
  const wanted = Math.max(...world.players.map(({ lagTicks }) => lagTicks + SLOW_NOTICE.marginTicks));
  return foremostClock(world) + clamp(wanted, ticksOf(BOSS.noticeSeconds), SLOW_NOTICE.mostTicks);
}

export interface Intention {
  readonly id: ActId;
  readonly pace?: number;
  /** Unless given, it stays where it is. */
  readonly to?: Stance;
}

/** Adds an act, which cuts short whatever would be playing then. Its numbers are those that the schema can carry. */
export function announce(body: BossBody, earliest: number, { id, pace = 1, to }: Intention): void {
  // The notice may have shrunk since the last was announced, and acts stay in order.
  const fromTick = Math.max(earliest, (body.acts.at(-1)?.fromTick ?? -1) + 1);
  const from = body.poseAt(fromTick);
  const { x, z, yaw } = to ?? from;
  const aim = reachOf({ x, z, yaw }).center;
  const exact = { pace, fromX: from.x, fromZ: from.z, fromYaw: from.yaw, x, z, yaw, aimX: aim.x, aimZ: aim.z };
  for (const name of Object.keys(exact) as (keyof typeof exact)[]) exact[name] = Math.fround(exact[name]);
  body.acts = [...body.acts.slice(1 - KEPT_ACTS), { id, fromTick, ...exact }];
}
