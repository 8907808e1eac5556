import { RAMPART_METRES } from '#server/bots/blueprint.ts';
import type { Bot, Errand } from '#server/bots/bot.ts';
import { doJob, isInReach, type Job, placements, repairs, upgrades } from '#server/bots/jobs.ts';
import { hordeMetres, type Survey } from '#server/bots/survey.ts';
import { pickJob } from '#server/bots/teamwork.ts';
import { towerJobs } from '#server/bots/tower-jobs.ts';
import type { View } from '#server/bots/view.ts';
import { groundWithin, isInYard } from '#server/bots/yard.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import { flatDistance } from '#shared/core/math.ts';

/** At night it works on the fort only while the horde is further off than this. */
const LULL_METRES = 50;
const WORTH_REPAIRING = 0.1;

function nextJob(bot: Bot, view: View): Job | undefined {
  const mendable = repairs(view, WORTH_REPAIRING).filter(isInReachOfYard);
  const nearTowers = towerJobs(bot, view).map((jobs) => jobs.filter(isInReachOfYard));
  return pickJob(view, [...placements(bot, view), mendable, ...nearTowers, ...upgrades(view)]);
}

function isInReachOfYard({ at }: Job): boolean {
  return isInYard(at) && at.y <= BUILDING.storeyHeight * 2;
}

/** Raises the fort, repairs it, arms it and makes it stronger. */
export function build(bot: Bot, view: View, survey: Survey): Errand | undefined {
  if (view.state.phase === 'night' && hordeMetres(survey) < LULL_METRES) return undefined;
  const job = nextJob(bot, view);
  if (!job) return undefined;
  if (isInReach(view, job)) return doJob(bot, job) ?? {};
  const inside = groundWithin(job.at, RAMPART_METRES);
  return { goal: flatDistance(inside, job.at) > BUILDING.cellSize / 2 ? groundWithin(job.at) : inside };
}
