import type { Bot, Errand } from '#server/bots/bot.ts';
import { isPossible, placements } from '#server/bots/jobs.ts';
import { choreMetres } from '#server/bots/teamwork.ts';
import type { View } from '#server/bots/view.ts';
import { MATERIALS } from '#shared/content/pieces.ts';
import { PROPS } from '#shared/content/props.ts';
import { flatDistance } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { chestOf } from '#shared/player/body.ts';
import { propSolid } from '#shared/world/fixtures.ts';
import { nexusOf } from '#shared/world/level.ts';

/** It forages this far from the Nexus. */
const RANGE_METRES = 55;
const THROW_METRES = 12;
/** The end of the day is kept for spending what it has gathered. */
const HOME_SECONDS = 40;
/** With this many pieces' worth of a material, it wants no more. */
const PLENTY_PIECES = 25;
const GIVE_UP_STEPS = ticksOf(20);
const SHUN_STEPS = ticksOf(120);

function pickProp({ shunnedProps, steps }: Bot, view: View): number | undefined {
  const { props } = view.site.level;
  const nexus = nexusOf(view.site.level);
  const metresTo = choreMetres(view);
  const purse = view.purse();
  let best: { index: number; effort: number } | undefined;
  for (const [index, health] of view.state.props.toArray().entries()) {
    const { at, kind } = props[index];
    const { material } = PROPS[kind];
    if (health === 0 || flatDistance(at, nexus) > RANGE_METRES || steps < (shunnedProps.get(index) ?? 0)) continue;
    if (purse[material] >= MATERIALS[material].cost * PLENTY_PIECES) continue;
    const effort = metresTo(at);
    if (!best || effort < best.effort) best = { index, effort };
  }
  return best?.index;
}

function updateQuarry(bot: Bot, view: View): void {
  const { quarry, steps } = bot;
  if (quarry && view.state.props[quarry.index] > 0) {
    if (steps - quarry.sinceStep < GIVE_UP_STEPS) return;
    bot.shunnedProps.set(quarry.index, steps + SHUN_STEPS);
  }
  const index = pickProp(bot, view);
  bot.quarry = index === undefined ? undefined : { index, sinceStep: steps };
}

/** Breaks props for materials. It closes what gaps it can before it sets out, and then stays out. */
export function harvest(bot: Bot, view: View): Errand | undefined {
  const hasWorkAtHome = (): boolean => placements(bot, view).some((jobs) => jobs.some((job) => isPossible(view, job)));
  if (view.state.secondsLeft < HOME_SECONDS || (!bot.quarry && hasWorkAtHome())) bot.quarry = undefined;
  else updateQuarry(bot, view);
  if (!bot.quarry) return undefined;
  const spot = view.site.level.props[bot.quarry.index];
  const mark = propSolid(spot).center;
  const near = flatDistance(view.hero, mark) < THROW_METRES;
  const inTheWay = near ? view.site.physics.castBetween(chestOf(view.hero), mark)?.body.owner : undefined;
  return inTheWay?.type === 'prop' ? { mark } : { goal: spot.at };
}
