import { addPlayer } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import type { GameState } from '#shared/net/state.ts';
import { SeatedBot, type Temper } from './seated-bot.ts';

export interface Seating extends Temper {
  readonly count: number;
}

/** Bots that have a world to themselves. */
export interface BotParty {
  readonly bots: readonly SeatedBot[];
  /** Call before each `stepWorld`. */
  think(): void;
}

/** Fills the first seats of an empty world. The caller keeps `state` up to date with `publishWorld`. */
export function seatBots(world: World, state: GameState, { count, ...temper }: Seating): BotParty {
  const bots = Array.from({ length: count }, (_, seat) => new SeatedBot(seat, temper));
  for (const { member } of bots) addPlayer(world, member);
  return {
    bots,
    think: (): void => {
      for (const bot of bots) bot.think(world, state);
    },
  };
}
