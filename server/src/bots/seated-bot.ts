import { applyPlayCommand } from '#server/sim/commands.ts';
import { type InputSource, type Member, type Player, playerAt } from '#server/sim/party/player.ts';
import { applyTowerCommand } from '#server/sim/towers/commands.ts';
import type { World } from '#server/sim/world.ts';
import { createRandom } from '#shared/core/random.ts';
import { MAX_SEED } from '#shared/net/commands.ts';
import { type Input, neutralInput } from '#shared/net/input.ts';
import type { GameState } from '#shared/net/state.ts';
import type { BotCommand } from './bot.ts';
import { createPilot, type Pilot } from './pilot.ts';
import type { View } from './view.ts';

export interface Temper {
  /** It takes its seat and does nothing. */
  readonly idle?: boolean;
  /** It uses every move regularly, and not only where it helps. */
  readonly showy?: boolean;
}

/** One bot's part in one world. */
interface Turn {
  readonly world: World;
  readonly player: Player;
  readonly view: View;
  readonly pilot: Pilot;
}

function seedOf({ settings }: World, seat: number): number {
  const seeds = createRandom(settings.seed);
  for (let skipped = 0; skipped < seat; skipped++) seeds.next();
  return seeds.int(0, MAX_SEED);
}

export function applyBotCommand(world: World, player: Player, command: BotCommand): void {
  if (command.type === 'buildTower' || command.type === 'workTower') applyTowerCommand(world, player, command);
  else applyPlayCommand(world, player, command);
}

/** A bot that plays in the server's own process. It sends inputs and commands, and sees what a client would. */
export class SeatedBot implements InputSource {
  readonly member: Member;
  /** Those that wait for its next input to be taken. */
  readonly commands: BotCommand[] = [];
  private readonly temper: Temper;
  private readonly send = (command: BotCommand): void => void this.commands.push(command);
  private turn: Turn | undefined;
  private waiting: Input | undefined;

  constructor(seat: number, temper: Temper = {}) {
    const name = `Bot ${seat + 1}`;
    // No session id has a space in it, and every person's identity begins with a digit.
    const who = { id: name, identity: name, name, seat };
    this.member = { ...who, bot: true, role: 'guest', connected: true, loading: false, inputs: this };
    this.temper = temper;
  }

  /** Call before each `stepWorld`, with a state published from that world. Inputs and commands wait for the step. */
  think(world: World, state: GameState): void {
    if (this.turn?.world !== world) this.turn = this.beginTurn(world, state);
    const { turn } = this;
    this.waiting = turn && !this.temper.idle ? turn.pilot(turn.view, world.tick, this.send) : neutralInput();
    this.waiting.seenTick = world.tick;
  }

  /** Forgets its world, which has been replaced, and all that it meant to do there. */
  rest(): void {
    this.turn = this.waiting = undefined;
    this.commands.length = 0;
  }

  next(): Input | undefined {
    const { turn, commands, waiting } = this;
    for (let command = commands.shift(); turn && command; command = commands.shift())
      applyBotCommand(turn.world, turn.player, command);
    this.waiting = undefined;
    return waiting;
  }

  private beginTurn(world: World, state: GameState): Turn | undefined {
    const { id, seat } = this.member;
    const me = state.players.get(id);
    const player = playerAt(world, seat);
    if (!me || !player) return undefined;
    const { site, horde, nav, settings } = world;
    return {
      world,
      player,
      view: { state, me, hero: player.hero, site, monsters: horde, purse: () => player.ledger.purse },
      pilot: createPilot(settings.stage, seedOf(world, seat), (from, to) => nav.findPath(from, to), this.temper.showy),
    };
  }
}
