import type { Bot } from '#server/bots/bot.ts';
import type { Survey } from '#server/bots/survey.ts';
import type { View } from '#server/bots/view.ts';
import { type AbilityId, STAGES } from '#shared/content/stages.ts';
import { Weapon } from '#shared/content/weapons.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import type { Input } from '#shared/net/input.ts';
import { cast } from './casting.ts';
import { lob } from './lobbing.ts';
import { swapWeapon, ward } from './melee.ts';
import type { Move } from './move.ts';

/** From a glance to the move that it decides on. What it saw happened half a glance earlier, on average: 250 ms in all. */
const DELAY_STEPS = ticksOf(0.125);

type Tactic = (bot: Bot, view: View, survey: Survey) => Move | undefined;

/** The most pressing comes first. Each is for the stages that have its ability. */
const TACTICS: readonly (readonly [AbilityId, Tactic])[] = [
  ['guard', ward],
  ['katana', swapWeapon],
  ['items', lob],
  ['skills', cast],
];

/** Once a glance, after the errand is settled, if no move is under way. */
export function chooseMove(bot: Bot, view: View, survey: Survey): void {
  if (view.hero.weapon === Weapon.None || bot.errand.helping || bot.walk.slipping) return;
  const { abilities } = STAGES[view.state.stage];
  let move: Move | undefined;
  for (const [ability, tactic] of TACTICS) if (abilities.includes(ability)) move ??= tactic(bot, view, survey);
  bot.move = move && { move, fromStep: bot.steps + DELAY_STEPS };
}

/** Returns whether a move has the bot's hands on this step. */
export function performMove(bot: Bot, input: Input): boolean {
  if (!bot.move || bot.steps < bot.move.fromStep) return false;
  const { move, fromStep } = bot.move;
  move.press(input, bot.steps - fromStep);
  bot.walk.stalls = 0;
  if (bot.steps + 1 >= fromStep + move.steps) bot.move = undefined;
  return true;
}
