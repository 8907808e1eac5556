import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import pLimit from 'p-limit';
import type { TrialResult } from '#server/bots/play-stage.ts';
import type { DifficultyId, LengthId } from '#shared/content/defense.ts';
import type { StageId } from '#shared/content/stages.ts';
import { type Game, type Series, summarise } from './summary.ts';

export interface BalanceOrder {
  readonly stage: StageId;
  readonly length: Exclude<LengthId, 'endless'>;
  readonly difficulties: readonly DifficultyId[];
  readonly parties: readonly number[];
  /** The first of `seeds` in a row. */
  readonly seed: number;
  readonly seeds: number;
  /** Games that are played at once. */
  readonly jobs: number;
}

/** The options of `sim` for one game. */
export type GameOrder = Pick<BalanceOrder, 'stage' | 'length' | 'seed'> & Pick<Series, 'difficulty' | 'bots'>;

/** Plays a game in a process of its own, with this program's `sim`, so that `sim` repeats any of them exactly. */
export async function playInWorker(game: GameOrder, signal: AbortSignal): Promise<Omit<Game, 'seed'>> {
  const options = Object.entries(game).map(([name, value]) => `--${name}=${value}`);
  const command = [...process.execArgv, process.argv[1], 'sim', '--json', ...options];
  const { stdout } = await promisify(execFile)(process.execPath, command, { signal });
  return JSON.parse(stdout) as TrialResult;
}

/** Plays every seed for each difficulty and party. One game that fails stops them all. */
export async function playSeries(
  { stage, length, difficulties, parties, seed: first, seeds, jobs }: BalanceOrder,
  play: typeof playInWorker,
  onProgress: (share: number) => void,
): Promise<Series[]> {
  const limit = pLimit(jobs);
  const stop = new AbortController();
  let played = 0;
  const playOne = async (game: GameOrder): Promise<Game> => {
    stop.signal.throwIfAborted();
    const result = await play(game, stop.signal);
    onProgress(++played / (difficulties.length * parties.length * seeds));
    return { ...result, seed: game.seed };
  };
  const series = parties.flatMap((bots) =>
    difficulties.map(async (difficulty) => {
      const games = Array.from({ length: seeds }, (_, index) => ({
        stage,
        length,
        difficulty,
        bots,
        seed: first + index,
      }));
      return summarise(difficulty, bots, await limit.map(games, playOne));
    }),
  );
  return Promise.all(series).finally(() => stop.abort());
}
