import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BakedLevel } from '#server/nav/nav.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import type { StageId } from '#shared/content/stages.ts';
import { TICK_SECONDS } from '#shared/core/ticks.ts';
import { createRoom, JoinError, joinRoom } from '#shared/session/connect.ts';
import type { LevelCache, Session } from '#shared/session/session.ts';
import { SocketBot } from './socket-bot.ts';
import { StreetMaps } from './street-maps.ts';
import { levelCacheOf } from '#server/http/level-cache.ts';
import { supplyWebSocket } from '#server/http/web-socket.ts';

const JOIN_TIMEOUT_MS = 20_000;

export interface Visit {
  readonly url: string;
  readonly count: number;
  readonly seconds: number;
  /** The code of a room to join. Without one, the bots make as many rooms as they need. */
  readonly room?: string;
  /** Of the rooms that the bots make. */
  readonly stage?: StageId;
  readonly password?: string;
  readonly siege?: number;
  /** Called on every step, with the share of the time that has passed. */
  readonly watch?: (share: number, rooms: readonly string[]) => void;
}

export interface VisitResult {
  readonly joined: number;
  /** Why the first bot that did not join could not. */
  readonly refusal: string | undefined;
  /** Bots whose link failed at any time, even if it came back. */
  readonly dropped: number;
  /** Predicted steps that moved, and how many of them the server corrected, over all bots. */
  readonly steps: number;
  readonly corrections: number;
  readonly largestCorrectionMetres: number;
  readonly peakMonsters: number;
  readonly rooms: readonly string[];
}

/** The visit could not begin. Its message is fit to show. */
export class VisitError extends Error {}

async function enter(
  { url, password, stage }: Visit,
  levels: LevelCache,
  index: number,
  code: string | undefined,
): Promise<Session> {
  const request = { name: `Bot ${index + 1}`, identity: randomUUID(), password, stage };
  const joining = code === undefined ? createRoom(url, request, levels) : joinRoom(url, code, request, levels);
  const session = await Promise.race([joining, sleep(JOIN_TIMEOUT_MS, undefined, { ref: false })]);
  if (session?.isSpectating) {
    await session.leave();
    throw new JoinError('full');
  }
  if (session) return session;
  joining.then((late) => late.leave()).catch(() => undefined);
  throw new JoinError('unreachable');
}

/** Adds to `bots` until all have joined or one is turned away, and returns the reason for that. */
async function gather(
  visit: Visit,
  levels: LevelCache,
  streets: StreetMaps,
  bots: SocketBot[],
): Promise<string | undefined> {
  for (let index = 0; index < visit.count; index++) {
    const first = index % MAX_PLAYERS === 0;
    const code = visit.room ?? (first ? undefined : bots[index - 1].session.room.roomId);
    try {
      const session = await enter(visit, levels, index, code);
      bots.push(
        new SocketBot(session, {
          seed: index,
          pathsOf: (own) => streets.pathsOf(own),
          siege: first ? (visit.siege ?? 0) : 0,
        }),
      );
      if (visit.siege && !session.state.settings.dev)
        throw new VisitError('A siege needs a server started with --dev.');
    } catch (error) {
      if (!(error instanceof JoinError)) throw error;
      if (index === 0) throw new VisitError(error.message, { cause: error });
      return error.message;
    }
  }
  return undefined;
}

async function play({ seconds, watch }: Visit, bots: readonly SocketBot[]): Promise<Omit<VisitResult, 'refusal'>> {
  const sessions = bots.map((bot) => bot.session);
  const rooms = [...new Set(sessions.map(({ room }) => room.roomId))];
  const startMs = performance.now();
  let peakMonsters = 0;
  for (let share = 0; share < 1 && sessions.some(({ status }) => status.kind !== 'closed');) {
    for (const bot of bots) bot.advance(performance.now());
    peakMonsters = Math.max(peakMonsters, ...sessions.map(({ state }) => state.monstersAlive));
    await sleep(TICK_SECONDS * 1000);
    share = Math.min(1, (performance.now() - startMs) / (seconds * 1000));
    watch?.(share, rooms);
  }
  return {
    joined: bots.length,
    dropped: bots.filter((bot) => bot.dropped).length,
    steps: sessions.reduce((sum, { counts }) => sum + counts.steps, 0),
    corrections: sessions.reduce((sum, { counts }) => sum + counts.corrections, 0),
    largestCorrectionMetres: Math.max(...sessions.map(({ counts }) => counts.largestMetres)),
    peakMonsters,
    rooms,
  };
}

/** Bots join a server over real sockets, play for a while and leave. */
export async function playOnline(
  baked: Readonly<Partial<Record<StageId, BakedLevel>>>,
  visit: Visit,
): Promise<VisitResult> {
  supplyWebSocket();
  const streets = new StreetMaps(baked);
  const levels = levelCacheOf(baked);
  const bots: SocketBot[] = [];
  try {
    const refusal = await gather(visit, levels, streets, bots);
    return { ...(await play(visit, bots)), refusal };
  } finally {
    await Promise.all(bots.map(({ session }) => session.leave()));
    streets.free();
  }
}
