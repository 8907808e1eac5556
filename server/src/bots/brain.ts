import { packPlan } from '#shared/build/grid.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { Button, type Input, isHeld, neutralInput } from '#shared/net/input.ts';
import { chooseTargets, steerAim } from './aim.ts';
import type { Behaviour, Bot, BotCommand, Errand } from './bot.ts';
import { chooseStunt } from './stunts/choose.ts';
import { surveyHorde } from './survey.ts';
import { chooseMove, performMove } from './tactics/tactics.ts';
import type { View } from './view.ts';
import { planWalk, steerWalk } from './walking.ts';

/** A bot looks about and makes up its mind once in this many steps, which is also how long it takes to react. */
export const GLANCE_STEPS: number = ticksOf(0.25);

function glance(bot: Bot, view: View, behaviours: readonly Behaviour[], seenTick: number): void {
  const survey = surveyHorde(view);
  let errand: Errand | undefined;
  for (const behaviour of behaviours) errand ??= behaviour(bot, view, survey);
  chooseTargets(bot.aim, view, survey);
  planWalk(bot.walk, view, errand?.goal, bot.random);
  bot.errand = errand ?? {};
  if (bot.stunts.underWay || bot.move) return;
  const senses = { random: bot.random, hero: view.hero, site: view.site, seat: view.me.seat, seenTick };
  const act = bot.walk.hasYard ? chooseStunt(bot, view, survey, senses) : undefined;
  bot.stunts.underWay = act && { act, senses };
  if (!act) chooseMove(bot, view, survey);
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
export function think(bot: Bot, view: View, seenTick: number, send: (command: BotCommand) => void): Input {
  const behaviours = bot.policy.behaviours[view.state.phase];
  const due = bot.steps++ % GLANCE_STEPS === 0;
  if (!behaviours || view.hero.down) {
    bot.stunts.underWay = bot.move = undefined;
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
  if (performMove(bot, input)) return input;
  const isAiming = isHeld(input.buttons, Button.Wire | Button.Crystal);
  // A person cannot throw while they build, and must look at a wall to slip through it.
  if (!place && !command && !isAiming && (stunt || !bot.walk.slipping))
    steerAim(bot.aim, view, mark, bot.random, input);
  return input;
}
