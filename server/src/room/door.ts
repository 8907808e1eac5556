import { RateLimiterMemory } from 'rate-limiter-flexible';
import { z } from 'zod';
import type { Member } from '#server/sim/party/player.ts';
import { MAX_PLAYERS, MAX_SPECTATORS } from '#shared/content/hero.ts';
import type { Ban } from '#shared/net/admin.ts';
import type { DoorCommand } from '#shared/net/door.ts';
import type { Refusal } from '#shared/net/refusals.ts';
import { Closed, type JoinRefusal } from '#shared/session/protocol.ts';
import { banOf, isBanned } from './ban.ts';
import { LIMITS } from './limits.ts';
import type { Party } from './party.ts';
import { Roll } from './roll.ts';
import type { Visitor } from './visitor.ts';

export const DoorCommandSchema: z.ZodType<DoorCommand> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal(['kick', 'ban']),
    seat: z
      .int()
      .min(0)
      .lt(MAX_PLAYERS + MAX_SPECTATORS),
  }),
  z.object({ type: z.literal('lock'), locked: z.boolean() }),
  z.object({ type: z.literal('pardon') }),
]);

/** Frees a seat for good, whether its player is connected or away. */
type Eject = (sessionId: string, closeCode: number) => void;

/** Who may come into one room, and the ways of putting someone out. */
export class Door {
  /** By session id. */
  readonly inside: Map<string, Visitor> = new Map();
  bans: readonly Ban[] = [];
  readonly known: Roll = new Roll();
  private slowGuesses = 0;
  private readonly wrongPasswords = new RateLimiterMemory(LIMITS.wrongRoomPasswords);
  private readonly party: Party;
  private readonly eject: Eject;

  constructor(party: Party, eject: Eject) {
    this.party = party;
    this.eject = eject;
  }

  /** The creator is never kept out of their own room. */
  bars(visitor: Visitor): 'banned' | 'locked' | undefined {
    if (this.party.seats.isCreator(visitor.identity)) return undefined;
    if (isBanned(visitor, this.bans)) return 'banned';
    return this.party.door.locked && !this.known.has(visitor.identity) ? 'locked' : undefined;
  }

  /** Wrong passwords are counted for the room as well as by address, or a guesser with many addresses had no limit. */
  async judge(visitor: Visitor): Promise<JoinRefusal | undefined> {
    const { identity } = visitor;
    const { password, seats } = this.party;
    const barred = this.bars(visitor);
    // The creator needs no password, or a stand-in could lock them out of their own room.
    if (barred || !password || seats.isCreator(identity)) return barred;
    const isBesieged = (await this.wrongPasswords.get('room'))?.remainingPoints === 0;
    if (isBesieged && !this.known.has(identity)) return 'unavailable';
    if (password.isSlow && this.slowGuesses >= LIMITS.slowGuesses) return 'unavailable';
    this.slowGuesses++;
    if (await password.matches(visitor.password).finally(() => this.slowGuesses--)) return undefined;
    await this.wrongPasswords.penalty('room');
    return 'password';
  }

  enter(sessionId: string, visitor: Visitor): void {
    this.inside.set(sessionId, visitor);
    this.known.add(visitor.identity, this.present());
  }

  /** Call once a second. */
  countSecond(): void {
    this.known.countSecond(this.present());
  }

  leave(sessionId: string): void {
    this.inside.delete(sessionId);
  }

  /** Carries out a well-formed command, or says why not. */
  command({ role }: Member, command: DoorCommand): Refusal | undefined {
    const isForLeader = command.type === 'ban' || command.type === 'pardon';
    if (role === 'guest' || (isForLeader && role !== 'leader')) return 'notLeader';
    if (command.type === 'lock') this.party.door.locked = command.locked;
    else if (command.type === 'pardon') this.setBans([]);
    else {
      const target = this.party.seats.everyone.find(({ seat }) => seat === command.seat);
      if (!target) return 'noPlayer';
      if (target.bot) return this.party.bots.remove(target.seat);
      if (target.role !== 'guest') return 'notLeader';
      if (command.type === 'kick') this.kick(target.id);
      else this.ban(target.id);
    }
    return undefined;
  }

  /** Whether there was such a player. */
  kick(sessionId: string, closeCode: number = Closed.Kicked): boolean {
    const visitor = this.inside.get(sessionId);
    if (!visitor) return false;
    this.known.remove(visitor.identity);
    this.eject(sessionId, closeCode);
    return true;
  }

  /** What it would take to keep this player out. */
  banFor(sessionId: string): Ban | undefined {
    const visitor = this.inside.get(sessionId);
    return visitor && banOf(visitor, [...this.inside.values()]);
  }

  /** Puts out everyone to whom one of these applies. */
  enforce(bans: readonly Ban[]): void {
    for (const [id, visitor] of this.inside) if (isBanned(visitor, bans)) this.kick(id, Closed.Banned);
  }

  private present(): Set<string> {
    return new Set(Array.from(this.inside.values(), ({ identity }) => identity));
  }

  private ban(sessionId: string): void {
    const visitor = this.inside.get(sessionId);
    const ban = this.banFor(sessionId);
    // Another tab of the leader's own browser can only be kicked.
    if (!visitor || !ban || this.party.seats.isCreator(visitor.identity)) return void this.kick(sessionId);
    this.setBans([...this.bans, ban].slice(-LIMITS.roomBans));
    this.enforce([ban]);
  }

  setBans(bans: readonly Ban[]): void {
    this.bans = bans;
    this.party.door.bans = bans.length;
  }
}
