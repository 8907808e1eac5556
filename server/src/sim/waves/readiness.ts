import type { Player } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { DAY } from '#shared/content/defense.ts';
import { ticksOf } from '#shared/core/ticks.ts';

/** Long enough to reload the page. */
const AWAY_TICKS = ticksOf(10);

function isAway({ member, silentTicks }: Player): boolean {
  return !member.connected && silentTicks > AWAY_TICKS;
}

/** Whether everyone who is here has asked for the next wave. Bots have a say only where no person is playing. */
export function isPartyReady({ players }: World): boolean {
  const hasPeople = players.some(({ member }) => !member.bot);
  const hasSay = ({ member }: Player): boolean => !(hasPeople && member.bot);
  return (
    players.some((player) => hasSay(player) && player.ready) &&
    players.every((player) => !hasSay(player) || player.ready || isAway(player))
  );
}

export function forgetReadiness({ players }: World): void {
  for (const player of players) player.ready = false;
}

/** One tick of a day, which a ready party cuts short. Says whether night has fallen. */
export function passDaylight(world: World): boolean {
  world.ticksLeft--;
  if (isPartyReady(world)) world.ticksLeft = Math.min(world.ticksLeft, ticksOf(DAY.readySeconds));
  if (world.ticksLeft > 0) return false;
  world.phase = 'night';
  forgetReadiness(world);
  return true;
}
