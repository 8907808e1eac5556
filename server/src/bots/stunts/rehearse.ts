import type { Act, Senses } from '#server/bots/runner/controls.ts';
import { isStanding } from '#server/bots/runner/footwork.ts';
import type { AbilityId } from '#shared/content/stages.ts';
import type { Vec3 } from '#shared/core/math.ts';
import { TICK_SECONDS } from '#shared/core/ticks.ts';
import type { StepEvent } from '#shared/net/events.ts';
import { stepHero } from '#shared/player/step.ts';

export interface Outcome {
  readonly at: Vec3;
  readonly seconds: number;
}

/**
 * Plays an act on a copy of the hero, as any client's prediction can, in place of a person's eye for a jump. Undefined
 * unless it brings about `event` and ends on its feet.
 */
export function rehearse(
  senses: Senses,
  abilities: readonly AbilityId[],
  perform: (senses: Senses) => Act<unknown>,
  event: StepEvent['type'],
): Outcome | undefined {
  const hero = { ...senses.hero };
  const imagined = { ...senses, hero };
  let steps = 0;
  let cameOff = false;
  for (const input of perform(imagined)) {
    steps++;
    const events = stepHero(hero, { ...input, seenTick: senses.seenTick }, senses.site, abilities);
    cameOff ||= events.some(({ type }) => type === event);
  }
  return cameOff && isStanding(imagined) ? { at: hero, seconds: steps * TICK_SECONDS } : undefined;
}
