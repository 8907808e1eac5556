import { type SkillId, SKILLS } from '#shared/content/skills.ts';
import { cue, type Effect, type Layer, type Sweep } from '#client/audio/synth/recipe.ts';
import { chime, clang, drone, pitchOf, rumble, taiko, templeBell, thump, tick, whoosh } from './instruments.ts';

const SKILL = { takes: 2, varyCents: 60, reverb: 0.35, rangeMetres: 50 } as const;

export type CurseSound = SkillId | 'gather' | 'longGather' | 'curseHit' | 'armourEnd';

/** The curse has a voice: two throats a tritone apart, which every skill shares. */
function whisper(hz: readonly number[], envelope: Pick<Layer, 'attack' | 'hold' | 'decay'>): Layer[] {
  const formants: Sweep[] = [[330, 700], [780, 1200], 2400];
  return [1, Math.SQRT2].map((ratio) => ({
    ...envelope,
    wave: 'sawtooth',
    hz: hz.map((pitch) => pitch * ratio),
    formants,
    gain: 0.6,
    waver: { hz: 18, depth: 60 },
  }));
}

function tear(decay: number): Layer {
  return { wave: 'grains', hz: [3200, 500], q: 1.2, grainsPerSecond: 520, gain: 1.4, decay, drive: 3 };
}

/** It swells for as long as the cast takes. */
function gathering(seconds: number): Effect {
  const swell = { attack: seconds * 0.9, decay: 0.15 };
  return {
    ...SKILL,
    loudnessDb: -27,
    layers: [...whisper([60, 130], swell), { ...swell, wave: 'noise', hz: [400, 3200], q: 5, gain: 0.3 }],
  };
}

export const CURSE_SOUNDS: Readonly<Record<CurseSound, Effect>> = {
  gather: gathering(SKILLS.curseBlast.castSeconds),
  longGather: gathering(SKILLS.rupture.castSeconds),
  curseBlast: {
    ...SKILL,
    loudnessDb: -22,
    layers: [thump(90, 0.2, 1), whoosh([2800, 500], 0.04, 1), ...whisper([260, 80], { attack: 0.01, decay: 0.45 })],
  },
  curseHit: {
    ...SKILL,
    loudnessDb: -21,
    rangeMetres: 80,
    layers: [tick(2400, 1), thump(70, 0.35, 1.2), tear(0.3), ...cue(0, 0.5, whisper([110, 50], { decay: 0.4 }))],
  },
  rupture: {
    ...SKILL,
    loudnessDb: -20,
    layers: [
      tear(0.55),
      thump(58, 0.3, 1),
      ...cue(0.22, 0.8, [thump(52, 0.4, 1)]),
      ...whisper([190, 55], { decay: 0.8 }),
    ],
  },
  fear: {
    ...SKILL,
    loudnessDb: -17,
    reverb: 0.6,
    layers: [
      ...taiko(46, 1.1),
      ...cue(0, 0.35, templeBell(pitchOf(-18), 2)),
      ...cue(0.04, 0.8, whisper([330, 520, 470, 240], { attack: 0.15, hold: 0.25, decay: 0.9 })),
      rumble(110, 1.2, 0.6),
    ],
  },
  curseArmour: {
    ...SKILL,
    loudnessDb: -21,
    layers: [
      ...[0, 0.07, 0.15].flatMap((at, i) => cue(at, 0.4, clang(310 + i * 95, 0.25))),
      ...cue(0, 0.5, drone(pitchOf(-24), 0.12, 0.25, 0.9)),
      ...cue(0.05, 0.6, whisper([73, 110], { attack: 0.2, decay: 0.7 })),
    ],
  },
  armourEnd: {
    ...SKILL,
    loudnessDb: -27,
    layers: [
      { wave: 'triangle', hz: 1300, gain: 0.7, decay: 0.1, scatter: { count: 9, seconds: 0.3, octaves: 1, fade: 0.7 } },
      ...cue(0, 0.4, chime(pitchOf(6), 0.6)),
    ],
  },
  dash: {
    ...SKILL,
    takes: 3,
    reverb: 0.15,
    loudnessDb: -25,
    layers: [
      whoosh([500, 4200, 900], 0.05, 1),
      thump(120, 0.08, 0.5),
      ...cue(0, 0.35, whisper([140, 300], { decay: 0.22 })),
    ],
  },
  cursedClaw: {
    ...SKILL,
    loudnessDb: -18,
    layers: [
      ...[0, 0.03, 0.06].flatMap((at) => cue(at, 0.7, [whoosh([3600, 500], 0.045, 1)])),
      ...cue(0.05, 0.7, [tear(0.35), thump(60, 0.4, 1.4)]),
      ...whisper([150, 62], { attack: 0.03, hold: 0.1, decay: 0.5 }),
    ],
  },
};
