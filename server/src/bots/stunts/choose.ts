import type { Bot } from '#server/bots/bot.ts';
import { type Act, type Senses, within } from '#server/bots/runner/controls.ts';
import { comeDown, isStanding } from '#server/bots/runner/footwork.ts';
import { dangerAt, type Survey } from '#server/bots/survey.ts';
import type { View } from '#server/bots/view.ts';
import { findYardPath, isInYard } from '#server/bots/yard.ts';
import { HERO } from '#shared/content/hero.ts';
import { STAGES } from '#shared/content/stages.ts';
import { directionOf, distance, flatDistance, levelWay, TAU, type Vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { Mode } from '#shared/player/body.ts';
import { nexusOf } from '#shared/world/level.ts';
import { CLING, type Feat, KICK, SCALE, ZIP } from './feats.ts';
import { type Outcome, rehearse } from './rehearse.ts';

const FEATS: readonly Feat[] = [SCALE, ZIP, KICK, CLING];
const PATIENCE_SECONDS = 3.5;
/** It tries out no more than this in one glance, and then thinks of none for a while. */
const REHEARSALS = 2;
const REST_STEPS = ticksOf(1);
/** More than it would stay and fence with. */
const MOBBED_DANGER = 2;
/** An escape may end this much further from the Nexus. */
const STRAY_METRES = 3;
const FAR_METRES = 14;
const WAYS = 8;
/** A showy bot does each feat again at its first chance after this long. */
const SHOW_STEPS = ticksOf(10);

/** What a bot wants of a stunt. */
interface Wish {
  readonly feats: readonly Feat[];
  readonly ways: readonly Vec3[];
  readonly isMet: (outcome: Outcome) => boolean;
}

function allWays({ random }: Bot): Vec3[] {
  const first = random.int(0, WAYS - 1);
  return Array.from({ length: WAYS }, (_, turn) => directionOf(((first + turn) * TAU) / WAYS, 0));
}

function wishToEscape(bot: Bot, { hero, site }: View, survey: Survey): Wish | undefined {
  const danger = dangerAt(hero, survey);
  if (danger < MOBBED_DANGER) return undefined;
  const nexus = nexusOf(site.level);
  const furthest = flatDistance(hero, nexus) + STRAY_METRES;
  return {
    feats: FEATS,
    ways: allWays(bot),
    isMet: ({ at }) => dangerAt(at, survey) < danger / 2 && flatDistance(at, nexus) < furthest,
  };
}

function wishToArrive({ errand: { goal } }: Bot, { hero, site }: View): Wish | undefined {
  if (!goal || !isInYard(hero) || !isInYard(goal)) return undefined;
  const feats = [
    ...(goal.y > hero.y + HERO.height ? [SCALE] : []),
    ...(flatDistance(hero, goal) > FAR_METRES ? [ZIP] : []),
  ];
  const walkMetres = (from: Vec3): number =>
    findYardPath(site.fort, from, goal)?.reduce(
      (metres, corner, index, corners) => metres + distance(corners[index - 1] ?? from, corner),
      0,
    ) ?? Infinity;
  return {
    feats,
    ways: [levelWay(hero, goal)],
    isMet: ({ at, seconds }) => isInYard(at) && walkMetres(at) + seconds * HERO.runSpeed < walkMetres(hero),
  };
}

function wishToShowOff(bot: Bot): Wish | undefined {
  const { shownSteps } = bot.stunts;
  if (!shownSteps) return undefined;
  const since = (feat: Feat): number => shownSteps.get(feat) ?? -SHOW_STEPS;
  const feats = FEATS.filter((feat) => bot.steps >= since(feat) + SHOW_STEPS).toSorted((a, b) => since(a) - since(b));
  return feats.length > 0 ? { feats, ways: allWays(bot), isMet: ({ at }) => isInYard(at) } : undefined;
}

function grant(bot: Bot, view: View, senses: Senses, { feats, ways, isMet }: Wish): Act<unknown> | undefined {
  let rehearsals = 0;
  for (const feat of feats) {
    for (const way of ways) {
      const plan = feat.plan(senses, way);
      if (!plan) continue;
      const perform = (now: Senses): Act<unknown> => within(PATIENCE_SECONDS, plan(now));
      const outcome = feat.event && rehearse(senses, STAGES[view.state.stage].abilities, perform, feat.event);
      bot.stunts.dueStep = bot.steps + REST_STEPS;
      if (!feat.event || (outcome && isMet(outcome))) {
        bot.stunts.shownSteps?.set(feat, bot.steps);
        return perform(senses);
      }
      if (++rehearsals === REHEARSALS) return undefined;
    }
  }
  return undefined;
}

/** Once a glance, after the errand is settled: a move that would serve the bot better than walking, if there is one. */
export function chooseStunt(bot: Bot, view: View, survey: Survey, senses: Senses): Act<unknown> | undefined {
  if (view.hero.mode === Mode.Hang) return within(PATIENCE_SECONDS, comeDown(senses));
  if (!isStanding(senses) || bot.steps < bot.stunts.dueStep || bot.errand.helping) return undefined;
  const wish = wishToShowOff(bot) ?? wishToEscape(bot, view, survey) ?? wishToArrive(bot, view);
  return wish && grant(bot, view, senses, wish);
}
