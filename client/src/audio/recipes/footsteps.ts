import type { Surface } from '#shared/world/solid.ts';
import { cue, type Effect, type Layer } from '#client/audio/synth/recipe.ts';
import { clang, knock, thump, tick } from './instruments.ts';

const TOE_SECONDS = 0.045;

/** The heel, then more softly the toe. */
function step(loudnessDb: number, contact: readonly Layer[], ...after: Layer[]): Effect {
  const layers = [...contact, ...cue(TOE_SECONDS, 0.4, contact), ...after];
  return { layers, loudnessDb, takes: 5, varyCents: 110, rangeMetres: 24, gapSeconds: 0.06, reverb: 0.05 };
}

export const FOOTSTEPS: Readonly<Record<Surface | 'unknown', Effect>> = {
  grass: step(
    -36,
    [thump(85, 0.07, 0.5), { wave: 'grains', hz: 3400, grainsPerSecond: 700, gain: 0.6, attack: 0.012, decay: 0.15 }],
    { wave: 'noise', hz: [1800, 3600], gain: 0.2, attack: 0.05, decay: 0.14 },
  ),
  earth: step(-34, [
    thump(90, 0.09, 0.8),
    { wave: 'grains', hz: 950, grainsPerSecond: 450, gain: 0.9, attack: 0.005, decay: 0.13, lowpass: 3500 },
  ]),
  stone: step(-34, [thump(130, 0.05, 0.5), tick(2300, 0.9), { wave: 'noise', hz: 780, q: 3, gain: 0.8, decay: 0.06 }], {
    wave: 'grains',
    hz: 4200,
    grainsPerSecond: 300,
    gain: 0.1,
    at: 0.03,
    decay: 0.11,
  }),
  wood: step(-32, [...cue(0, 0.6, knock(175, 0.15)), { wave: 'noise', hz: 420, q: 3, gain: 0.6, decay: 0.09 }]),
  iron: step(-33, [thump(110, 0.07, 0.7), ...cue(0, 0.3, clang(390, 0.28))]),
  water: step(
    -32,
    [{ wave: 'noise', hz: [800, 2800], gain: 0.8, attack: 0.015, decay: 0.22, flutter: { hz: 50, depth: 0.8 } }],
    {
      wave: 'sine',
      hz: [600, 1200],
      gain: 0.4,
      decay: 0.06,
      scatter: { count: 6, seconds: 0.24, octaves: 1.6, fade: 0.7 },
    },
  ),
  unknown: step(-35, [thump(100, 0.07, 0.7), { wave: 'noise', hz: 620, gain: 0.7, decay: 0.08, lowpass: 2600 }]),
};
