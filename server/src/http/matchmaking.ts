import { setTimeout as sleep } from 'node:timers/promises';
import type { matchMaker } from '@colyseus/core';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { z } from 'zod';
import { ClusterError, type Peer } from '#server/cluster/cluster.ts';
import type { RoomOrder } from '#server/room/game-room.ts';
import { LIMITS } from '#server/room/limits.ts';
import { JoinOptionsSchema, ResumeOptionsSchema, VersionSchema } from '#server/room/messages.ts';
import { digestOf, isSameSecret } from '#server/room/secrets.ts';
import type { Answer, Visitor } from '#server/room/visitor.ts';
import { SOURCE_VERSION, VERSION } from '#shared/net/version.ts';
import { type JoinRefusal, ROOM_NAME, type RoomListing } from '#shared/session/protocol.ts';
import { Guesses, spendPoint } from './guesses.ts';
import { Refused } from './refused.ts';
import type { Services } from './services.ts';

type Reservation = matchMaker.ISeatReservation;

export interface MatchmakingRules {
  readonly dev: boolean;
  /** Of the whole server. */
  readonly password?: string;
  readonly maxAttemptsPerMinute: number;
  /** For a code that no process has open: the room to open under it, if there is one that this visitor may open. */
  readonly findClosedRoom?: (code: string, visitor: Visitor) => Promise<RoomOrder | undefined>;
}

export interface Caller {
  readonly address: string;
  /** By which they know the server. */
  readonly hostname: string;
}

const ServerPasswordSchema = z.object({ serverPassword: z.string().optional() });
const WRONG_GUESSES: readonly JoinRefusal[] = ['notFound', 'password', 'serverPassword'];
/** While someone else is opening the same room, which on a server that has just started includes baking the levels. */
const LOCK_TRIES = { count: 300, apartMs: 100 } as const;

function parse<Shape>(schema: z.ZodType<Shape>, body: unknown): Shape {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new Refused('malformed', `That ${String(path[0] ?? 'request')} will not do: ${message}.`);
}

/**
 * The SDK dials `processId/code` under the page's own folder, or under `publicAddress`. So a name in place of the id
 * lets a proxy pick the process, and no process needs to know a host name.
 */
function leadTo({ card }: Peer, answer: Answer, { hostname }: Caller, isHere = false): Answer {
  if (answer.refusal) return answer;
  if (card.name) return { seat: { ...answer.seat, processId: card.name } };
  return isHere ? answer : { seat: { ...answer.seat, publicAddress: `${hostname}:${card.port}` } };
}

/**
 * Answers the requests of Colyseus's SDK in place of Colyseus's own route, which takes any body from any origin and
 * reserves a seat before a room can check a password.
 */
export class Matchmaking {
  private readonly services: Services;
  private readonly rules: MatchmakingRules;
  private readonly requests: RateLimiterMemory;
  private readonly guesses: Guesses;
  private readonly listings = new RateLimiterMemory(LIMITS.listRequests);
  private readonly creations = new RateLimiterMemory(LIMITS.roomCreations);

  constructor(services: Services, rules: MatchmakingRules) {
    this.services = services;
    this.rules = rules;
    this.requests = new RateLimiterMemory({ ...LIMITS.joinRequests, points: rules.maxAttemptsPerMinute });
    this.guesses = new Guesses(services.cluster, 'joins');
  }

  /** `target` is the room's name when creating, and otherwise its code. */
  async answer(method: string, target: string, body: unknown, caller: Caller): Promise<Reservation> {
    if (!(await spendPoint(this.requests, caller.address))) throw new Refused('tooMany');
    const answer = await this.dispatch(method, target, body, caller).catch((error: unknown) => {
      throw error instanceof ClusterError ? new Refused('unavailable') : error;
    });
    if (!answer.refusal) return answer.seat;
    throw await this.refuse(answer.refusal, caller.address);
  }

  /** Names and codes are for those who could join. To offer a password is a guess at it, and to offer none is not. */
  async list(body: unknown, address: string): Promise<RoomListing[]> {
    const { cluster, directory } = this.services;
    const { password } = this.rules;
    if (password) {
      const offered = parse(ServerPasswordSchema, body ?? {}).serverPassword;
      if (!offered) throw new Refused('serverPassword');
      // In a cluster, a burst is judged before any of it has been counted as wrong.
      const mayGuess = (await spendPoint(this.listings, address)) && (await this.guesses.allow(address));
      if (!mayGuess) throw new Refused('tooMany');
      if (!isSameSecret(offered, password)) throw await this.refuse('serverPassword', address);
    }
    const elsewhere = (await cluster.peers()).flatMap(({ card }) => card.listings);
    return [...directory.listings(), ...elsewhere].slice(0, LIMITS.listedRooms);
  }

  private async refuse(reason: JoinRefusal, address: string): Promise<Refused> {
    const isOverLimit = WRONG_GUESSES.includes(reason) && !(await this.guesses.spend(address));
    return new Refused(isOverLimit ? 'tooMany' : reason);
  }

  private async dispatch(method: string, target: string, body: unknown, caller: Caller): Promise<Answer> {
    if (method === 'reconnect') {
      const { reconnectionToken } = parse(ResumeOptionsSchema, body);
      return this.askOwner(target, caller, ({ desk }) => desk.resume(target, reconnectionToken));
    }
    if (method !== 'joinById' && (method !== 'create' || target !== ROOM_NAME)) {
      throw new Refused('malformed', `Create a "${ROOM_NAME}" room, join one by its code, or reconnect.`);
    }
    const { password } = this.rules;
    const visitor = this.readVisitor(body, caller);
    if (this.services.bans.bars(visitor)) return { refusal: 'banned' };
    const offered = parse(ServerPasswordSchema, body).serverPassword ?? visitor.password;
    if (password && !isSameSecret(offered, password)) return { refusal: 'serverPassword' };
    const mayGuess = await this.guesses.allow(caller.address);
    if (method === 'joinById') return this.join(target.toUpperCase(), visitor, caller, mayGuess);
    return password && !mayGuess ? { refusal: 'tooMany' } : this.create(visitor, caller);
  }

  private readVisitor(body: unknown, { address }: Caller): Visitor {
    const version = VersionSchema.safeParse(body).data?.version;
    const mixesSources = this.rules.dev && [version, VERSION].includes(SOURCE_VERSION);
    if (version !== VERSION && !mixesSources) throw new Refused('version');
    const options = parse(JoinOptionsSchema, body);
    return { ...options, identity: digestOf(options.identity), address };
  }

  private get here(): Peer {
    return { desk: this.services.desk, card: this.services.card() };
  }

  /** The proxy spreads requests, so a room opens where it is asked for while there is space. */
  private async create(creator: Visitor, caller: Caller): Promise<Answer> {
    const { cluster, reception } = this.services;
    if (!(await spendPoint(this.creations, caller.address))) return { refusal: 'tooMany' };
    const others = reception.hasSpace ? [] : await cluster.peers();
    const [emptiest] = others.filter(({ card }) => card.hasSpace).toSorted((a, b) => a.card.rooms - b.card.rooms);
    const host = emptiest ?? this.here;
    return leadTo(host, await host.desk.create(creator), caller, !emptiest);
  }

  /** A code that no process has is put to this one, which knows the answer for that. */
  private async askOwner(code: string, caller: Caller, ask: (owner: Peer) => Promise<Answer>): Promise<Answer> {
    const { cluster, directory } = this.services;
    const other = directory.get(code) ? undefined : await cluster.ownerOf(code);
    const owner = other ?? this.here;
    return leadTo(owner, await ask(owner), caller, !other);
  }

  private async join(code: string, visitor: Visitor, caller: Caller, mayGuess: boolean): Promise<Answer> {
    const knock = (): Promise<Answer> => this.askOwner(code, caller, ({ desk }) => desk.join(code, visitor, mayGuess));
    const answer = await knock();
    const order = answer.refusal === 'notFound' && (await this.rules.findClosedRoom?.(code, visitor));
    if (!order) return answer;
    // A whole party comes back at once, and by different processes. One opens the room, and the rest find it open.
    return this.whileLocked(code, async () => {
      const again = await knock();
      if (again.refusal !== 'notFound') return again;
      return leadTo(this.here, await this.services.reception.reopen(order, visitor), caller, true);
    });
  }

  private async whileLocked(code: string, work: () => Promise<Answer>): Promise<Answer> {
    const { cluster } = this.services;
    for (let tries = 0; tries < LOCK_TRIES.count; tries++) {
      const unlock = await cluster.lock(code);
      if (unlock) return work().finally(unlock);
      await sleep(LOCK_TRIES.apartMs);
    }
    return { refusal: 'unavailable' };
  }
}
