import { flatDistance, type Vec2 } from '#shared/core/math.ts';
import { SIDES } from '#shared/world/level.ts';
import { isPossible, type Job } from './jobs.ts';
import { sideOf } from './survey.ts';
import { teammates, type View } from './view.ts';

/** A chore seems this much further away if a teammate is nearer to it. */
const TAKEN_METRES = 12;
/** And this much if it is not on the side that the bot's seat looks after, which parts two who stand together. */
const ELSEWHERE_METRES = 15;

/** Returns how far away a chore seems. Bots that each take the nearest share the work without a word. */
export function choreMetres(view: View): (at: Vec2) => number {
  const others = teammates(view);
  return (at: Vec2): number => {
    const metres = flatDistance(view.hero, at);
    const taken = others.some(({ hero }) => flatDistance(hero, at) < metres);
    const elsewhere = others.length > 0 && view.site.level.nexus && sideOf(view, at) !== view.me.seat % SIDES.length;
    return metres + (taken ? TAKEN_METRES : 0) + (elsewhere ? ELSEWHERE_METRES : 0);
  };
}

/** The nearest job that can be done, of the first list that has one. */
export function pickJob(view: View, lists: readonly (readonly Job[])[]): Job | undefined {
  const metresTo = choreMetres(view);
  for (const jobs of lists) {
    const job = jobs.toSorted((a, b) => metresTo(a.at) - metresTo(b.at)).find((one) => isPossible(view, one));
    if (job) return job;
  }
  return undefined;
}
