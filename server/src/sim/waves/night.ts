import { NIGHT_GROWTH, NIGHT_TABLE, nightAfter } from '#shared/content/nights.ts';
import type { Random } from '#shared/core/random.ts';
import { type Level, type Side, SIDES } from '#shared/world/level.ts';
import { createWaves, sidesOfWave, type Waves, type WaveScript } from './runner.ts';

export const NIGHT_SCRIPT: WaveScript = {
  rows: NIGHT_TABLE.flatMap(({ waves }) => waves),
  growth: NIGHT_GROWTH,
  brain: 'besieger',
};

/** One night's stretch of the script. */
export interface Night extends Waves {
  readonly waveCount: number;
}

/** Deals the sides of town out to the night's fronts. The level has a spawner for each side. */
export function planNight(day: number, random: Random): Night {
  const left = [...SIDES.keys()];
  const fronts = SIDES.flatMap(() => left.splice(random.int(0, left.length - 1), 1));
  const laps = Math.max(0, day - 1 - NIGHT_TABLE.length);
  const before = NIGHT_TABLE.slice(0, day - 1).flatMap(({ waves }) => waves).length + laps * NIGHT_GROWTH.lapWaves;
  return { ...createWaves(before, fronts), waveCount: nightAfter(day).waves.length };
}

/** The sides that the current wave comes from, or before nightfall those of the whole night. */
export function threatSides(level: Level, night: Night): Side[] {
  const waves = night.wave > 0 ? [night.wave] : Array.from({ length: night.waveCount }, (_, index) => index + 1);
  return [...new Set(waves.flatMap((wave) => sidesOfWave(level, NIGHT_SCRIPT, night, wave)))];
}
