import { matchMaker } from '@colyseus/core';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { z } from 'zod';
import type { Directory } from '#server/room/directory.ts';
import type { RoomOrder } from '#server/room/game-room.ts';
import { LIMITS } from '#server/room/limits.ts';
import { type JoinOptions, JoinOptionsSchema, ResumeOptionsSchema, VersionSchema } from '#server/room/messages.ts';
import { SOURCE_VERSION, VERSION } from '#shared/net/version.ts';
import { JOIN_REFUSALS, type JoinRefusal, ROOM_NAME } from '#shared/session/protocol.ts';

type Reservation = matchMaker.ISeatReservation;

export interface MatchmakingRules {
  readonly dev: boolean;
  readonly maxRooms: number;
  readonly maxRoomsPerAddress: number;
}

export class Refused extends Error {
  readonly status: number;

  constructor(reason: JoinRefusal, message: string = JOIN_REFUSALS[reason].message) {
    super(message);
    this.status = JOIN_REFUSALS[reason].status;
  }
}

function parse<Shape>(schema: z.ZodType<Shape>, body: unknown): Shape {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new Refused('malformed', `That ${String(path[0] ?? 'request')} will not do: ${message}.`);
}

async function spend(limiter: RateLimiterMemory, address: string): Promise<void> {
  await limiter.consume(address).catch(() => {
    throw new Refused('tooMany');
  });
}

/**
 * Answers the requests of Colyseus's SDK in place of Colyseus's own route, which takes any body from any origin and
 * reserves a seat before a room can check a password.
 */
export class Matchmaking {
  private readonly directory: Directory;
  private readonly rules: MatchmakingRules;
  private readonly requests = new RateLimiterMemory(LIMITS.joinRequests);
  private readonly guesses = new RateLimiterMemory(LIMITS.wrongGuesses);
  private readonly creations = new RateLimiterMemory(LIMITS.roomCreations);

  constructor(directory: Directory, rules: MatchmakingRules) {
    this.directory = directory;
    this.rules = rules;
  }

  /** `target` is the room's name when creating, and otherwise its code. */
  async answer(method: string, target: string, body: unknown, address: string): Promise<Reservation> {
    await spend(this.requests, address);
    if (method === 'create' && target === ROOM_NAME) return this.create(this.joinOptions(body), address);
    if (method === 'joinById') return this.join(target.toUpperCase(), this.joinOptions(body), address);
    if (method === 'reconnect') return this.resume(target, parse(ResumeOptionsSchema, body).reconnectionToken);
    throw new Refused('malformed', `Create a "${ROOM_NAME}" room, join one by its code, or reconnect.`);
  }

  private joinOptions(body: unknown): JoinOptions {
    const version = VersionSchema.safeParse(body).data?.version;
    const mixesSources = this.rules.dev && [version, VERSION].includes(SOURCE_VERSION);
    if (version !== VERSION && !mixesSources) throw new Refused('version');
    return parse(JoinOptionsSchema, body);
  }

  private async create(creator: JoinOptions, address: string): Promise<Reservation> {
    const { directory, rules } = this;
    await spend(this.creations, address);
    if (directory.countFrom(address) >= rules.maxRoomsPerAddress) throw new Refused('tooMany');
    if (directory.size >= rules.maxRooms) throw new Refused('serverFull');
    const order: RoomOrder = { code: directory.claim(address), creator };
    const listing = await matchMaker.createRoom(ROOM_NAME, order).catch((error: unknown) => {
      directory.release(order.code);
      throw error;
    });
    return matchMaker.reserveSeatFor(listing, creator);
  }

  private async join(code: string, options: JoinOptions, address: string): Promise<Reservation> {
    const listing = await matchMaker.getRoomById(code);
    const room = this.directory.get(code);
    const heldToken = room?.heldTokenFor(options.identity);
    if (heldToken) return { ...(await this.resume(code, heldToken)), reconnectionToken: heldToken };
    if (!listing || !room?.party.admits(options.identity, options.password)) {
      await spend(this.guesses, address);
      throw new Refused(listing && room ? 'password' : 'notFound');
    }
    // Once an address has guessed too often, a right guess gets the same answer as a wrong one.
    if ((await this.guesses.get(address))?.remainingPoints === 0) throw new Refused('tooMany');
    return matchMaker.reserveSeatFor(listing, options).catch(() => {
      throw new Refused('full');
    });
  }

  /** One answer for a wrong code and a wrong token, so that this is no way to find rooms. */
  private resume(code: string, reconnectionToken: string): Promise<Reservation> {
    return matchMaker.reconnect(code, { reconnectionToken }).catch(() => {
      throw new Refused('expired');
    });
  }
}
