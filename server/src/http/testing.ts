import { matchMaker } from '@colyseus/core';
import { Client, type Room } from '@colyseus/sdk';
import { pino } from 'pino';
import { expect, onTestFinished, vi } from 'vitest';
import { BanBook } from '#server/admin/ban-book.ts';
import { DEFAULTS } from '#server/cli/setting-table.ts';
import { standAlone } from '#server/cluster/cluster.ts';
import type { BakedLevel } from '#server/nav/nav.ts';
import type { GameRoom } from '#server/room/game-room.ts';
import { type Player, playerAt } from '#server/sim/party/player.ts';
import { ENDLESS_DAY_TICKS } from '#server/sim/testing.ts';
import type { World } from '#server/sim/world.ts';
import type { Database } from '#server/store/database.ts';
import { saveOptions } from '#server/store/resume.ts';
import { memoryDatabase } from '#server/store/testing.ts';
import type { GameEvent } from '#shared/net/events.ts';
import type { Input } from '#shared/net/input.ts';
import { GameState } from '#shared/net/state.ts';
import { VERSION } from '#shared/net/version.ts';
import { createRoom, type JoinRequest, joinRoom, resumeRoom } from '#shared/session/connect.ts';
import { Message } from '#shared/session/protocol.ts';
import type { Session } from '#shared/session/session.ts';
import { passTimeUntil } from './own-time.ts';
import { type Lag, type Relay, startRelay } from './relay.ts';
import { type RunningServer, type ServerOptions, startServer } from './server.ts';
import { levelCacheOf } from './level-cache.ts';

export const ADMIN_TOKEN = 'token-for-tests';
const FRAME_MS = 16;
/** In place of the one that a room draws, wherever the level does not depend on it. */
const SEED = 1;

/** A real server on a free loopback port, and ways into it. All of it ends with the test. */
export interface TestServer extends RunningServer {
  readonly url: string;
  /** The lines that it has logged. */
  readonly logged: string[];
  /** A player's identity is their name unless `request` gives one. */
  create(name: string, request?: Partial<JoinRequest>, url?: string): Promise<Session>;
  join(host: Session, name: string, request?: Partial<JoinRequest>, url?: string): Promise<Session>;
  resume(token: string, url?: string): Promise<Session>;
  /** Joins with the bare SDK, for a client that does not keep to the game's ways. */
  joinBare(host: Session): Promise<Room<unknown, GameState>>;
  post(path: string, body: unknown, headers?: Record<string, string>): Promise<Response>;
  relay(lag: Lag, seed?: number): Promise<Relay>;
}

export async function serveForTest(
  baked: BakedLevel,
  { database, ...options }: Partial<ServerOptions> & { database?: Database } = {},
): Promise<TestServer> {
  const logged: string[] = [];
  const log = pino({}, { write: (line) => void logged.push(line) });
  const levels = options.levels ?? { defense: baked, escape: baked };
  const known = levels instanceof Promise ? {} : levelCacheOf(levels);
  const server = await startServer({
    ...DEFAULTS,
    ...saveOptions(database ?? (await memoryDatabase()), log),
    port: 0,
    // The test's clients run in this process too.
    maxLoad: 100,
    host: '127.0.0.1',
    levels,
    cluster: standAlone(),
    bans: new BanBook(log),
    adminToken: ADMIN_TOKEN,
    clientDir: 'no-client',
    log,
    ...options,
  });
  onTestFinished(() => server.close());
  const url = `http://127.0.0.1:${server.address.port}/`;
  const kept = async (joining: Promise<Session>): Promise<Session> => {
    const session = await joining;
    onTestFinished(() => session.leave());
    const { party } = roomOf(session);
    if (party.run === 1 && party.isAt({ ...party.settings, seed: SEED })) party.settings.seed = SEED;
    // Or a start that is sent next would wait, and whatever follows it would come too early.
    await until(() => roomOf(session).party.seats.get(session.room.sessionId)?.loading === false);
    return session;
  };
  return {
    ...server,
    url,
    logged,
    create: (name, request, via = url) => kept(createRoom(via, { name, identity: name, ...request }, known)),
    join: (host, name, request, via = url) =>
      kept(joinRoom(via, host.room.roomId, { name, identity: name, ...request }, known)),
    resume: (token, via = url) => kept(resumeRoom(via, token, known)),
    joinBare: async (host) => {
      const room = await new Client(url).joinById(host.room.roomId, { name: 'Bare', version: VERSION }, GameState);
      room.reconnection.enabled = false;
      room.onMessage('*', () => undefined);
      await until(() => room.state.players.has(room.sessionId));
      room.send(Message.Command, { type: 'loaded', stage: room.state.stage });
      return room;
    },
    post: (path, body, headers) =>
      fetch(url + path, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: JSON.stringify(body),
      }),
    relay: async (lag, seed) => {
      const relay = await startRelay(server.address.port, lag, seed);
      onTestFinished(() => relay.close());
      return relay;
    },
  };
}

export async function until(isSo: () => unknown, timeoutMs?: number): Promise<void> {
  if (vi.isFakeTimers()) await passTimeUntil(isSo, timeoutMs);
  await expect.poll(isSo, { message: String(isSo), ...(timeoutMs && { timeout: timeoutMs }) }).toBeTruthy();
}

export function roomOf(session: Session): GameRoom {
  return matchMaker.getLocalRoomById(session.room.roomId) as GameRoom;
}

export function worldOf(session: Session): World {
  return roomOf(session).party.world;
}

export function playerOf(session: Session): Player {
  const player = playerAt(worldOf(session), session.me.seat);
  if (!player) throw new Error(`${session.me.name} is not in the world`);
  return player;
}

/** Waits until the room has stepped this many more times. */
export async function passTicks(session: Session, ticks: number): Promise<void> {
  const end = worldOf(session).tick + ticks;
  await until(() => worldOf(session).tick >= end);
}

/** Starts a run whose first day never ends and sends no prowlers. */
export async function startQuietRun(leader: Session): Promise<void> {
  const { run } = leader.state;
  leader.send({ type: 'start' });
  await until(() => leader.state.run !== run);
  worldOf(leader).ticksLeft = ENDLESS_DAY_TICKS;
}

/** Plays a session as a page does, until the test ends or the returned function is called. */
export function drive(
  session: Session,
  fill: (input: Input) => void = () => undefined,
  frameMs = FRAME_MS,
): () => void {
  const timer = setInterval(() => {
    session.sampleMonsters(performance.now());
    session.advance(performance.now(), fill);
  }, frameMs);
  const stop = (): void => clearInterval(timer);
  onTestFinished(stop);
  return stop;
}

/** A list that grows by each event that the session gets. */
export function recordEvents(session: Session): GameEvent[] {
  const events: GameEvent[] = [];
  session.on('event', (event) => events.push(event));
  return events;
}

/** Drops the socket without a word and for good, as a page that closes or reloads does. */
export function abandon(session: Session): void {
  session.room.reconnection.enabled = false;
  session.room.connection.close();
}
