import type { Bot, Errand } from '#server/bots/bot.ts';
import { isPossible, placements } from '#server/bots/jobs.ts';
import { followLead } from '#server/bots/quarry.ts';
import { choreMetres } from '#server/bots/teamwork.ts';
import type { View } from '#server/bots/view.ts';
import { MATERIALS } from '#shared/content/pieces.ts';
import { PROPS } from '#shared/content/props.ts';
import { Weapon } from '#shared/content/weapons.ts';
import { flatDistance } from '#shared/core/math.ts';
import { chestOf } from '#shared/player/body.ts';
import { propSolid } from '#shared/world/fixtures.ts';
import { nexusOf, type PropSpot } from '#shared/world/level.ts';

/** It forages this far from the Nexus. */
const RANGE_METRES = 55;
/** It turns aside this far for a pot. */
const RUMMAGE_METRES = 14;
const THROW_METRES = 12;
/** The end of the day is kept for spending what it has gathered. */
const HOME_SECONDS = 40;
/** With this many pieces' worth of a material, it wants no more. */
const PLENTY_PIECES = 20;

function breakProps(bot: Bot, view: View, isWanted: (spot: PropSpot) => boolean): Errand | undefined {
  const healths = view.state.props.toArray();
  const leads = view.site.level.props.flatMap((spot, index) =>
    healths[index] > 0 && isWanted(spot) ? { key: `prop ${index}`, at: spot.at, spot } : [],
  );
  const lead = followLead(bot, leads, choreMetres(view));
  if (!lead) return undefined;
  const mark = propSolid(lead.spot).center;
  const near = flatDistance(view.hero, mark) < THROW_METRES;
  const inTheWay = near ? view.site.physics.castBetween(chestOf(view.hero), mark)?.body.owner : undefined;
  return inTheWay?.type === 'prop' ? { mark } : { goal: lead.at };
}

/** Breaks props for materials. It closes what gaps it can before it sets out, and then stays out. */
export function harvest(bot: Bot, view: View): Errand | undefined {
  const hasWorkAtHome = (): boolean => placements(bot, view).some((jobs) => jobs.some((job) => isPossible(view, job)));
  const nexus = nexusOf(view.site.level);
  const purse = view.purse();
  const isWanted = ({ kind, at }: PropSpot): boolean => {
    const { material, amount } = PROPS[kind];
    const isShort = amount > 0 && purse[material] < MATERIALS[material].cost * PLENTY_PIECES;
    return isShort && flatDistance(at, nexus) < RANGE_METRES;
  };
  const staysHome = view.state.secondsLeft < HOME_SECONDS || (!bot.quarry && hasWorkAtHome());
  const errand = staysHome ? undefined : breakProps(bot, view, isWanted);
  if (!errand) bot.quarry = undefined;
  return errand;
}

/** With no monster in sight, breaks the pots and crates that it passes. */
export function rummage(bot: Bot, view: View): Errand | undefined {
  const { hero } = view;
  if (bot.aim.watched.length > 0 || hero.weapon === Weapon.None) return undefined;
  return breakProps(
    bot,
    view,
    ({ kind, at }) => PROPS[kind].drops !== undefined && flatDistance(at, hero) < RUMMAGE_METRES,
  );
}
