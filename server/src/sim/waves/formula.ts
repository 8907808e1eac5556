import type { DifficultyId } from '#shared/content/defense.ts';
import { MAX_MONSTERS } from '#shared/content/monsters.ts';
import { DIFFICULTIES, NIGHT_WAVES, WAVE_GROWTH, type WaveRow } from '#shared/content/waves.ts';

const TOP_TIER = 5;

export interface WaveStrength {
  /** Of each group of the row. */
  readonly counts: readonly number[];
  readonly healthScale: number;
  readonly speedScale: number;
  readonly tier: number;
  /** Between two monsters from one spawner. */
  readonly spawnSeconds: number;
}

export interface WaveTerms {
  readonly night: number;
  readonly wave: number;
  readonly difficulty: DifficultyId;
  readonly players: number;
}

function wavesBefore({ night, wave }: WaveTerms): number {
  const tabled = NIGHT_WAVES.slice(0, night - 1).flat().length;
  return tabled + Math.max(0, night - 1 - NIGHT_WAVES.length) * NIGHT_WAVES[NIGHT_WAVES.length - 1].length + wave - 1;
}

export function waveStrength(row: WaveRow, terms: WaveTerms): WaveStrength {
  const difficulty = DIFFICULTIES[terms.difficulty];
  const party = WAVE_GROWTH.countAlone + WAVE_GROWTH.countPerPlayer * Math.max(0, terms.players - 1);
  const endless = WAVE_GROWTH.countPerEndlessNight ** Math.max(0, terms.night - NIGHT_WAVES.length);
  const counts = row.map(({ count }) => Math.min(MAX_MONSTERS, Math.ceil(count * difficulty.count * party * endless)));
  const total = counts.reduce((sum, count) => sum + count, 0);
  const before = wavesBefore(terms);
  return {
    counts,
    healthScale: difficulty.health * (1 + WAVE_GROWTH.healthPerWave * before),
    speedScale: Math.min(WAVE_GROWTH.maxSpeed, difficulty.speed * (1 + WAVE_GROWTH.speedPerWave * before)),
    tier: Math.min(TOP_TIER, Math.floor((terms.night - 1) / WAVE_GROWTH.nightsPerTier)),
    spawnSeconds: WAVE_GROWTH.spawnSeconds / Math.max(1, total / WAVE_GROWTH.spawnCrowd),
  };
}
