import { placePiece } from '#server/sim/building/placing.ts';
import { throwShuriken } from '#server/sim/combat/shuriken.ts';
import type { World } from '#server/sim/world.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { type Input, neutralInput } from '#shared/net/input.ts';
import { stepHero } from '#shared/player/step.ts';
import type { Player } from './player.ts';

/** A little over one, so that a client whose clock runs fast, or who has fallen behind, still catches up. */
const CREDIT_PER_TICK = 1.02;
const MAX_CREDIT = ticksOf(0.5);
/** After this long without an input a hero is stepped with none, so that it lands and lets go of its keys. */
const SILENCE_TICKS = ticksOf(0.5);

function step(world: World, player: Player, input: Input): void {
  player.stepCredit--;
  for (const event of stepHero(player.hero, input, world.site, world.stage.abilities)) {
    if (event.type === 'throw') throwShuriken(world, player, event, input.seenTick);
    else if (event.type === 'place') placePiece(world, player, event.plan);
  }
}

/** Each input is one step, paid from a budget: a burst after a stall catches up, and a flood gains nothing. */
export function stepPlayers(world: World): void {
  for (const player of world.players) {
    player.stepCredit = Math.min(player.stepCredit + CREDIT_PER_TICK, MAX_CREDIT);
    player.silentTicks++;
    while (player.stepCredit >= 1) {
      const input = player.member.inputs.next();
      if (!input) break;
      player.silentTicks = 0;
      step(world, player, input);
    }
    if (player.silentTicks > SILENCE_TICKS) step(world, player, neutralInput());
  }
}
