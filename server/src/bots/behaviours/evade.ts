import { canSee } from '#server/bots/aim.ts';
import type { Bot, Errand } from '#server/bots/bot.ts';
import { dangerAt, monstersWithin, type Survey } from '#server/bots/survey.ts';
import { dares } from '#server/bots/tactics/melee.ts';
import type { View } from '#server/bots/view.ts';
import { footholdUnder, isInYard } from '#server/bots/yard.ts';
import { HERO } from '#shared/content/hero.ts';
import { directionOf, flatDistance, pointAlong, TAU, type Vec3 } from '#shared/core/math.ts';
import { chestOf } from '#shared/player/body.ts';

const TOO_CLOSE_METRES = 3.2;
const RETREAT_METRES = 4;
const WAYS_OUT = 8;
/** Against the danger of one monster at arm's length, which is about 1: each metre from home, and each of a fall. */
const STRAY_COST = 0.005;
const DROP_COST = 0.05;
/** With more than this share of its health, it takes a few blows to finish helping a teammate up. */
const BRAVE_HEALTH = 0.5;

function safestStep({ policy, walk }: Bot, view: View, survey: Survey): Vec3 | undefined {
  const { hero, site } = view;
  const home = policy.home(view);
  let best: { goal: Vec3; cost: number } | undefined;
  for (let way = 0; way < WAYS_OUT; way++) {
    const ahead = pointAlong(hero, directionOf((way * TAU) / WAYS_OUT, 0), RETREAT_METRES);
    const goal = walk.hasYard && isInYard(ahead) ? footholdUnder(site.fort, ahead) : ahead;
    const cost =
      dangerAt(goal, survey) + flatDistance(goal, home) * STRAY_COST + Math.max(0, hero.y - goal.y) * DROP_COST;
    if ((!best || cost < best.cost) && canSee(view, hero, chestOf(ahead))) best = { goal, cost };
  }
  return best?.goal;
}

/** With monsters about to strike, it stands and fences if it dares, and otherwise backs away, throwing as it goes. */
export function evade(bot: Bot, view: View, survey: Survey): Errand | undefined {
  if (bot.errand.helping && view.me.health > HERO.health * BRAVE_HEALTH) return undefined;
  const threats = monstersWithin(view, survey, TOO_CLOSE_METRES);
  if (!threats.some((monster) => canSee(view, view.hero, chestOf(monster)))) return undefined;
  if (dares(view, survey)) return {};
  const goal = safestStep(bot, view, survey);
  return goal && { goal };
}
