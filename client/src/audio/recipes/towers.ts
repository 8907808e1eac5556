import { cue, type Effect } from '#client/audio/synth/recipe.ts';
import { chime, clang, knock, pitchOf, rumble, thump, tick, whoosh } from './instruments.ts';

export type TowerSound =
  | 'cannonFire'
  | 'rocketLaunch'
  | 'rocketBurst'
  | 'rocketSpent'
  | 'laserBurn'
  | 'towerBuilt'
  | 'towerUpgraded'
  | 'towerAimed'
  | 'towerSold';

/** Dozens of towers fire at once, so each sound keeps to a few voices. */
export const TOWER_SOUNDS: Readonly<Record<TowerSound, Effect>> = {
  cannonFire: {
    layers: [
      thump(58, 0.5, 1.5),
      tick(2200, 1.4),
      { wave: 'noise', hz: [1400, 180], q: 0.6, gain: 1.6, decay: 0.45, drive: 4, lowpass: 4000 },
      rumble(90, 0.9, 0.5),
      ...cue(0.22, 0.12, clang(310, 0.2)),
    ],
    loudnessDb: -17,
    takes: 2,
    varyCents: 160,
    rangeMetres: 70,
    gapSeconds: 0.09,
    maxVoices: 4,
    reverb: 0.25,
  },
  rocketLaunch: {
    layers: [
      thump(130, 0.12, 0.7),
      { wave: 'noise', hz: [700, 2600], q: 1.2, gain: 1.2, attack: 0.03, hold: 0.12, decay: 0.6, lowpass: 6500 },
      { wave: 'grains', hz: [1800, 900], grainsPerSecond: 240, gain: 0.6, attack: 0.05, decay: 0.6 },
    ],
    loudnessDb: -23,
    varyCents: 200,
    rangeMetres: 45,
    gapSeconds: 0.12,
    maxVoices: 3,
  },
  rocketBurst: {
    layers: [
      thump(48, 0.55, 1.3),
      { wave: 'noise', hz: [2000, 140], q: 0.5, gain: 1.5, decay: 0.8, drive: 5, lowpass: 5000 },
      { wave: 'grains', hz: [2200, 700], grainsPerSecond: 90, gain: 0.7, at: 0.08, decay: 0.8 },
      rumble(70, 1.1, 0.6),
    ],
    loudnessDb: -17,
    takes: 2,
    varyCents: 220,
    rangeMetres: 70,
    gapSeconds: 0.1,
    maxVoices: 4,
    reverb: 0.3,
  },
  rocketSpent: {
    layers: [thump(170, 0.1, 0.8), { wave: 'grains', hz: [3000, 1500], grainsPerSecond: 110, gain: 1, decay: 0.4 }],
    loudnessDb: -27,
    varyCents: 200,
    gapSeconds: 0.15,
    maxVoices: 2,
  },
  // Played over and over while a beam is on, so its ends are soft enough to overlap.
  laserBurn: {
    layers: [
      { wave: 'sawtooth', hz: pitchOf(-12), gain: 0.7, attack: 0.05, hold: 0.26, decay: 0.2, lowpass: 1400 },
      {
        wave: 'sine',
        hz: pitchOf(19),
        gain: 0.3,
        attack: 0.05,
        hold: 0.26,
        decay: 0.2,
        vibrato: { hz: 22, depth: 60 },
      },
      { wave: 'grains', hz: 4200, grainsPerSecond: 160, gain: 0.35, attack: 0.05, hold: 0.26, decay: 0.2 },
    ],
    loudnessDb: -28,
    varyCents: 20,
    rangeMetres: 32,
    maxVoices: 3,
  },
  towerBuilt: {
    layers: [
      thump(70, 0.3, 1.2),
      ...[0.12, 0.3, 0.48].flatMap((at, step) => cue(at, 0.5, knock(380 + step * 90, 0.09))),
      ...cue(0.72, 0.5, clang(260, 0.4)),
      ...cue(0.85, 0.3, chime(pitchOf(12), 0.7)),
    ],
    loudnessDb: -19,
    gapSeconds: 0.1,
    maxVoices: 2,
  },
  towerUpgraded: {
    layers: [
      whoosh([500, 3000], 0.12, 0.5),
      ...cue(0, 0.5, clang(330, 0.3)),
      ...[7, 12, 19].flatMap((note, step) => cue(0.12 + step * 0.1, 0.5, chime(pitchOf(note), 0.8))),
    ],
    loudnessDb: -20,
    maxVoices: 2,
    reverb: 0.2,
  },
  towerAimed: {
    layers: [tick(2600, 1), ...cue(0.06, 0.8, knock(720, 0.06)), ...cue(0.12, 0.25, chime(pitchOf(24), 0.2))],
    loudnessDb: -26,
    rangeMetres: 16,
    maxVoices: 2,
  },
  towerSold: {
    layers: [
      whoosh([2400, 500], 0.1, 0.6),
      ...[24, 19, 28].flatMap((note, step) => cue(0.1 + step * 0.06, 0.4, chime(pitchOf(note), 0.35))),
    ],
    loudnessDb: -23,
    maxVoices: 2,
  },
};
