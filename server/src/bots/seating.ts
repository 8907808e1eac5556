import { applyPlayCommand } from '#server/sim/commands.ts';
import { addPlayer, type Member } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { MAX_SEED, type PlayCommand } from '#shared/net/commands.ts';
import { createRandom } from '#shared/core/random.ts';
import { type Input, neutralInput } from '#shared/net/input.ts';
import type { GameState } from '#shared/net/state.ts';
import { createPilot } from './pilot.ts';
import type { View } from './view.ts';

export interface Seating {
  readonly count: number;
  /** They take their seats and do nothing. */
  readonly idle?: boolean;
  /** Defenders use every move regularly, and not only where it helps. */
  readonly showy?: boolean;
}

/** Bots that play in the server's own process. */
export interface BotParty {
  readonly members: readonly Member[];
  /** Call before each `stepWorld`. It changes nothing in the world: inputs and commands wait for the step. */
  think(): void;
}

function seatBot(
  world: World,
  state: GameState,
  seat: number,
  seed: number | undefined,
  showy?: boolean,
): { member: Member; think: () => void } {
  const name = `Bot ${seat + 1}`;
  const commands: PlayCommand[] = [];
  let waiting: Input | undefined;
  const next = (): Input | undefined => {
    for (let command = commands.shift(); command; command = commands.shift()) applyPlayCommand(world, player, command);
    const input = waiting;
    waiting = undefined;
    return input;
  };
  const role = seat === 0 ? 'leader' : 'guest';
  const member: Member = {
    id: name,
    identity: name,
    seat,
    name,
    role,
    connected: true,
    loading: false,
    inputs: { next },
  };
  const player = addPlayer(world, member);
  const pilot =
    seed === undefined
      ? undefined
      : createPilot(world.settings.stage, seed, (from, to) => world.nav.findPath(from, to), showy);
  const { hero, ledger } = player;
  let view: View | undefined;
  const send = (command: PlayCommand): void => void commands.push(command);
  return {
    member,
    think: (): void => {
      const me = view?.me ?? state.players.get(member.id);
      view ??= me && { state, me, hero, site: world.site, monsters: world.horde, purse: () => ledger.purse };
      waiting = pilot && view ? pilot(view, world.tick, send) : neutralInput();
      waiting.seenTick = world.tick;
    },
  };
}

/** Fills the first seats of an empty world. The caller keeps `state` up to date with `publishWorld`. */
export function seatBots(world: World, state: GameState, { count, idle, showy }: Seating): BotParty {
  const seeds = createRandom(world.settings.seed);
  const seated = Array.from({ length: count }, (_, seat) =>
    seatBot(world, state, seat, idle ? undefined : seeds.int(0, MAX_SEED), showy),
  );
  return {
    members: seated.map(({ member }) => member),
    think: (): void => {
      for (const bot of seated) bot.think();
    },
  };
}
