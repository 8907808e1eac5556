import type { Phase } from '#shared/net/state.ts';

export const ROOM_NAME = 'game';

/** Message types. Each is sent with every message, so they are numbers. */
export const Message = {
  /** To the server: one `Command`. */
  Command: 0,
  /** To a client: the `PackedEvent`s of one patch. */
  Events: 1,
  /** To a client: one packet of the horde stream. */
  Horde: 2,
  /** To the server: one `DoorCommand`. */
  Door: 3,
  /** To the server: one `SaveCommand`. */
  Saves: 4,
} as const;

/** Socket close codes beyond Colyseus's own. */
export const Closed = { SeatTakenOver: 4100, RoomFailed: 4101, Kicked: 4102, Banned: 4103, ByHost: 4104 } as const;

/** How long a dropped player's seat is kept for them. */
export const SEAT_HOLD_SECONDS = 120;

/** Every reason for which the server turns a join away, with its HTTP status and the words that the player reads. */
export const JOIN_REFUSALS = {
  malformed: { status: 400, message: 'The server did not understand that request.' },
  password: { status: 401, message: 'This room needs the right password.' },
  serverPassword: { status: 403, message: 'This server needs the right password.' },
  banned: { status: 451, message: 'You are banned from here.' },
  locked: { status: 423, message: 'That room is locked.' },
  unavailable: { status: 503, message: 'The server cannot do that right now. Try again in a moment.' },
  notFound: {
    status: 404,
    message: 'No room has that code. It may have closed, or be saved until one of its party opens it.',
  },
  badSave: { status: 422, message: 'The save of that game cannot be opened.' },
  full: { status: 409, message: 'That room is full.' },
  expired: { status: 410, message: 'Your seat is no longer held.' },
  version: { status: 426, message: 'The server runs another version of the game. Reload the page.' },
  tooMany: { status: 429, message: 'Too many rooms or attempts from your address. Try again later.' },
  serverFull: { status: 507, message: 'The server has no space for another room.' },
  serverBusy: { status: 529, message: 'The server is too busy for another room. Join one, or try again later.' },
} as const;

export type JoinRefusal = keyof typeof JOIN_REFUSALS;

/** A room that its leader has listed. */
export interface RoomListing {
  readonly code: string;
  readonly leader: string;
  readonly players: number;
  readonly phase: Phase;
  readonly hasPassword: boolean;
}
