import { randomInt } from 'node:crypto';
import type { Keeper } from '#server/store/keeper.ts';
import type { Steward } from '#server/store/steward.ts';
import type { RoomListing } from '#shared/session/protocol.ts';
import type { Door } from './door.ts';
import type { Party } from './party.ts';

/** No vowels, so that no code spells a word, and nothing that reads like another character. */
const CODE_ALPHABET = 'BCDFGHJKMNPQRSTVWXZ23456789';
const CODE_LENGTH = 7;

/** What the rest of the server needs of a running room. */
export interface OpenRoom {
  readonly party: Party;
  readonly door: Door;
  readonly keeper: Keeper;
  readonly steward: Steward;
  /** The mean time of a tick over about the last second. */
  readonly tickMs: number;
  /** The reconnection token of the seat that is being held for this browser. */
  heldTokenFor(identity: string): string | undefined;
  /** The session id of the seat that this token takes back. */
  checkReconnectionToken(token: string): string | undefined;
  announce(text: string): void;
  close(closeCode: number): void;
}

interface Claim {
  readonly address: string;
  room?: OpenRoom;
}

function randomCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}

/** This process's rooms by join code. A code is claimed before its room is made, so that caps hold under a rush. */
export class Directory {
  private readonly claims = new Map<string, Claim>();

  get size(): number {
    return this.claims.size;
  }

  countFrom(address: string): number {
    return [...this.claims.values()].filter((claim) => claim.address === address).length;
  }

  claim(address: string, drawCode: () => string = randomCode): string {
    let code = drawCode();
    while (this.claims.has(code)) code = drawCode();
    this.claims.set(code, { address });
    return code;
  }

  /** For a room that has had a code before. Returns whether it was free. */
  reclaim(code: string, address: string): boolean {
    if (this.claims.has(code)) return false;
    this.claims.set(code, { address });
    return true;
  }

  open(code: string, room: OpenRoom): void {
    const claim = this.claims.get(code);
    if (!claim) throw new Error('A room was opened under a code that nobody claimed');
    claim.room = room;
  }

  release(code: string): void {
    this.claims.delete(code);
  }

  get(code: string): OpenRoom | undefined {
    return this.claims.get(code)?.room;
  }

  rooms(): [code: string, room: OpenRoom][] {
    return [...this.claims].flatMap(([code, { room }]) => (room ? [[code, room] as const] : []));
  }

  countPlayers(): number {
    return this.parties().flatMap(({ seats }) => seats.people.filter(({ connected }) => connected)).length;
  }

  parties(): Party[] {
    return [...this.claims.values()].flatMap(({ room }) => room?.party ?? []);
  }

  listings(): RoomListing[] {
    return [...this.claims].flatMap(([code, { room }]) => {
      const leader = room?.party.seats.host;
      if (!leader || !room.party.settings.listed || room.party.door.locked) return [];
      const { seats, world, settings } = room.party;
      const { hasPassword } = settings;
      return { code, leader: leader.name, players: seats.people.length, phase: world.phase, hasPassword };
    });
  }
}
