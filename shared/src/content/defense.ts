import type { Purse } from './pieces.ts';

/** The Nexus is an upright eight-sided column, as far as bodies are concerned. */
export const NEXUS = { health: 200, radius: 1.7, height: 7.4 } as const;

export const DIFFICULTY_IDS = ['easy', 'normal', 'hard'] as const;
export type DifficultyId = (typeof DIFFICULTY_IDS)[number];

export const LENGTH_IDS = ['short', 'standard', 'endless'] as const;
export type LengthId = (typeof LENGTH_IDS)[number];

export const NIGHTS: Readonly<Record<LengthId, number>> = { short: 3, standard: 7, endless: Infinity };

export const DAY = {
  firstSeconds: 150,
  seconds: 120,
  /** What is left of the day once the whole party is ready. */
  readySeconds: 3,
  prowlerKind: 'grunt',
  /** Prowlers alive at once: this many, and one more for every two players. */
  prowlers: 1,
  prowlerEverySeconds: 25,
  /** How far from its player a prowler emerges. */
  prowlerDistance: 35,
} as const;

export const STARTING_PURSE: Readonly<Purse> = { wood: 200, stone: 60, iron: 20 };
/** Given to each player at every dawn. */
export const DAWN_INCOME: Readonly<Purse> = { wood: 100, stone: 45, iron: 20 };
export const MAX_PURSE = 9999;
/** Starting purses handed out between two dawns, so that joining under new names cannot mint materials. */
export const GRANTS_PER_DAY = 12;
