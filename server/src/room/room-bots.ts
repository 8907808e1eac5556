import { SeatedBot } from '#server/bots/seated-bot.ts';
import { addPlayer, type Member } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import type { Refusal } from '#shared/net/refusals.ts';
import type { GameState } from '#shared/net/state.ts';
import type { Seats } from './seats.ts';

/** What bots need of the party that they sit with. */
interface Company {
  readonly seats: Seats;
  readonly world: World;
  readonly run: number;
  leave(member: Member): void;
}

/** The bots that a room's leader has added. They hold seats, and no sockets, so the room ends with its last person. */
export class RoomBots {
  private readonly party: Company;
  private readonly bots: SeatedBot[] = [];

  constructor(party: Company) {
    this.party = party;
  }

  get seats(): number[] {
    return this.bots.map(({ member }) => member.seat);
  }

  /** `seat` must be free. */
  add(seat: number = this.party.seats.nextSeat): Refusal | undefined {
    const { seats, world } = this.party;
    if (seats.isFull) return 'noSeat';
    const bot = new SeatedBot(seat);
    seats.seat(bot.member);
    addPlayer(world, bot.member);
    this.bots.push(bot);
    return undefined;
  }

  remove(seat: number): Refusal | undefined {
    const index = this.bots.findIndex(({ member }) => member.seat === seat);
    if (index < 0) return 'noBot';
    const [{ member }] = this.bots.splice(index, 1);
    this.party.leave(member);
    return undefined;
  }

  /** If every seat is taken, the newest bot gives its own up. */
  makeWay(): void {
    const newest = this.bots.at(-1);
    if (newest && this.party.seats.isFull) this.remove(newest.member.seat);
  }

  /** `shown` is the state as the room's clients have it, which lags a new world by up to a patch. */
  think(shown: GameState): void {
    const { world, run } = this.party;
    for (const bot of this.bots) {
      bot.member.loading = false;
      if (shown.run === run) bot.think(world, shown);
      else bot.rest();
    }
  }
}
