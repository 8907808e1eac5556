import type { Player } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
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
