import { BAND } from '#client/audio/music/band.ts';
import type { Effect, Recipe } from '#client/audio/synth/recipe.ts';
import { BOSS_SOUNDS, type BossSound } from './boss.ts';
import { CURSE_SOUNDS, type CurseSound } from './curse.ts';
import { DUNGEON_SOUNDS, type DungeonSound } from './dungeon.ts';
import { FIGHT_SOUNDS, type FightSound } from './fight.ts';
import { FOOTSTEPS } from './footsteps.ts';
import { HERO_SOUNDS, type HeroSound } from './hero.ts';
import { INTERFACE_SOUNDS, type InterfaceSound } from './interface.ts';
import { MATERIAL_SOUNDS } from './materials.ts';
import { HORDE_RUMBLE, MONSTER_VOICES } from './monsters.ts';
import { MOVE_SOUNDS, type MoveSound, RUSH } from './moves.ts';
import { SIGNAL_SOUNDS, type SignalSound } from './signals.ts';
import { BEDS, CALLS, HALL } from './surroundings.ts';
import { TOWER_SOUNDS, type TowerSound } from './towers.ts';

export type SoundId =
  | BossSound
  | TowerSound
  | InterfaceSound
  | HeroSound
  | FightSound
  | CurseSound
  | MoveSound
  | SignalSound
  | DungeonSound;

export const SOUNDS: Readonly<Record<SoundId, Effect>> = {
  ...INTERFACE_SOUNDS,
  ...HERO_SOUNDS,
  ...FIGHT_SOUNDS,
  ...CURSE_SOUNDS,
  ...MOVE_SOUNDS,
  ...SIGNAL_SOUNDS,
  ...TOWER_SOUNDS,
  ...BOSS_SOUNDS,
  ...DUNGEON_SOUNDS,
};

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
  ...named('fight', FIGHT_SOUNDS),
  ...named('curse', CURSE_SOUNDS),
  ...named('move', { ...MOVE_SOUNDS, rush: RUSH }),
  ...Object.entries(MATERIAL_SOUNDS).flatMap(([material, sounds]) => named(material, sounds)),
  ...named('signal', SIGNAL_SOUNDS),
  ...named('tower', TOWER_SOUNDS),
  ...Object.entries(MONSTER_VOICES).flatMap(([kind, { calls }]) => named(kind, calls)),
  ...named('horde', { rumble: HORDE_RUMBLE }),
  ...named('call', CALLS),
  ...named('boss', BOSS_SOUNDS),
  ...named('dungeon', DUNGEON_SOUNDS),
]);
