import { randomUUID } from 'node:crypto';
import { matchMaker, requestFromIPC, subscribeIPC } from '@colyseus/core';
import { Redis, type RedisOptions } from 'ioredis';
import type { Logger } from 'pino';
import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible';
import {
  type Card,
  type Cluster,
  ClusterError,
  type Desk,
  type Membership,
  type Peer,
  type Rate,
  type Unlock,
} from './cluster.ts';
import { SteadyDriver, SteadyPresence } from './redis-parts.ts';

const BEAT_MS = 1000;
/** A process that has been silent this long counts as dead. One whose connection has closed does so at once. */
const CARD_LIFE_MS = 15_000;
/** After an outage, the time for every living process to be back and to have listed its rooms again. */
const SETTLE_MS = 5000;
const ANSWER_MS = 5000;
const LOCK_MS = 20_000;

/** A command fails at once while Redis is away, and the connection is tried for ever. */
const CONNECTION: RedisOptions = {
  enableOfflineQueue: false,
  maxRetriesPerRequest: null,
  autoResendUnfulfilledCommands: false,
  autoResubscribe: false,
  commandTimeout: ANSWER_MS,
  keepAlive: ANSWER_MS,
  retryStrategy: () => BEAT_MS / 2,
};

const DESK = 'duskhold:desk:';
const CARD = 'duskhold:card:';
const LOCK = 'duskhold:lock:';
const DELETE_IF_OWN = "if redis.call('get', KEYS[1]) == ARGV[1] then redis.call('del', KEYS[1]) end";

function cutOff(cause: unknown): never {
  throw new ClusterError('Redis or another process did not answer', { cause });
}

/** Processes that share their rooms through Colyseus's presence and driver on one Redis. */
class RedisCluster implements Cluster {
  readonly presence: SteadyPresence;
  readonly driver: SteadyDriver;
  private readonly redis: Redis;
  private readonly log: Logger;
  private timer: NodeJS.Timeout | undefined;
  private wasLinked = true;
  private settledAtMs = 0;
  private roll: { readonly atMs: number; readonly peers: Promise<Peer[]> } | undefined;

  constructor(url: string, log: Logger) {
    this.redis = new Redis(url, CONNECTION);
    this.presence = new SteadyPresence(this.redis);
    this.driver = new SteadyDriver(this.redis);
    this.log = log;
    // The others may have lost sight of this process, or it of them, however short the break.
    this.redis.on('close', () => this.noteLink(false));
  }

  get link(): 'up' | 'down' {
    return this.wasLinked && this.presence.isLinked ? 'up' : 'down';
  }

  async enter(membership: Membership): Promise<void> {
    const { desk } = membership;
    await subscribeIPC(this.presence, DESK + matchMaker.processId, (method, parts) =>
      Reflect.apply(desk[method as keyof Desk], desk, parts),
    );
    await this.beat(membership);
    this.timer = setInterval(() => void this.beat(membership), BEAT_MS);
    membership.onLinked();
  }

  /** Anyone's request for the listed rooms comes here, so Redis is asked once a beat at most. */
  peers(): Promise<readonly Peer[]> {
    const atMs = performance.now();
    if (!this.roll || atMs - this.roll.atMs > BEAT_MS) this.roll = { atMs, peers: this.callRoll().catch(() => []) };
    return this.roll.peers;
  }

  async ownerOf(code: string): Promise<Peer | undefined> {
    const listing = await this.driver.findOne({ roomId: code }).catch(cutOff);
    const isAnother = listing && listing.processId !== matchMaker.processId;
    const owner = isAnother ? await this.find(listing.processId).catch(cutOff) : undefined;
    if (owner) return owner;
    // To call a room gone too early would have it opened a second time from its save.
    if (this.link === 'down' || performance.now() < this.settledAtMs) cutOff(undefined);
    if (isAnother) await this.driver.cleanup(listing.processId);
    return undefined;
  }

  async lock(code: string): Promise<Unlock | undefined> {
    const holder = randomUUID();
    if (!(await this.redis.set(LOCK + code, holder, 'PX', LOCK_MS, 'NX').catch(cutOff))) return undefined;
    // Failing that, it runs out.
    return () => void this.redis.eval(DELETE_IF_OWN, 1, LOCK + code, holder).catch(() => undefined);
  }

  limiter(name: string, rate: Rate): RateLimiterAbstract {
    const insuranceLimiter = new RateLimiterMemory(rate);
    return new RateLimiterRedis({ ...rate, storeClient: this.redis, keyPrefix: `duskhold:${name}`, insuranceLimiter });
  }

  leave(): void {
    clearInterval(this.timer);
    this.redis.removeAllListeners('close');
    this.presence.shutdown();
  }

  /** Redis may have come back empty, so each beat writes whatever of this process is missing. */
  private async beat(membership: Membership): Promise<void> {
    try {
      await this.redis.set(CARD + matchMaker.processId, JSON.stringify(membership.card()), 'PX', CARD_LIFE_MS);
      await matchMaker.restoreMissingRoomCaches();
    } catch {
      return this.noteLink(false);
    }
    if (this.wasLinked || !this.presence.isLinked) return;
    this.noteLink(true);
    membership.onLinked();
  }

  private noteLink(isLinked: boolean): void {
    if (isLinked === this.wasLinked) return;
    this.wasLinked = isLinked;
    this.roll = undefined;
    this.settledAtMs = performance.now() + SETTLE_MS;
    if (isLinked) this.log.info('redis is back');
    else if (this.timer) this.log.warn("redis is away: games go on, but other processes' rooms cannot be joined");
  }

  private async callRoll(): Promise<Peer[]> {
    const ids = (await this.presence.channels(`${DESK}*`)).map((channel) => channel.slice(DESK.length));
    const found = await Promise.all(ids.filter((id) => id !== matchMaker.processId).map((id) => this.find(id)));
    return found.filter((peer) => peer !== undefined);
  }

  private async find(processId: string): Promise<Peer | undefined> {
    const [card, [, listeners]] = await Promise.all([
      this.redis.get(CARD + processId),
      this.redis.pubsub('NUMSUB', DESK + processId),
    ]);
    return card && listeners ? { card: JSON.parse(card) as Card, desk: this.deskOf(processId) } : undefined;
  }

  private deskOf(processId: string): Desk {
    const remote =
      <Result>(method: keyof Desk) =>
      (...parts: unknown[]): Promise<Result> =>
        requestFromIPC<Result>(this.presence, DESK + processId, method, parts, ANSWER_MS).catch(cutOff);
    return {
      create: remote('create'),
      join: remote('join'),
      resume: remote('resume'),
      report: remote('report'),
      act: remote('act'),
      swapBans: remote('swapBans'),
    };
  }
}

/** Rejects with a `ClusterError` that is fit to show if Redis cannot be used now. Later outages are ridden out. */
export async function connectCluster(url: string, log: Logger): Promise<Cluster> {
  const cluster = new RedisCluster(url, log);
  try {
    await cluster.presence.connected();
    return cluster;
  } catch (error) {
    cluster.leave();
    const { code, message } = error as NodeJS.ErrnoException;
    throw new ClusterError(`Cannot use Redis at ${new URL(url).host} (${code ?? message.replace(/\.$/, '')}).`);
  }
}
