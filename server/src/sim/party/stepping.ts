import { placePiece } from '#server/sim/building/placing.ts';
import { reachMoment, resolveOverdue } from '#server/sim/combat/incoming.ts';
import { lobItem } from '#server/sim/combat/lobs.ts';
import { cut } from '#server/sim/combat/melee.ts';
import { throwShuriken } from '#server/sim/combat/shuriken.ts';
import { releaseSkill } from '#server/sim/combat/skills.ts';
import type { World } from '#server/sim/world.ts';
import { MAX_REWIND_SECONDS } from '#shared/content/hero.ts';
import { clamp } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { type Input, neutralInput } from '#shared/net/input.ts';
import { stepHero } from '#shared/player/step.ts';
import { hasCarriers } from '#shared/world/mover.ts';
import { throwCrystal } from './holds.ts';
import type { Player } from './player.ts';

/** A little over one, so that a client whose clock runs fast, or who has fallen behind, still catches up. */
const CREDIT_PER_TICK = 1.02;
const MAX_CREDIT = ticksOf(0.5);
/** After this long without an input a hero is stepped with none, so that it lands and lets go of its keys. */
const SILENCE_TICKS = ticksOf(0.5);
/** How long the inputs that a stall held up may take to arrive, once it is over. */
const BURST_TICKS = ticksOf(0.5);
const MAX_REWIND_TICKS = ticksOf(MAX_REWIND_SECONDS);
const MAX_CLOCK_DRIFT_TICKS = ticksOf(1);

function step(world: World, player: Player, input: Input): void {
  player.stepCredit--;
  player.lagTicks = world.tick - input.seenTick;
  input.seenTick = clamp(input.seenTick, Math.max(0, world.tick - MAX_REWIND_TICKS), world.tick);
  reachMoment(world, player, input.seenTick);
  for (const event of stepHero(player.hero, input, world.site, world.stage.abilities)) {
    if (event.type === 'throw') throwShuriken(world, player, event, input.seenTick);
    else if (event.type === 'place') placePiece(world, player, event.plan);
    else if (event.type === 'crystal') throwCrystal(world, player, event, input.seenTick);
    else if (event.type === 'cut') cut(world, player, event, input.seenTick);
    else if (event.type === 'lob') lobItem(world, player, event);
    else if (event.type === 'skill') releaseSkill(world, player, event, input.seenTick);
    else if (event.type === 'guard' || event.type === 'dodge') player.defence.actionMoment = player.defence.moment;
  }
}

/** Players should see moving things in about the same place. A clock is put right only when that moves nobody. */
function correctClock({ tick, site }: World, { hero }: Player): void {
  const idle = !hasCarriers(site) || !hero.grounded || hero.ride >= 0;
  if (!idle && Math.abs(hero.clock - tick) > MAX_CLOCK_DRIFT_TICKS) hero.clock = tick;
}

/** Their time has been stepped without them. Kept, they would delay every later input for most of a minute. */
function dropBacklog({ member }: Player): void {
  while (member.inputs.next());
}

/** Each input is one step, paid from a budget: a burst after a stall catches up, and a flood gains nothing. */
export function stepPlayers(world: World): void {
  for (const player of world.players) {
    player.stepCredit = Math.min(player.stepCredit + CREDIT_PER_TICK, MAX_CREDIT);
    player.silentTicks++;
    while (player.stepCredit >= 1) {
      const input = player.member.inputs.next();
      if (!input) break;
      if (player.member.loading) continue;
      player.silentTicks = 0;
      step(world, player, input);
    }
    if (world.tick < player.dropUntilTick) dropBacklog(player);
    if (player.silentTicks > SILENCE_TICKS) {
      step(world, player, { ...neutralInput(), seenTick: world.tick });
      player.dropUntilTick = world.tick + BURST_TICKS;
    }
    resolveOverdue(world, player);
    correctClock(world, player);
  }
}
