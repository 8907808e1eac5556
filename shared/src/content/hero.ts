/** The ninja's body and how it moves. Metres and seconds. */
export const HERO = {
  health: 200,
  radius: 0.35,
  height: 1.8,
  /** Throws leave from here, and reach is measured from here. */
  chestHeight: 1.35,
  stepHeight: 0.45,
  maxSlopeDegrees: 50,
  runSpeed: 6.2,
  sprintSpeed: 9,
  groundAcceleration: 60,
  airAcceleration: 18,
  turnRadiansPerSecond: 14,
  gravity: 24,
  jumpSpeed: 8.4,
  maxFallSpeed: 40,
  /** A jump still works this long after running off a ledge. */
  ledgeGraceSeconds: 0.12,
  /** A jump pressed this long before landing still happens. */
  jumpBufferSeconds: 0.12,
  /** After a hit, further hits do nothing for this long, so that a ring of monsters cannot kill in an instant. */
  mercySeconds: 0.35,
  /** The upward part of a shove, as a share of its strength. */
  shoveLift: 0.45,
} as const;

export const REVIVAL = {
  reach: 2.6,
  holdSeconds: 2.5,
  /** The share of full health that a teammate's help gives back. */
  health: 0.5,
  /** With no help, a downed player returns after this long, in a stage that has no reason for another figure. */
  waitSeconds: 18,
  /** Nothing hurts a player for this long after getting up. */
  shieldSeconds: 2.5,
} as const;

export const SHURIKEN = {
  damage: 20,
  cooldownSeconds: 0.25,
  range: 45,
  /** Added to a monster's own radius. */
  radius: 0.25,
  /** How many monsters one throw can hit. */
  pierce: 3,
} as const;

/** The furthest back that the server looks to judge a step by what its player saw. */
export const MAX_REWIND_SECONDS = 0.5;

export const SLIP = { holdSeconds: 0.35, reach: 1.3, speed: 6 } as const;

/** Materials change hands within this distance. */
export const GIVE_REACH = 6;

/** Seats in a room. */
export const MAX_PLAYERS = 8;
/** Those who come when every seat is taken watch. Their places are numbered on from the seats. */
export const MAX_SPECTATORS = 8;

export function isSpectator({ seat }: { readonly seat: number }): boolean {
  return seat >= MAX_PLAYERS;
}

/** Each seat's colour, for sashes, scarves and the HUD. */
export const SEAT_COLOURS: readonly string[] = [
  '#e0312b',
  '#2fd6b5',
  '#f2a93b',
  '#a774f2',
  '#4aa3ff',
  '#8bdc4a',
  '#ff7ab8',
  '#f1ece0',
];
