import { t } from '@colyseus/schema';
import { Action } from '#shared/combat/action.ts';
import { lobDirection } from '#shared/combat/lob.ts';
import { addItems, countOf, type Pouch } from '#shared/combat/pouch.ts';
import { LOB_IDS, LOBBING, type LobId } from '#shared/content/items.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { Button, isHeld } from '#shared/net/input.ts';
import { type Actor, begin, canBegin, finish, moveWarily } from '#shared/player/acting.ts';
import { chestOf, countDown, isPressed, type Step } from '#shared/player/body.ts';

export const ITEM_FIELDS = { items: t.uint32().default(0), lobWaitTicks: t.uint8().default(0) };

export const LOB_BUTTONS: Readonly<Record<LobId, number>> = { bomb: Button.Bomb, caltrops: Button.Caltrops };

type Carrier = Actor & Pouch & { lobWaitTicks: number };

function takeOut(hero: Carrier, { input, events }: Step): void {
  for (const [key, item] of LOB_IDS.entries()) {
    if (!isHeld(input.buttons, LOB_BUTTONS[item])) continue;
    if (countOf(hero, item) > 0) return begin(hero, Action.Aim, key);
    if (isPressed(hero, input, LOB_BUTTONS[item])) events.push({ type: 'refused', reason: 'noneLeft' });
  }
}

function letGo(hero: Carrier, { input, events }: Step): void {
  const item = LOB_IDS[hero.actionKey];
  addItems(hero, item, -1);
  begin(hero, Action.Lob, hero.actionKey);
  hero.lobWaitTicks = ticksOf(LOBBING.followThroughSeconds);
  events.push({ type: 'lob', item, from: chestOf(hero), direction: lobDirection(input.aimYaw, input.aimPitch) });
}

/** Holding an item's button aims it, and letting go throws it. */
export function stepItems(hero: Carrier, step: Step): void {
  hero.lobWaitTicks = countDown(hero.lobWaitTicks);
  if (hero.lobWaitTicks === 0 && hero.action === Action.Lob) finish(hero);
  if (hero.lobWaitTicks === 0 && canBegin(hero, Action.Aim)) takeOut(hero, step);
  if (hero.action !== Action.Aim) return;
  moveWarily(step.motion, step.input, LOBBING.pace);
  if (!isHeld(step.input.buttons, LOB_BUTTONS[LOB_IDS[hero.actionKey]])) letGo(hero, step);
}
