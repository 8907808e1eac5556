import { cue, type Effect } from '#client/audio/synth/recipe.ts';
import { chime, clang, knock, koto, pitchOf, taiko, tick } from './instruments.ts';

export type InterfaceSound = 'uiClick' | 'uiHover' | 'refused' | 'income' | 'ready' | 'ping' | 'chat' | 'signKey';

export const INTERFACE_SOUNDS: Readonly<Record<InterfaceSound, Effect>> = {
  uiClick: {
    loudnessDb: -27,
    varyCents: 25,
    layers: [...knock(pitchOf(12), 0.09), ...cue(0, 0.35, koto(pitchOf(12), 0.3))],
  },
  uiHover: { loudnessDb: -40, varyCents: 40, gapSeconds: 0.06, layers: knock(pitchOf(19), 0.04) },
  /** One letter of a sign. */
  signKey: {
    loudnessDb: -37,
    takes: 5,
    varyCents: 320,
    gapSeconds: 0.055,
    layers: [tick(3200, 0.5), ...knock(pitchOf(17), 0.035)],
  },
  refused: {
    loudnessDb: -27,
    gapSeconds: 0.35,
    layers: [
      ...cue(0, 0.5, knock(210, 0.1)),
      ...koto(pitchOf(-6), 0.22),
      ...cue(0.1, 0.5, knock(160, 0.12)),
      ...cue(0.1, 1, koto(pitchOf(-11), 0.3)),
    ],
  },
  income: {
    loudnessDb: -29,
    takes: 2,
    varyCents: 30,
    gapSeconds: 0.15,
    layers: [
      ...cue(0, 0.25, clang(2100, 0.12)),
      ...chime(pitchOf(24), 0.35),
      ...cue(0.075, 0.9, chime(pitchOf(31), 0.6)),
    ],
  },
  ready: {
    loudnessDb: -20,
    gapSeconds: 0.2,
    reverb: 0.3,
    layers: [...cue(0, 0.7, taiko(130, 0.3)), ...cue(0.15, 1, taiko(98, 0.6)), ...cue(0.15, 0.9, koto(pitchOf(7), 1))],
  },
  ping: {
    loudnessDb: -22,
    alarm: true,
    rangeMetres: 150,
    gapSeconds: 0.25,
    maxVoices: 2,
    reverb: 0.35,
    layers: [...cue(0, 0.7, chime(pitchOf(19), 0.4)), ...cue(0.11, 1, chime(pitchOf(24), 1.1))],
  },
  chat: {
    loudnessDb: -30,
    gapSeconds: 0.4,
    layers: [...koto(pitchOf(12), 0.35), ...cue(0.07, 0.8, koto(pitchOf(17), 0.55))],
  },
};
