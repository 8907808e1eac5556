import type { World } from '#server/sim/world.ts';
import type { Stance } from '#shared/boss/act.ts';
import { reachOf } from '#shared/boss/arm.ts';
import type { BossBody } from '#shared/boss/body.ts';
import type { ActId } from '#shared/boss/clips.ts';
import { BOSS } from '#shared/content/boss.ts';
import { ticksOf } from '#shared/core/ticks.ts';

/** Heroes' clocks are behind the world's by far less than this many acts. */
const KEPT_ACTS = 5;
/** As far as the server lets a hero's clock stray. */
export const MAX_DRIFT_TICKS: number = ticksOf(1);

/** The first tick that nobody can reach before they hear of it. */
export function firstFreeTick({ tick, players }: World): number {
  const foremost = Math.min(Math.max(tick, ...players.map(({ hero }) => hero.clock)), tick + MAX_DRIFT_TICKS);
  return foremost + ticksOf(BOSS.noticeSeconds);
}

export interface Intention {
  readonly id: ActId;
  readonly pace?: number;
  /** Unless given, it stays where it is. */
  readonly to?: Stance;
}

/** Adds an act, which cuts short whatever would be playing then. Its numbers are those that the schema can carry. */
export function announce(body: BossBody, fromTick: number, { id, pace = 1, to }: Intention): void {
  const from = body.poseAt(fromTick);
  const { x, z, yaw } = to ?? from;
  const aim = reachOf({ x, z, yaw }).center;
  const exact = { pace, fromX: from.x, fromZ: from.z, fromYaw: from.yaw, x, z, yaw, aimX: aim.x, aimZ: aim.z };
  for (const name of Object.keys(exact) as (keyof typeof exact)[]) exact[name] = Math.fround(exact[name]);
  body.acts = [...body.acts.slice(1 - KEPT_ACTS), { id, fromTick, ...exact }];
}
