import { isInPlay, type Player } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import type { BossBody } from '#shared/boss/body.ts';
import { isInLair } from '#shared/boss/sight.ts';

/** Those in its lair who are on their feet. */
export function challengers({ players }: World, { lair }: BossBody): Player[] {
  return players.filter((player) => isInPlay(player) && isInLair(lair, player.hero));
}
