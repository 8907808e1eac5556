/** What whoever runs a room may do about who is in it. */
export type DoorCommand =
  /** A kicked player may come back unless the room is locked. A banned one may not. */
  | { type: 'kick' | 'ban'; seat: number }
  /** A locked room takes back those who have been in it, and nobody else. */
  | { type: 'lock'; locked: boolean }
  /** Lifts all of the room's bans. */
  | { type: 'pardon' };

/** What anyone may know of a server before they join. */
export interface ServerFacts {
  readonly name: string;
  readonly hasPassword: boolean;
}

/** Of a server whose host has given it no name of its own. */
export const PLAIN_SERVER: ServerFacts = { name: 'Duskhold', hasPassword: false };
