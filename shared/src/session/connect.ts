import { Client, ErrorCode, MatchMakeError, type Room } from '@colyseus/sdk';
import type { StageId } from '#shared/content/stages.ts';
import { GameState } from '#shared/net/state.ts';
import { VERSION } from '#shared/net/version.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { LiveSession } from './live-session.ts';
import { JOIN_REFUSALS, type JoinRefusal, ROOM_NAME, type RoomListing } from './protocol.ts';
import type { LevelCache, Session } from './session.ts';

export interface JoinRequest {
  readonly name: string;
  readonly password?: string;
  /** If the whole server has one. Left out, `password` is tried for it. */
  readonly serverPassword?: string;
  /** A long random secret that this browser keeps. It gives a returning player their seat, purse and lead back. */
  readonly identity: string;
  /** From a resume link. */
  readonly resumeKey?: string;
  /** Counts only when creating a room. */
  readonly stage?: StageId;
}

const UNREACHABLE = 'The server could not be reached.';

/** Its message is fit to show to the player. */
export class JoinError extends Error {
  readonly reason: JoinRefusal | 'unreachable';

  constructor(reason: JoinRefusal | 'unreachable', message?: string, options?: ErrorOptions) {
    super(message ?? (reason === 'unreachable' ? UNREACHABLE : JOIN_REFUSALS[reason].message), options);
    this.reason = reason;
  }
}

function refusalOf(status: number | undefined): JoinRefusal | undefined {
  return (Object.keys(JOIN_REFUSALS) as JoinRefusal[]).find((key) => JOIN_REFUSALS[key].status === status);
}

function asJoinError(cause: unknown): JoinError {
  const { code, message } = cause instanceof MatchMakeError ? cause : { code: 0, message: '' };
  if (code === ErrorCode.MATCHMAKE_EXPIRED) return new JoinError('expired', undefined, { cause });
  const reason = refusalOf(code);
  return reason ? new JoinError(reason, message) : new JoinError('unreachable', undefined, { cause });
}

/** The folder that the page is in, under which the server answers too. */
function serverRoot(pageUrl: string): string {
  return new URL('.', pageUrl).href;
}

/** Settles once the state shows this player. The session is made at that instant, so that it misses no message. */
function takeSeat(room: Room<unknown, GameState>, levels: LevelCache): Promise<Session> {
  return new Promise((resolve, reject) => {
    let seated = false;
    room.reconnection.enabled = false;
    room.onLeave(() => reject(new JoinError('unreachable')));
    room.onStateChange((state) => {
      const me = seated ? undefined : (state.players.get(room.sessionId) ?? state.spectators.get(room.sessionId));
      if (!me?.connected) return;
      seated = true;
      resolve(new LiveSession(room, me, levels));
    });
  });
}

async function connect(
  pageUrl: string,
  levels: LevelCache,
  enter: (client: Client) => Promise<Room<unknown, GameState>>,
): Promise<Session> {
  await loadPhysics();
  const room = await enter(new Client(serverRoot(pageUrl))).catch((cause: unknown) => {
    throw asJoinError(cause);
  });
  return takeSeat(room, levels);
}

/** `pageUrl` is the game's own address, as in `location.href`. */
export function createRoom(pageUrl: string, request: JoinRequest, levels: LevelCache = {}): Promise<Session> {
  return connect(pageUrl, levels, (client) => client.create(ROOM_NAME, { ...request, version: VERSION }, GameState));
}

export function joinRoom(
  pageUrl: string,
  code: string,
  request: JoinRequest,
  levels: LevelCache = {},
): Promise<Session> {
  // Typed codes come with spaces and dashes, and nothing else that was typed may reach the path.
  const roomId = code.replace(/[^a-z\d]/gi, '') || '-';
  return connect(pageUrl, levels, (client) => client.joinById(roomId, { ...request, version: VERSION }, GameState));
}

/** Takes a held seat back by its session's `room.reconnectionToken`, which stays the same as long as the seat does. */
export function resumeRoom(pageUrl: string, reconnectionToken: string, levels: LevelCache = {}): Promise<Session> {
  if (!/^\w+:[\w-]+$/.test(reconnectionToken)) return Promise.reject(new JoinError('expired'));
  return connect(pageUrl, levels, (client) => client.reconnect<GameState>(reconnectionToken, GameState));
}

/** A server that has a password lists its rooms only for that. */
export async function listRooms(pageUrl: string, serverPassword = ''): Promise<RoomListing[]> {
  const headers = { 'content-type': 'application/json' };
  const request = serverPassword ? { method: 'POST', headers, body: JSON.stringify({ serverPassword }) } : {};
  const response = await fetch(`${serverRoot(pageUrl)}rooms`, request).catch(() => undefined);
  if (!response?.ok) throw new JoinError(refusalOf(response?.status) ?? 'unreachable');
  return (await response.json()) as RoomListing[];
}
