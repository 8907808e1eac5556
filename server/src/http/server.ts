import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { LocalDriver, LocalPresence, matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Logger } from 'pino';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { type VerifyClientCallbackAsync, WebSocket } from 'ws';
import { bakeLevel, loadNav } from '#server/nav/nav.ts';
import { Directory } from '#server/room/directory.ts';
import type { CheckpointFile } from '#server/room/editor/checkpoint-file.ts';
import { GameRoom, type RoomContext } from '#server/room/game-room.ts';
import { LIMITS } from '#server/room/limits.ts';
import type { BakedLevels } from '#server/room/party.ts';
import { STAGE_IDS, STAGES } from '#shared/content/stages.ts';
import { ROOM_NAME, SEAT_HOLD_SECONDS } from '#shared/session/protocol.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { addressOf } from './address.ts';
import { type AppOptions, createApp } from './app.ts';
import { networkLinks } from './links.ts';

export interface ServerOptions extends AppOptions {
  /** 0 takes any free port. */
  readonly port: number;
  /** Undefined listens on every interface. */
  readonly host?: string;
  readonly levels: BakedLevels;
  /** Without one, rooms have the checkpoints that their level was made with, and cannot save any. */
  readonly checkpointFile?: CheckpointFile;
  readonly holdSeconds?: number;
}

export interface RunningServer {
  readonly address: AddressInfo;
  readonly directory: Directory;
  /** Tells every player, ends every room and frees the port. */
  close(): Promise<void>;
}

const SOCKET_PATH = /^\/[\w-]+\/[A-Z\d]+\?sessionId=[\w-]+(&|$)/;
/** A socket that answers none of this many pings, three seconds apart, has dropped. */
const MISSED_PINGS = 4;
const GOODBYE_MS = 1000;

/** Once, before any room opens: baking would stop every room for a second. */
export async function bakeStages(): Promise<BakedLevels> {
  await Promise.all([loadPhysics(), loadNav()]);
  return Object.fromEntries(STAGE_IDS.map((id) => [id, bakeLevel(STAGES[id].createLevel())])) as BakedLevels;
}

/** Returns the open sockets. */
function limitConnections(http: HttpServer): ReadonlySet<Socket> {
  const sockets = new Set<Socket>();
  const counts = new Map<string, number>();
  http.on('connection', (socket: Socket) => {
    const address = addressOf(socket);
    const count = counts.get(address) ?? 0;
    if (count >= LIMITS.connections) return void socket.destroy();
    counts.set(address, count + 1);
    sockets.add(socket);
    socket.once('close', () => {
      const left = (counts.get(address) ?? 1) - 1;
      if (left > 0) counts.set(address, left);
      else counts.delete(address);
      sockets.delete(socket);
    });
  });
  return sockets;
}

function socketGate(): VerifyClientCallbackAsync {
  const openings = new RateLimiterMemory(LIMITS.socketOpenings);
  return ({ req: { url, socket } }, answer) => {
    if (!SOCKET_PATH.test(url ?? '')) return answer(false, 400);
    openings.consume(addressOf(socket)).then(
      () => answer(true),
      () => answer(false, 429),
    );
  };
}

/** What Colyseus reports by itself is mostly a client's bad input, which must not fill a host's log. */
function quietLogger(log: Logger): Record<string, (...parts: unknown[]) => void> {
  const write = (...parts: unknown[]): void => log.debug({ parts }, 'colyseus');
  return { trace: write, debug: write, info: write, warn: write, error: write };
}

/** Serves the page and the game on one port. Colyseus keeps its rooms in module state: run one at a time in a process. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host, levels, checkpointFile, log, dev, holdSeconds = SEAT_HOLD_SECONDS } = options;
  // Colyseus reads this global on every reconnection, and Node 20 lacks it.
  globalThis.WebSocket ??= WebSocket as unknown as typeof globalThis.WebSocket;
  const directory = new Directory();
  const requestTimeout = LIMITS.requestSeconds * 1000;
  const app = createApp(directory, options, () => networkLinks(http.address() as AddressInfo));
  const http: HttpServer = createServer({ requestTimeout, headersTimeout: requestTimeout }, app);
  const sockets = limitConnections(http);

  // Colyseus is given the sockets only. Its own `listen` would put its routes in front of ours.
  const transport = new WebSocketTransport({
    server: http,
    maxPayload: LIMITS.frameBytes,
    pingMaxRetries: MISSED_PINGS,
    verifyClient: socketGate(),
  });
  const colyseus = new Server({
    transport,
    presence: new LocalPresence(),
    driver: new LocalDriver(),
    logger: quietLogger(log),
    gracefullyShutdown: false,
  });
  const context: RoomContext = { levels, checkpointFile, directory, log, dev, holdSeconds };
  colyseus.define(ROOM_NAME, GameRoom, { context } as Parameters<GameRoom['onCreate']>[0]);
  await once(http.listen(port, host), 'listening');
  await matchMaker.accept();

  const shutDown = async (): Promise<void> => {
    const closed = once(http, 'close');
    await colyseus.gracefullyShutdown(false);
    const timer = setTimeout(() => sockets.forEach((socket) => socket.destroy()), GOODBYE_MS);
    await closed;
    clearTimeout(timer);
  };
  let closing: Promise<void> | undefined;
  return { address: http.address() as AddressInfo, directory, close: () => (closing ??= shutDown()) };
}
