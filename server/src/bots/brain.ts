import { packPlan } from '#shared/build/grid.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import type { PlayCommand } from '#shared/net/commands.ts';
import { Button, type Input, isHeld, neutralInput } from '#shared/net/input.ts';
import type { Phase } from '#shared/net/state.ts';
import { chooseTargets, steerAim } from './aim.ts';
import { build } from './behaviours/build.ts';
import { defend } from './behaviours/defend.ts';
import { evade } from './behaviours/evade.ts';
import { harvest } from './behaviours/harvest.ts';
import { mend } from './behaviours/mend.ts';
import { callReady } from './behaviours/ready.ts';
import { revive } from './behaviours/revive.ts';
import type { Behaviour, Bot, Errand } from './bot.ts';
import { chooseStunt } from './stunts/choose.ts';
import { surveyHorde } from './survey.ts';
import type { View } from './view.ts';
import { planWalk, steerWalk } from './walking.ts';

/** A bot looks about and makes up its mind once in this many steps, which is also how long it takes to react. */
export const GLANCE_STEPS: number = ticksOf(0.25);

/** The most pressing comes first. */
const BEHAVIOURS: Readonly<Partial<Record<Phase, readonly Behaviour[]>>> = {
  day: [evade, revive, harvest, build, callReady, defend],
  night: [evade, revive, mend, build, defend],
};

function glance(bot: Bot, view: View, behaviours: readonly Behaviour[], seenTick: number): void {
  const survey = surveyHorde(view);
  let errand: Errand | undefined;
  for (const behaviour of behaviours) errand ??= behaviour(bot, view, survey);
  chooseTargets(bot.aim, view, survey);
  planWalk(bot.walk, view, errand?.goal, bot.random);
  bot.errand = errand ?? {};
  if (bot.stunts.underWay) return;
  const senses = { random: bot.random, hero: view.hero, site: view.site, seat: view.me.seat, seenTick };
  const act = chooseStunt(bot, view, survey, senses);
  bot.stunts.underWay = act && { act, senses };
}

/** The next input of the stunt that is under way, if one is. */
function performStunt({ stunts, walk }: Bot, { hero }: View, seenTick: number): Input | undefined {
  if (!stunts.underWay) return undefined;
  Object.assign(stunts.underWay.senses, { hero, seenTick });
  walk.stalls = 0;
  const { done, value } = stunts.underWay.act.next();
  if (!done) return value;
  stunts.underWay = undefined;
  return undefined;
}

/** One step's input, all but `seenTick`. Any command goes to `send`. */
export function think(bot: Bot, view: View, seenTick: number, send: (command: PlayCommand) => void): Input {
  const behaviours = BEHAVIOURS[view.state.phase];
  const due = bot.steps++ % GLANCE_STEPS === 0;
  if (!behaviours || view.hero.down) {
    bot.stunts.underWay = undefined;
    return neutralInput();
  }
  if (due) glance(bot, view, behaviours, seenTick);
  const { place, command, helping, mark } = bot.errand;
  const stunt = performStunt(bot, view, seenTick);
  const input = stunt ?? neutralInput();
  if (due && command) send(command);
  if (due && place) input.place = packPlan(place);
  if (!stunt) steerWalk(bot.walk, view.hero, input);
  if (helping) input.buttons |= Button.Use;
  const isAiming = isHeld(input.buttons, Button.Wire | Button.Crystal);
  // A person cannot throw while they build, and must look at a wall to slip through it.
  if (!place && !command && !isAiming && (stunt || !bot.walk.slipping))
    steerAim(bot.aim, view, mark, bot.random, input);
  return input;
}
