import type { WaveGrowth } from '#shared/content/waves.ts';

export interface DungeonOptions {
  /** The start and the boss's room included. */
  readonly rooms: number;
  /** The most that it may have. It has one if stairs and elevators are both off. */
  readonly floors: number;
  readonly stairs: boolean;
  readonly elevators: boolean;
  readonly ceilings: boolean;
}

/** The dungeon that is played, with nothing left out. */
export const DUNGEON_OPTIONS: DungeonOptions = { rooms: 24, floors: 3, stairs: true, elevators: true, ceilings: true };

export const DUNGEON_LIMITS = { rooms: { min: 3, max: 500 }, floors: { min: 1, max: 8 } } as const;

export const LAYOUT = {
  /** The chance that the next room is tried at an exit of the newest, which makes long branches. */
  onwardChance: 0.6,
  /** So many tries go to the far end of a passage before any other exit gets one. */
  passageTries: 8,
  /** With no room placed in so many tries, the layout starts over. */
  triesPerRoom: 40,
  /** An exit at which so many rooms did not fit is tried no more. */
  triesPerExit: 12,
  /** The deepest rooms' monsters are this many tiers above their templates'. */
  tiersByDepth: 2,
} as const;

/** There and back, with a pause at each end. */
export const ELEVATOR = { seconds: 12, pauseSeconds: 2.5 } as const;

/** A room's waves are for a lone player on normal. */
export const ENCOUNTER_GROWTH: WaveGrowth = {
  countAlone: 1.25,
  countPerPlayer: 0.9,
  countPerLap: 1,
  lapWaves: 1,
  healthPerWave: 0,
  speedPerWave: 0,
  waveSeconds: 35,
  spawnSeconds: 0.9,
};

export const DELVE = {
  /** The party loses one whenever all are down at once, and the run with the last. */
  lives: 3,
  /** A downed player whom nobody helps comes back after this long, and a whole party after that. */
  returnSeconds: 15,
  wipeSeconds: 4,
  /** What everyone gets back when a fight is won. */
  clearHealth: 65,
  /** From entering a room, or from the end of a wave, until monsters emerge. */
  lullSeconds: 1.5,
  /** No monster emerges this near to a player. */
  lairMetres: 6,
  /** A door waits until nobody is this near to it, which is further than anyone runs before they hear of it. */
  doorMetres: 7,
  /** The boss wakes for a player who is this near to the middle of its room. */
  wakeMetres: 16,
} as const;
