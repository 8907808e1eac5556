import { initializeRoomCache, matchMaker } from '@colyseus/core';
import type { Load } from '#server/http/load.ts';
import { ROOM_NAME } from '#shared/session/protocol.ts';
import type { Directory } from './directory.ts';
import type { RoomOrder } from './game-room.ts';
import type { Answer, Visitor } from './visitor.ts';

export interface RoomCaps {
  readonly maxRooms: number;
  readonly maxRoomsPerAddress: number;
}

/** Gives out seats in this process's own rooms. It never waits for Redis, so they can be had during an outage. */
export class Reception {
  /** Set as the process begins to shut down, after which it opens no room. */
  isDraining: boolean = false;
  private readonly directory: Directory;
  private readonly caps: RoomCaps;
  private readonly load: Load;

  constructor(directory: Directory, caps: RoomCaps, load: Load) {
    this.directory = directory;
    this.caps = caps;
    this.load = load;
  }

  get hasSpace(): boolean {
    return !this.isDraining && !this.load.isBusy && this.directory.size < this.caps.maxRooms;
  }

  async create(creator: Visitor): Promise<Answer> {
    const refused = this.refuseRoom(creator);
    if (refused) return refused;
    const code = this.directory.claim(creator.address);
    await this.open({ code, creator });
    return this.reserve(code, creator);
  }

  /** Opens a room under a code that it had before, and has the visitor ask for a seat as anyone would. */
  async reopen(order: RoomOrder, visitor: Visitor): Promise<Answer> {
    const refused = this.refuseRoom(visitor);
    if (refused) return refused;
    // The room's last life may still be closing.
    if (!this.directory.reclaim(order.code, visitor.address)) return { refusal: 'unavailable' };
    await this.open(order);
    return this.join(order.code, visitor, true);
  }

  /** Once an address may not guess, a right guess gets the same answer as a wrong one. A held seat is no guess. */
  async join(code: string, visitor: Visitor, mayGuess: boolean): Promise<Answer> {
    const room = this.directory.get(code);
    const heldToken = room?.heldTokenFor(visitor.identity);
    if (heldToken) {
      const answer = this.resume(code, heldToken);
      return answer.refusal ? answer : { seat: { ...answer.seat, reconnectionToken: heldToken } };
    }
    if (!mayGuess) return { refusal: 'tooMany' };
    await room?.steward.redeem(visitor);
    const refusal = room ? await room.door.judge(visitor) : 'notFound';
    return refusal ? { refusal } : this.reserve(code, visitor);
  }

  /** One answer for a wrong code and a wrong token, so that this is no way to find rooms. */
  resume(code: string, token: string): Answer {
    const sessionId = this.directory.get(code)?.checkReconnectionToken(token);
    return sessionId ? { seat: matchMaker.buildSeatReservation(listingOf(code), sessionId) } : { refusal: 'expired' };
  }

  private refuseRoom({ address }: Visitor): Answer | undefined {
    if (this.isDraining) return { refusal: 'unavailable' };
    if (this.directory.countFrom(address) >= this.caps.maxRoomsPerAddress) return { refusal: 'tooMany' };
    if (this.load.isBusy) return { refusal: 'serverBusy' };
    return this.hasSpace ? undefined : { refusal: 'serverFull' };
  }

  private async open(order: RoomOrder): Promise<void> {
    await matchMaker.handleCreateRoom(ROOM_NAME, order).catch((error: unknown) => {
      this.directory.release(order.code);
      throw error;
    });
  }

  private reserve(code: string, visitor: Visitor): Promise<Answer> {
    if (!matchMaker.getLocalRoomById(code)) return Promise.resolve({ refusal: 'notFound' });
    return matchMaker.reserveSeatFor(listingOf(code), visitor).then(
      (seat) => ({ seat }),
      () => ({ refusal: 'full' }),
    );
  }
}

function listingOf(code: string): ReturnType<typeof initializeRoomCache> {
  return initializeRoomCache({ name: ROOM_NAME, roomId: code, processId: matchMaker.processId });
}
