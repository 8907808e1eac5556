import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { VerifyClientCallbackAsync } from 'ws';
import { LIMITS } from '#server/room/limits.ts';
import { addressOf, type Proxies } from './address.ts';
import { spendPoint } from './guesses.ts';
import type { Meters } from './metrics.ts';

export interface AddressCaps {
  readonly maxConnectionsPerAddress: number;
  readonly maxAttemptsPerMinute: number;
}

const SOCKET_PATH = /^\/[\w-]+\/[A-Z\d]+\?sessionId=[\w-]+(&|$)/;

/** Holds each address to its share of connections and game sockets. */
export class Gate {
  readonly sockets: Set<Socket> = new Set();
  private readonly counts = new Map<string, number>();
  private readonly openings: RateLimiterMemory;
  private readonly proxies: Proxies;
  private readonly meters: Meters;
  private readonly maxConnections: number;

  constructor(http: Server, proxies: Proxies, meters: Meters, caps: AddressCaps) {
    this.proxies = proxies;
    this.meters = meters;
    this.maxConnections = caps.maxConnectionsPerAddress;
    this.openings = new RateLimiterMemory({ ...LIMITS.socketOpenings, points: caps.maxAttemptsPerMinute });
    http.on('connection', (socket: Socket) => {
      // A proxy's connections carry everyone. They are counted once they become one player's game socket.
      if (!proxies.isTrusted(socket) && !this.count(socket, addressOf(socket))) return void socket.destroy();
      this.sockets.add(socket);
      socket.once('close', () => this.sockets.delete(socket));
      meters.watch(socket);
    });
  }

  readonly verifySocket: VerifyClientCallbackAsync = ({ req: request }, answer) => {
    if (!SOCKET_PATH.test(request.url ?? '')) return answer(false, 400);
    const address = this.proxies.addressOf(request);
    if (this.proxies.isTrusted(request.socket) && !this.count(request.socket, address)) return answer(false, 429);
    void spendPoint(this.openings, address).then((isAllowed) => {
      if (!isAllowed) this.meters.refuse('connection', 'tooOften');
      answer(isAllowed, 429);
    });
  };

  /** Whether the address had a connection to spare, which this socket now holds until it closes. */
  private count(socket: Socket, address: string): boolean {
    const { counts } = this;
    const count = counts.get(address) ?? 0;
    if (count >= this.maxConnections) {
      this.meters.refuse('connection', 'tooMany');
      return false;
    }
    counts.set(address, count + 1);
    socket.once('close', () => {
      const left = (counts.get(address) ?? 1) - 1;
      if (left > 0) counts.set(address, left);
      else counts.delete(address);
    });
    return true;
  }
}
