import { BAND } from '../music/band.ts';
import type { Effect, Recipe } from '../synth/recipe.ts';
import { FOOTSTEPS } from './footsteps.ts';
import { HERO_SOUNDS } from './hero.ts';
import { INTERFACE_SOUNDS } from './interface.ts';
import { MATERIAL_SOUNDS } from './materials.ts';
import { HORDE_RUMBLE, MONSTER_VOICES } from './monsters.ts';
import { SIGNAL_SOUNDS } from './signals.ts';
import { BEDS, CALLS, HALL } from './surroundings.ts';

export type SoundId = keyof typeof INTERFACE_SOUNDS | keyof typeof HERO_SOUNDS | keyof typeof SIGNAL_SOUNDS;

export const SOUNDS: Readonly<Record<SoundId, Effect>> = { ...INTERFACE_SOUNDS, ...HERO_SOUNDS, ...SIGNAL_SOUNDS };

function named(group: string, recipes: Readonly<Record<string, Recipe>>): [string, Recipe][] {
  return Object.entries(recipes).map(([name, recipe]) => [`${group}.${name}`, recipe]);
}

/** Everything to render, in the order that a new player needs it. */
export const ALL_RECIPES: Readonly<Record<string, Recipe>> = Object.fromEntries([
  ...named('interface', INTERFACE_SOUNDS),
  ...named('reverb', { hall: HALL }),
  ...named('music', BAND),
  ...named('bed', BEDS),
  ...named('hero', HERO_SOUNDS),
  ...named('footstep', FOOTSTEPS),
  ...Object.entries(MATERIAL_SOUNDS).flatMap(([material, sounds]) => named(material, sounds)),
  ...named('signal', SIGNAL_SOUNDS),
  ...Object.entries(MONSTER_VOICES).flatMap(([kind, { calls }]) => named(kind, calls)),
  ...named('horde', { rumble: HORDE_RUMBLE }),
  ...named('call', CALLS),
]);
