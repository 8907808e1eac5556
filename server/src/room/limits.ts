import { MAX_PLAYERS } from '#shared/content/hero.ts';

/** Every limit on what a client may ask; a rate is so many `points` in `duration` seconds. See docs/hosting.md. */
export const LIMITS = {
  /** By address. Enough for eight full parties behind one router. A host can set the first three. */
  connections: 32 * MAX_PLAYERS,
  joinRequests: { points: 300, duration: 60 },
  /** Each costs a whole state and horde, and a seat's token opens one with no request. */
  socketOpenings: { points: 300, duration: 60 },
  /** Wrong codes and passwords, and apart from those, wrong admin tokens. */
  wrongGuesses: { points: 30, duration: 60 },
  wrongGuessesHourly: { points: 120, duration: 3600 },
  roomCreations: { points: 30, duration: 60 },
  /** For the list of rooms, with a server's password. A title screen asks ten times a minute. */
  listRequests: { points: 700, duration: 60 },
  requestBytes: 2048,
  requestSeconds: 20,
  listedRooms: 100,

  /** By player. An honest client sends 60 inputs a second, and up to 90 at once after a stall. */
  messagesPerSecond: 400,
  frameBytes: 2048,
  queuedInputs: 128,
  /** Half a minute of the largest horde. */
  unreadBytes: 2 * 2 ** 20,
  commands: { points: 40, duration: 1 },
  chat: { points: 5, duration: 5 },
  pings: { points: 5, duration: 5 },

  /** By room: starts, returns to the lobby and changes of stage, each of which makes a world. */
  newWorlds: { points: 6, duration: 20 },
  /** From all addresses together. More than one address may try, so that one guesser cannot shut a room's door. */
  wrongRoomPasswords: { points: 600, duration: 3600 },
  newPasswords: { points: 6, duration: 60 },
  /** Tried at once against a password that came from a save, where each costs a slow hash. */
  slowGuesses: 2 * MAX_PLAYERS,
  /** The oldest makes way. */
  roomBans: 100,
  /** The people whom a room and its save remember. The briefest stay makes way, and the leader is never shut out. */
  roomMembers: 256,
  /** How long a start waits for players who are loading the stage. */
  loadingSeconds: 30,
  /** From a join being granted to its socket opening. */
  reservationSeconds: 30,
} as const;
