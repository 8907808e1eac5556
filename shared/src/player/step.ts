import type { AbilityId } from '#shared/content/stages.ts';
import { pointAlong } from '#shared/core/math.ts';
import type { StepEvent } from '#shared/net/events.ts';
import { type Input, neutralInput } from '#shared/net/input.ts';
import { carriedShift, hasCarriers } from '#shared/world/mover.ts';
import type { Site } from '#shared/world/site.ts';
import { ageAction } from './acting.ts';
import type { Step } from './body.ts';
import { ABILITIES, type Hero } from './hero.ts';
import { stepLocomotion } from './locomotion.ts';

/**
 * Rounds the hero to what the wire carries. A client that adopts the server's state then continues from exactly the
 * same numbers; otherwise one correction leads to hundreds.
 */
export function roundHero(hero: Hero): void {
  const fields: Record<string, number | boolean> = hero;
  for (const name in fields) {
    const value = fields[name];
    if (typeof value === 'number' && !Number.isInteger(value)) fields[name] = Math.fround(value);
  }
}

/** Moves the moving things on by a tick, and the hero with the one that carries it. */
function ride(hero: Hero, site: Site): void {
  if (!hasCarriers(site)) return;
  site.setClock(++hero.clock);
  if (hero.ride >= 0)
    Object.assign(hero, pointAlong(hero, carriedShift(site, hero.ride, hero, hero.clock - 1, hero.clock), 1));
}

/** One tick of one hero, the same on the server and in a client's prediction. Only the hero keeps any trace of it. */
export function stepHero(hero: Hero, wish: Input, site: Site, abilities: readonly AbilityId[]): StepEvent[] {
  const input = hero.down ? neutralInput() : wish;
  const step: Step = { input, site, motion: {}, events: [] };
  site.towers.showAt(wish.seenTick);
  ride(hero, site);
  ageAction(hero);
  for (const ability of abilities) ABILITIES[ability](hero, step);
  stepLocomotion(hero, step);
  hero.buttons = input.buttons;
  roundHero(hero);
  return step.events;
}
