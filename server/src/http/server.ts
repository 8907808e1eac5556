import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Logger } from 'pino';
import type { Directory } from '#server/room/directory.ts';
import type { CheckpointFile } from '#server/room/editor/checkpoint-file.ts';
import { GameRoom, type RoomContext } from '#server/room/game-room.ts';
import { Turns } from '#server/room/level-maker.ts';
import { LIMITS } from '#server/room/limits.ts';
import { ROOM_NAME, SEAT_HOLD_SECONDS } from '#shared/session/protocol.ts';
import { type AppOptions, createApp } from './app.ts';
import { type AddressCaps, Gate } from './gate.ts';
import { networkLinks } from './links.ts';
import type { Load } from './load.ts';
import { createServices, type ServiceOptions, type Services } from './services.ts';
import { supplyWebSocket } from './web-socket.ts';

export interface ServerOptions extends AppOptions, ServiceOptions, AddressCaps {
  /** 0 takes any free port. */
  readonly port: number;
  /** Undefined listens on every interface. */
  readonly host?: string;
  readonly levels: RoomContext['levels'];
  /** Without one, rooms have the checkpoints that their level was made with, and cannot save any. */
  readonly checkpointFile?: CheckpointFile;
  readonly holdSeconds?: number;
  /** How long the server goes on after it is asked to close, unready, so that players and the proxy have warning. */
  readonly drainSeconds: number;
  /** Awaited after that, while the rooms are still open and their players still in them. */
  readonly beforeClose?: (directory: Directory) => Promise<void>;
}

export interface RunningServer {
  readonly address: AddressInfo;
  readonly directory: Directory;
  readonly load: Load;
  /** Tells every player, ends every room and frees the port. */
  close(): Promise<void>;
}

/** A socket that answers none of this many pings, three seconds apart, has dropped. */
const MISSED_PINGS = 4;
const GOODBYE_MS = 1000;
/** By itself, Node looks for overdue requests only twice a minute. */
const TIMEOUT_CHECK_MS = 1000;

/** What Colyseus reports by itself is mostly a client's bad input, which must not fill a host's log. */
function quietLogger(log: Logger): Record<string, (...parts: unknown[]) => void> {
  const write = (...parts: unknown[]): void => log.debug({ parts }, 'colyseus');
  return { trace: write, debug: write, info: write, warn: write, error: write };
}

/** Reports the process unready, and gives its players and its proxy their warning. */
async function drain({ reception, office, directory }: Services, options: ServerOptions): Promise<void> {
  const { drainSeconds, beforeClose, log } = options;
  reception.isDraining = true;
  log.info({ rooms: directory.size, drainSeconds }, 'shutting down');
  if (drainSeconds > 0) {
    office.announce(`The server shuts down in ${drainSeconds} s.`);
    await sleep(drainSeconds * 1000);
  }
  await beforeClose?.(directory).catch((error: unknown) => log.error({ err: error }, 'shutdown fault'));
}

/** Serves the page and the game on one port. Colyseus keeps its rooms in module state: run one at a time in a process. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host, levels, checkpointFile, cluster, bans, log, dev, holdSeconds = SEAT_HOLD_SECONDS } = options;
  supplyWebSocket();
  // Kept, since a server that is closing no longer gives it.
  let listening: AddressInfo | undefined;
  const address = (): AddressInfo => (listening ??= http.address() as AddressInfo);
  const services = createServices(options, () => address().port);
  const { directory, meters, history, load, office, desk, card } = services;
  const requestTimeout = LIMITS.requestSeconds * 1000;
  const timeouts = { requestTimeout, headersTimeout: requestTimeout };
  const app = createApp(services, options, () => networkLinks(address()));
  const http: HttpServer = createServer({ ...timeouts, connectionsCheckingInterval: TIMEOUT_CHECK_MS }, app);
  const gate = new Gate(http, services.proxies, meters, options);

  // Colyseus is given the sockets only. Its own `listen` would put its routes in front of ours.
  const transport = new WebSocketTransport({
    server: http,
    maxPayload: LIMITS.frameBytes,
    pingMaxRetries: MISSED_PINGS,
    verifyClient: gate.verifySocket,
  });
  const { presence, driver } = cluster;
  const colyseus = new Server({ transport, presence, driver, logger: quietLogger(log), gracefullyShutdown: false });
  // Its own checks take a process that stalls for two seconds for dead. The cluster keeps track of them instead.
  matchMaker.setHealthChecksEnabled(false);
  const context: RoomContext = {
    levels,
    turns: new Turns(),
    storage: options.storage,
    checkpointFile,
    directory,
    log,
    dev,
    holdSeconds,
    bans,
    meters,
  };
  colyseus.define(ROOM_NAME, GameRoom, { context } as Parameters<GameRoom['onCreate']>[0]);
  await once(http.listen(port, host), 'listening');
  await matchMaker.accept();
  await cluster.enter({ desk, card, onLinked: () => void office.shareBans() });
  history.start();
  load.start();

  const shutDown = async (): Promise<void> => {
    const closed = once(http, 'close');
    await drain(services, options);
    history.stop();
    load.stop();
    await colyseus.gracefullyShutdown(false);
    cluster.leave();
    const timer = setTimeout(() => gate.sockets.forEach((socket) => socket.destroy()), GOODBYE_MS);
    await closed;
    clearTimeout(timer);
  };
  let closing: Promise<void> | undefined;
  return { address: address(), directory, load, close: () => (closing ??= shutDown()) };
}
