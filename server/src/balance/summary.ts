import type { TrialResult } from '#server/bots/play-stage.ts';
import type { DifficultyId } from '#shared/content/defense.ts';

/** What a report needs of one game. */
export interface Game extends Pick<TrialResult, 'outcome' | 'nights' | 'simSeconds'> {
  readonly seed: number;
}

export interface NightSummary {
  /** The share of the games that were not lost in this night or before. */
  readonly survived: number;
  /** The mean at its end, over all games: one that is already lost counts 0. */
  readonly nexusHealth: number;
  /** The mean of the most alive at once, over the games that came this far. */
  readonly peakMonsters: number;
}

/** The games of one difficulty and one size of party. */
export interface Series {
  readonly difficulty: DifficultyId;
  readonly bots: number;
  readonly games: number;
  readonly wins: number;
  readonly lostSeeds: readonly number[];
  /** The mean length of a game that was won, or null if none was. */
  readonly winMinutes: number | null;
  /** Up to the last that any game reached. */
  readonly nights: readonly NightSummary[];
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function summariseNight(games: readonly Game[], night: number): NightSummary {
  const healths = games.map(({ nights }) => nights.at(night)?.nexusHealth ?? 0);
  return {
    survived: mean(healths.map((health) => Number(health > 0))),
    nexusHealth: Math.round(mean(healths)),
    peakMonsters: Math.round(mean(games.flatMap(({ nights }) => nights.at(night)?.peakMonsters ?? []))),
  };
}

export function summarise(difficulty: DifficultyId, bots: number, games: readonly Game[]): Series {
  const won = games.filter(({ outcome }) => outcome === 'won');
  const length = Math.max(...games.map(({ nights }) => nights.length));
  return {
    difficulty,
    bots,
    games: games.length,
    wins: won.length,
    lostSeeds: games.filter((game) => !won.includes(game)).map(({ seed }) => seed),
    winMinutes: won.length > 0 ? Math.round(mean(won.map(({ simSeconds }) => simSeconds)) / 60) : null,
    nights: Array.from({ length }, (_, night) => summariseNight(games, night)),
  };
}
