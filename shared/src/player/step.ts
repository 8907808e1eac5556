import type { AbilityId } from '#shared/content/stages.ts';
import type { StepEvent } from '#shared/net/events.ts';
import { type Input, neutralInput } from '#shared/net/input.ts';
import type { Site } from '#shared/world/site.ts';
import type { Step } from './body.ts';
import { ABILITIES, type Hero } from './hero.ts';
import { stepLocomotion } from './locomotion.ts';

/**
 * Rounds the hero to what the wire carries. A client that adopts the server's state then continues from exactly the
 * same numbers; otherwise one correction leads to hundreds.
 */
export function roundHero(hero: Hero): void {
  hero.x = Math.fround(hero.x);
  hero.y = Math.fround(hero.y);
  hero.z = Math.fround(hero.z);
  hero.vx = Math.fround(hero.vx);
  hero.vy = Math.fround(hero.vy);
  hero.vz = Math.fround(hero.vz);
  hero.yaw = Math.fround(hero.yaw);
}

/** One tick of one hero, the same on the server and in a client's prediction. It changes nothing but the hero. */
export function stepHero(hero: Hero, wish: Input, site: Site, abilities: readonly AbilityId[]): StepEvent[] {
  const input = hero.down ? neutralInput() : wish;
  const step: Step = { input, site, motion: {}, events: [] };
  for (const ability of abilities) ABILITIES[ability](hero, step);
  stepLocomotion(hero, step);
  hero.buttons = input.buttons;
  roundHero(hero);
  return step.events;
}
