import type { HeroAct } from '#client/view/heroes/hero-frame.ts';
import { Action } from '#shared/combat/action.ts';
import { SKILL_IDS } from '#shared/content/skills.ts';
import { KATANA_CHAIN, Weapon } from '#shared/content/weapons.ts';
import { TICK_SECONDS, ticksOf } from '#shared/core/ticks.ts';
import type { FightStepEvent } from '#shared/net/fight-events.ts';
import type { Hero } from '#shared/player/hero.ts';

/** What a hero's figure should be doing with its arms. */
export function actOf({ action, actionKey, actionTicks, actionYaw }: Readonly<Hero>): HeroAct | undefined {
  if (action === Action.None) return undefined;
  return { action, key: actionKey, seconds: actionTicks * TICK_SECONDS, yaw: actionYaw };
}

function beginningOf({ action, actionKey, actionYaw }: Readonly<Hero>): FightStepEvent | undefined {
  if (action === Action.Strike) return { type: 'strike', strike: actionKey };
  if (action === Action.Guard) return { type: 'guard' };
  if (action === Action.Dodge) return { type: 'dodge', yaw: actionYaw };
  return action === Action.Cast ? { type: 'cast', skill: SKILL_IDS[actionKey] } : undefined;
}

/** Other players' strikes, guards, dodges and casts are not sent as events. They show in the change of their hero. */
export function actsBetween(before: Readonly<Hero>, after: Readonly<Hero>): FightStepEvent[] {
  const { action, actionKey, actionTicks, weapon } = after;
  const events: FightStepEvent[] = [];
  const isNew = action !== before.action || actionKey !== before.actionKey || actionTicks < before.actionTicks;
  const begun = isNew ? beginningOf(after) : undefined;
  if (weapon !== before.weapon && weapon !== Weapon.None && before.weapon !== Weapon.None)
    events.push({ type: 'swap', weapon });
  if (begun) events.push(begun);
  if (action !== Action.Strike) return events;
  const hitTicks = ticksOf(KATANA_CHAIN.strikes[actionKey].hitSeconds);
  if (actionTicks >= hitTicks && (isNew || before.actionTicks < hitTicks)) {
    events.push({ type: 'cut', strike: actionKey, yaw: after.actionYaw });
  }
  return events;
}
