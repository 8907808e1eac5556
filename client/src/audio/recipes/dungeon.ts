import { cue, type Effect, type Layer } from '#client/audio/synth/recipe.ts';
import { clang, knock, rumble, thump } from './instruments.ts';

export type DungeonSound = 'gateFall' | 'gateRise' | 'hoistStart' | 'hoistStop';

/** How long a gate takes, to the eye and to the ear. */
export const GATE_SECONDS = { fall: 0.45, rise: 1.1 } as const;

const MACHINERY = { rangeMetres: 45, reverb: 0.55, varyCents: 60, maxVoices: 2, gapSeconds: 0.2 } as const;

/** A chain running over its wheel. */
function rattle(hold: number): Layer {
  return { wave: 'grains', hz: [1700, 2600], q: 5, grainsPerSecond: 70, gain: 0.7, attack: 0.06, hold, decay: 0.25 };
}

function ratchet(clicks: number, seconds: number): Layer[] {
  return Array.from({ length: clicks }, (_, click) => cue((click / clicks) * seconds, 0.4, knock(340, 0.07))).flat();
}

export const DUNGEON_SOUNDS: Readonly<Record<DungeonSound, Effect>> = {
  gateFall: {
    ...MACHINERY,
    loudnessDb: -17,
    layers: [
      rattle(GATE_SECONDS.fall - 0.1),
      ...cue(GATE_SECONDS.fall, 1, [...cue(0, 0.6, clang(118, 1.1)), thump(52, 0.5, 1.5), rumble(110, 1.2, 0.8)]),
    ],
  },
  gateRise: {
    ...MACHINERY,
    loudnessDb: -23,
    layers: [
      rattle(GATE_SECONDS.rise),
      ...ratchet(7, GATE_SECONDS.rise),
      ...cue(GATE_SECONDS.rise, 0.5, clang(190, 0.5)),
    ],
  },
  hoistStart: {
    ...MACHINERY,
    loudnessDb: -26,
    layers: [
      thump(70, 0.2, 1),
      { wave: 'sawtooth', hz: [38, 58, 40], gain: 0.7, attack: 0.4, hold: 2.4, decay: 0.9, lowpass: 320 },
      { ...rattle(2.6), gain: 0.25 },
    ],
  },
  hoistStop: {
    ...MACHINERY,
    loudnessDb: -24,
    layers: [
      thump(60, 0.3, 1.3),
      ...cue(0, 0.3, clang(150, 0.5)),
      { wave: 'noise', hz: [4200, 2600], gain: 0.3, at: 0.1, attack: 0.05, decay: 1.1 },
    ],
  },
};
