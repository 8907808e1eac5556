import { t } from '@colyseus/schema';
import { Action } from '#shared/combat/action.ts';
import { GUARD } from '#shared/content/weapons.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { Button, isHeld } from '#shared/net/input.ts';
import { type Actor, begin, canBegin, finish, moveWarily } from '#shared/player/acting.ts';
import { countDown, type Step } from '#shared/player/body.ts';

export const GUARD_FIELDS = { guardWaitTicks: t.uint8().default(0) };

export function stepGuard(hero: Actor & { guardWaitTicks: number }, { input, motion, events }: Step): void {
  const held = isHeld(input.buttons, Button.Guard);
  hero.guardWaitTicks = countDown(hero.guardWaitTicks);
  if (held && hero.guardWaitTicks === 0 && canBegin(hero, Action.Guard)) {
    begin(hero, Action.Guard);
    hero.guardWaitTicks = ticksOf(GUARD.everySeconds);
    events.push({ type: 'guard' });
  }
  if (hero.action !== Action.Guard) return;
  if (held || hero.actionTicks < ticksOf(GUARD.seconds)) moveWarily(motion, input, GUARD.pace);
  else finish(hero);
}
