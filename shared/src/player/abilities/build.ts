import { t } from '@colyseus/schema';
import { BUILDING } from '#shared/content/pieces.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { type Character, countDown, type Step } from '#shared/player/body.ts';

export const BUILD_FIELDS = { placeTicks: t.uint8().default(0) };

/** Whether a plan in the next input would be taken up. */
export function canPlace(hero: Readonly<Character & { placeTicks: number }>): boolean {
  return !hero.down && countDown(hero.placeTicks) === 0;
}

/** Placing rides in the input so that the piece appears between the same two steps on the client and on the server. */
export function stepBuild(hero: Character & { placeTicks: number }, { input, events }: Step): void {
  const placing = input.place !== 0 && canPlace(hero);
  hero.placeTicks = placing ? ticksOf(BUILDING.placeSeconds) : countDown(hero.placeTicks);
  if (placing) events.push({ type: 'place', plan: input.place });
}
