import { Action } from '#shared/combat/action.ts';
import { DASH } from '#shared/content/skills.ts';
import { lerp } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { driveAlong, finish } from '#shared/player/acting.ts';
import { countDown, type Step } from '#shared/player/body.ts';
import type { Caster } from './caster.ts';

export const BURST_TICKS: number = ticksOf(DASH.seconds);
const REST_TICKS = ticksOf(DASH.restSeconds);

/** Before a new skill is asked for: stops a burst that is over. */
export function settleDash(hero: Caster): void {
  if (hero.grounded) hero.airDashed = false;
  if (hero.action !== Action.Dash) hero.dashRestTicks = countDown(hero.dashRestTicks);
  else if (hero.actionTicks >= BURST_TICKS) {
    hero.vx = hero.vz = 0;
    hero.dashRestTicks = REST_TICKS;
    finish(hero);
  }
}

export function burst(hero: Caster, { motion }: Step): void {
  driveAlong(motion, hero.actionYaw, lerp(...DASH.speed, 1 - hero.dashRestTicks / REST_TICKS));
  motion.facing = hero.actionYaw;
  motion.jumpTaken = true;
  hero.vy = 0;
  hero.airDashed ||= !hero.grounded;
}
