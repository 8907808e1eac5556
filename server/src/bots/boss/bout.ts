import type { Senses } from '#server/bots/runner/controls.ts';
import { comingBlow } from '#shared/boss/act.ts';
import type { BossBody } from '#shared/boss/body.ts';
import type { BossBlowId } from '#shared/content/boss.ts';
import { type Vec3, vec3 } from '#shared/core/math.ts';
import { TICK_SECONDS, ticksOf } from '#shared/core/ticks.ts';

/** Between two crystals: long enough to see the first one lodge, over a socket too, and to aim the next. */
const THROW_EVERY_SECONDS = [0.7, 1] as const;
/** Bots climb side by side, this far apart. */
const LANE_METRES = 0.6;

/** What a bot knows of its fight with the giant on this step, all of which is on a player's screen. */
export interface Bout extends Senses {
  readonly body: BossBody;
  /** In the trunk's space. */
  readonly seal: Vec3;
  readonly memory: { nextThrowClock: number };
}

/** The seconds until the giant lands this blow, if it is winding up for it. */
export function secondsUntil({ body, hero }: Bout, id: BossBlowId): number {
  const blow = comingBlow(body.acts, hero.clock);
  return blow?.id === id ? (blow.tick - hero.clock) * TICK_SECONDS : Infinity;
}

/** In the trunk's space: this bot's way up, at a height. */
export function laneAt({ seal, seat }: Bout, height: number): Vec3 {
  return vec3((((seat + 1) % 3) - 1) * LANE_METRES, height, seal.z);
}

/** Whether it is time for another crystal. A yes counts as the throw. */
export function takeThrow({ hero, memory, random }: Bout): boolean {
  if (hero.clock < memory.nextThrowClock) return false;
  memory.nextThrowClock = hero.clock + ticksOf(random.range(...THROW_EVERY_SECONDS));
  return true;
}
