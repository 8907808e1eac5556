import type { Bot, Errand } from '#server/bots/bot.ts';
import { doJob, isInReach, isPossible, placements, repairs } from '#server/bots/jobs.ts';
import type { View } from '#server/bots/view.ts';

/** In a fight, only a piece that has lost this share of its health is worth a pause in throwing. */
const URGENT_DAMAGE = 0.5;

/** Closes a breach, or props up a failing piece, without leaving the fight. */
export function mend(bot: Bot, view: View): Errand | undefined {
  if (bot.steps < bot.nextWorkStep) return undefined;
  const job = [...placements(bot, view).flat(), ...repairs(view, URGENT_DAMAGE)].find(
    (candidate) => isInReach(view, candidate) && isPossible(view, candidate),
  );
  return job && { ...doJob(bot, job), goal: bot.errand.goal };
}
