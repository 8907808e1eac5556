import type { Bot, Errand } from '#server/bots/bot.ts';
import type { View } from '#server/bots/view.ts';
import { isInYard } from '#server/bots/yard.ts';

/** With nothing left to do and home again, says so. */
export function callReady(_bot: Bot, { me, hero }: View): Errand | undefined {
  return me.ready || !isInYard(hero) ? undefined : { command: { type: 'ready', ready: true } };
}
