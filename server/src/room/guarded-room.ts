import { type Client, ClientState, CloseCode, type Deferred, Room } from '@colyseus/core';
import { WebSocket } from 'ws';
import type { Input } from '#shared/net/input.ts';
import type { GameState } from '#shared/net/state.ts';
import { Closed } from '#shared/session/protocol.ts';
import { isExpectedFrame } from './frames.ts';
import { LIMITS } from './limits.ts';

/** The private parts of Colyseus that the guards rely on. Its version is pinned, and a test covers each. */
interface RoomInternals {
  _onMessage(client: Client, frame: Uint8Array): void;
  resetAutoDisposeTimeout(seconds: number): void;
}
interface ClientInternals {
  _enqueuedMessages?: unknown[];
}

/** A Colyseus room with the defaults changed that would let one client harm the others, or lose a seat. */
export abstract class GuardedRoom extends Room<{ state: GameState; input: Input }> {
  override maxMessagesPerSecond: number = LIMITS.messagesPerSecond;
  override seatReservationTimeout: number = LIMITS.reservationSeconds;
  /** By session id. */
  private readonly holds = new Map<string, Deferred<Client>>();

  constructor() {
    super();
    const internals = this as unknown as RoomInternals;
    const receive = internals._onMessage.bind(this);
    internals._onMessage = (client, frame): void => {
      if ((client.ref as WebSocket).readyState !== WebSocket.OPEN) return;
      try {
        if (!isExpectedFrame(frame)) return this.expel(client);
        const wasJoining = client.state === ClientState.JOINING;
        receive(client, frame);
        if (wasJoining && client.state === ClientState.JOINED) this.onSynced(client);
      } catch {
        this.expel(client);
      }
    };
  }

  /** The client has just been sent the whole state. */
  protected abstract onSynced(client: Client): void;

  /** The room has closed a socket for what it sent, or for what it left unread. */
  protected abstract onExpelled(reason: 'malformed' | 'unread'): void;

  /** A returning player's old socket may still look alive. It gives way at once, and is told why. */
  override checkReconnectionToken(token: string): string {
    const stale = this.clients.find((client) => client.reconnectionToken === token);
    if (stale) {
      stale.leave(Closed.SeatTakenOver);
      this.kickClient(stale.sessionId, Closed.SeatTakenOver);
    }
    return super.checkReconnectionToken(token);
  }

  override hasReservedSeat(sessionId: string, token?: string): boolean {
    if (token) this.checkReconnectionToken(token);
    return super.hasReservedSeat(sessionId, token);
  }

  /** Colyseus counts the wait for a first player from before `onCreate`, and would dispose of a room that is slow to open. */
  protected async awaitOpening<Result>(opening: Result | Promise<Result>): Promise<Result> {
    this.autoDispose = false;
    const result = await opening;
    this.autoDispose = true;
    (this as unknown as RoomInternals).resetAutoDisposeTimeout(this.seatReservationTimeout);
    return result;
  }

  /** If nobody claims the seat in time, `onLeave` follows. */
  protected holdSeat(client: Client, seconds: number): void {
    // Colyseus holds no seat for a socket that drops during its handshake, which on a bad link is the usual moment.
    delete (client as ClientInternals)._enqueuedMessages;
    const hold = this.allowReconnection(client, seconds);
    const forget = (): boolean => this.holds.get(client.sessionId) === hold && this.holds.delete(client.sessionId);
    this.holds.set(client.sessionId, hold);
    hold.then(forget, forget);
  }

  /** Frees a seat, whether its player is connected or it is being held for them. */
  protected eject(sessionId: string, closeCode: number): void {
    if (this.clients.get(sessionId)) this.kickClient(sessionId, closeCode);
    else this.holds.get(sessionId)?.reject(false);
  }

  /** Nothing else bounds what waits in memory for them. Their seat is held as after any drop. */
  protected dropSlowReaders(): void {
    for (const client of this.clients) {
      const socket = client.ref as WebSocket;
      if (socket.bufferedAmount <= LIMITS.unreadBytes) continue;
      socket.terminate();
      this.onExpelled('unread');
    }
  }

  private expel(client: Client): void {
    this.kickClient(client.sessionId, CloseCode.WITH_ERROR, 'malformed message');
    this.onExpelled('malformed');
  }
}
