import { t } from '@colyseus/schema';
import { Action } from '#shared/combat/action.ts';
import { DODGE } from '#shared/content/weapons.ts';
import { lerp } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { Button } from '#shared/net/input.ts';
import { type Actor, begin, canBegin, driveAlong, finish, pushedYaw } from '#shared/player/acting.ts';
import { countDown, isPressed, type Step } from '#shared/player/body.ts';

export const DODGE_FIELDS = { dodgeWaitTicks: t.uint8().default(0) };

/** It goes the way that the player pushes, or else backwards. */
export function stepDodge(hero: Actor & { dodgeWaitTicks: number }, { input, motion, events }: Step): void {
  hero.dodgeWaitTicks = countDown(hero.dodgeWaitTicks);
  const isReady = hero.dodgeWaitTicks === 0 && hero.grounded && canBegin(hero, Action.Dodge);
  if (isReady && isPressed(hero, input, Button.Dodge)) {
    begin(hero, Action.Dodge, 0, pushedYaw(input, hero.yaw + Math.PI));
    hero.dodgeWaitTicks = ticksOf(DODGE.everySeconds);
    events.push({ type: 'dodge', yaw: hero.actionYaw });
  }
  if (hero.action !== Action.Dodge) return;
  const share = hero.actionTicks / ticksOf(DODGE.seconds);
  if (share >= 1) return finish(hero);
  driveAlong(motion, hero.actionYaw, lerp(...DODGE.speed, share));
  motion.facing ??= hero.yaw;
  motion.jumpTaken = true;
}
