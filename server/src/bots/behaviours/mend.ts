import type { Bot, Errand } from '#server/bots/bot.ts';
import { doJob, isInReach, isPossible, placements, repairs } from '#server/bots/jobs.ts';
import { towerJobs } from '#server/bots/tower-jobs.ts';
import type { View } from '#server/bots/view.ts';
import { ticksOf } from '#shared/core/ticks.ts';

/** In a fight, only a piece that has lost this share of its health is worth a pause in throwing. */
const URGENT_DAMAGE = 0.5;
/** And it looks the fort over only on every other glance. */
const LOOK_STEPS = ticksOf(0.5);

/** Closes a breach, props up a failing piece or spends its Solar, without leaving the fight. */
export function mend(bot: Bot, view: View): Errand | undefined {
  if (bot.steps < bot.nextWorkStep || bot.steps % LOOK_STEPS > 1) return undefined;
  const job = [...placements(bot, view).flat(), ...repairs(view, URGENT_DAMAGE), ...towerJobs(bot, view).flat()].find(
    (candidate) => isInReach(view, candidate) && isPossible(view, candidate),
  );
  return job && { ...doJob(bot, job), goal: bot.errand.goal };
}
