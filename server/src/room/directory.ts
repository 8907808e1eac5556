import { randomInt } from 'node:crypto';
import type { RoomListing } from '#shared/session/protocol.ts';
import type { Party } from './party.ts';

/** No vowels, so that no code spells a word, and nothing that reads like another character. */
const CODE_ALPHABET = 'BCDFGHJKMNPQRSTVWXZ23456789';
const CODE_LENGTH = 7;

/** What the rest of the server needs of a running room. */
export interface OpenRoom {
  readonly party: Party;
  /** The reconnection token of the seat that is being held for this browser. */
  heldTokenFor(identity: string): string | undefined;
}

interface Claim {
  readonly address: string;
  room?: OpenRoom;
}

function randomCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
}

/** This server's rooms by join code. A code is claimed before its room is made, so that caps hold under a rush. */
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

  parties(): Party[] {
    return [...this.claims.values()].flatMap(({ room }) => room?.party ?? []);
  }

  listings(): RoomListing[] {
    return [...this.claims].flatMap(([code, { room }]) => {
      const leader = room?.party.seats.host;
      if (!leader || !room.party.settings.listed) return [];
      const { seats, world, settings } = room.party;
      const { hasPassword } = settings;
      return { code, leader: leader.name, players: seats.people.length, phase: world.phase, hasPassword };
    });
  }
}
