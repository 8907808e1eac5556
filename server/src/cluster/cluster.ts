import { LocalDriver, LocalPresence, type MatchMakerDriver, type Presence } from '@colyseus/core';
import { type RateLimiterAbstract, RateLimiterMemory } from 'rate-limiter-flexible';
import type { BanList } from '#server/admin/ban-book.ts';
import type { Answer, Visitor } from '#server/room/visitor.ts';
import type { AdminAction, ProcessReport } from '#shared/net/admin.ts';
import type { RoomListing } from '#shared/session/protocol.ts';

/** All that one process asks of another, or of itself. Arguments and answers travel as JSON. */
export interface Desk {
  create(creator: Visitor): Promise<Answer>;
  join(code: string, visitor: Visitor, mayGuess: boolean): Promise<Answer>;
  resume(code: string, token: string): Promise<Answer>;
  report(): Promise<ProcessReport>;
  /** Whether it found what the action names. */
  act(action: AdminAction): Promise<boolean>;
  /** Keeps the newer of this list and its own, and answers with that. */
  swapBans(list: BanList): Promise<BanList>;
}

/** What a process tells the others of itself every few seconds. */
export interface Card {
  /** How a player's socket finds it: by a path that the proxy knows, or else by its port. */
  readonly name: string | undefined;
  readonly port: number;
  readonly hasSpace: boolean;
  readonly rooms: number;
  readonly listings: readonly RoomListing[];
}

export interface Peer {
  readonly card: Card;
  readonly desk: Desk;
}

/** This process, as the cluster sees it. */
export interface Membership {
  readonly desk: Desk;
  card(): Card;
  /** The others can be reached: for the first time, or again. */
  onLinked(): void;
}

export interface Rate {
  readonly points: number;
  /** In seconds. */
  readonly duration: number;
}

/** Does nothing if the lock has run out and is now another's. */
export type Unlock = () => void;

/** Redis or another process did not answer. */
export class ClusterError extends Error {}

/** The other processes of this server, if there are any. What needs them rejects with a `ClusterError` if cut off. */
export interface Cluster {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  readonly link: 'alone' | 'up' | 'down';
  /** Call once Colyseus has been set up. */
  enter(membership: Membership): Promise<void>;
  /** Empty while the link is down. */
  peers(): Promise<readonly Peer[]>;
  /** The other process, still alive, that has this room. */
  ownerOf(code: string): Promise<Peer | undefined>;
  /** Makes the caller the only one, in any process, who may open a room under this code. Undefined if another is. */
  lock(code: string): Promise<Unlock | undefined>;
  /** Counts across all processes while it can, and for this one otherwise. */
  limiter(name: string, rate: Rate): RateLimiterAbstract;
  leave(): void;
}

/** A server of one process. */
export function standAlone(): Cluster {
  const locks = new Set<string>();
  return {
    presence: new LocalPresence(),
    driver: new LocalDriver(),
    link: 'alone',
    enter: () => Promise.resolve(),
    peers: () => Promise.resolve([]),
    ownerOf: () => Promise.resolve(undefined),
    lock: async (code) => {
      if (locks.has(code)) return undefined;
      locks.add(code);
      return () => void locks.delete(code);
    },
    limiter: (_name, rate) => new RateLimiterMemory(rate),
    leave: () => undefined,
  };
}
