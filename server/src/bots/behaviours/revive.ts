import type { Bot, Errand } from '#server/bots/bot.ts';
import { teammates, type View } from '#server/bots/view.ts';
import { HERO, REVIVAL } from '#shared/content/hero.ts';
import { distance, vec3 } from '#shared/core/math.ts';
import { canRevive } from '#shared/player/revive.ts';

/** Goes to a fallen teammate if no one is nearer and help would come before the wait is over. */
export function revive(_bot: Bot, view: View): Errand | undefined {
  const { state, hero, site } = view;
  for (const { hero: fallen, connected, returnSeconds } of state.players.values()) {
    if (!fallen.down || !connected) continue;
    if (canRevive(site, hero, fallen)) return { helping: true };
    const metres = distance(hero, fallen);
    if (metres / HERO.runSpeed + REVIVAL.holdSeconds > returnSeconds) continue;
    if (teammates(view).every((other) => distance(other.hero, fallen) >= metres)) {
      return { goal: vec3(fallen.x, fallen.y, fallen.z) };
    }
  }
  return undefined;
}
