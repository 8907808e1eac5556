import { canSee } from '#server/bots/aim.ts';
import type { Bot, Errand } from '#server/bots/bot.ts';
import type { Survey } from '#server/bots/survey.ts';
import type { View } from '#server/bots/view.ts';
import { footholdUnder, isInYard } from '#server/bots/yard.ts';
import { HERO } from '#shared/content/hero.ts';
import { directionOf, distance, flatDistance, pointAlong, TAU, type Vec3 } from '#shared/core/math.ts';
import { chestOf } from '#shared/player/body.ts';
import { nexusOf } from '#shared/world/level.ts';

const TOO_CLOSE_METRES = 3.2;
const RETREAT_METRES = 4;
const WAYS_OUT = 8;
/** Against the danger of one monster at arm's length, which is about 1: each metre from the Nexus, and each of a fall. */
const STRAY_COST = 0.005;
const DROP_COST = 0.05;
/** With more than this share of its health, it takes a few blows to finish helping a teammate up. */
const BRAVE_HEALTH = 0.5;

function isLevelWith(a: Vec3, b: Vec3): boolean {
  return Math.abs(a.y - b.y) < HERO.height;
}

/** How hard the monsters about a place would press on someone standing there. */
export function dangerAt(spot: Vec3, { close }: Survey): number {
  return close.reduce(
    (sum, monster) => sum + (isLevelWith(monster, spot) ? 2 / (1 + distance(monster, spot) ** 2) : 0),
    0,
  );
}

/** Backs away from monsters that are about to strike. The bot goes on throwing as it does. */
export function evade(bot: Bot, view: View, survey: Survey): Errand | undefined {
  const { hero, site, me } = view;
  if (bot.errand.helping && me.health > HERO.health * BRAVE_HEALTH) return undefined;
  const threatened = survey.close.some(
    (monster) =>
      isLevelWith(monster, hero) &&
      flatDistance(monster, hero) < TOO_CLOSE_METRES &&
      canSee(view, hero, chestOf(monster)),
  );
  if (!threatened) return undefined;
  let best: { goal: Vec3; cost: number } | undefined;
  for (let way = 0; way < WAYS_OUT; way++) {
    const ahead = pointAlong(hero, directionOf((way * TAU) / WAYS_OUT, 0), RETREAT_METRES);
    const goal = isInYard(ahead) ? footholdUnder(site.fort, ahead) : ahead;
    const cost =
      dangerAt(goal, survey) +
      flatDistance(goal, nexusOf(site.level)) * STRAY_COST +
      Math.max(0, hero.y - goal.y) * DROP_COST;
    if ((!best || cost < best.cost) && canSee(view, hero, chestOf(ahead))) best = { goal, cost };
  }
  return best && { goal: best.goal };
}
