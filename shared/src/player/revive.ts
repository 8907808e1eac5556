import { REVIVAL } from '#shared/content/hero.ts';
import { distance } from '#shared/core/math.ts';
import type { Site } from '#shared/world/site.ts';
import { type Character, chestOf } from './body.ts';

/** Whether holding the use key would help a fallen teammate up. */
export function canRevive({ physics }: Site, helper: Readonly<Character>, fallen: Readonly<Character>): boolean {
  if (helper.down || !fallen.down || distance(helper, fallen) > REVIVAL.reach) return false;
  return !physics.castBetween(chestOf(helper), chestOf(fallen));
}
