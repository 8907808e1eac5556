import { lerp } from '#shared/core/math.ts';
import { PALETTE, type Paint } from '#client/art/kit/palette.ts';

/** A set's place in this list is its number in the shaders. The first four each have a channel of the pool map. */
export const SET_NAMES = [
  'lanterns',
  'wayLights',
  'alarm',
  'nexus',
  'fixed',
  'leaves',
  'streamers',
  'umbrellas',
] as const;
export type SetName = (typeof SET_NAMES)[number];

/** How far each holds, from 0 to 1. */
export interface Conditions {
  readonly night: number;
  readonly rain: number;
  readonly peril: number;
}

/** Lights and props that come and go together. Its strength, from 0 to 1, scales their glow. */
interface SceneSet {
  readonly day: number;
  readonly night: number;
  /** Takes the place of the day's and the night's strength in rain. */
  readonly rain?: number;
  /** Takes the place of all the others while the Nexus is in peril. */
  readonly peril?: number;
  /** Its models shrink away as its strength falls, rather than only going dark. */
  readonly vanishes?: boolean;
  /** The light that its lamps throw, at full strength. */
  readonly light?: { readonly paint: Paint; readonly intensity: number };
}

export const SETS: Readonly<Record<SetName, SceneSet>> = {
  lanterns: { day: 0.45, night: 1, rain: 1, peril: 0.55, light: { paint: PALETTE.lantern, intensity: 2.3 } },
  wayLights: { day: 0, night: 1, peril: 0, vanishes: true, light: { paint: 0xffa848, intensity: 2.2 } },
  alarm: { day: 0, night: 0, peril: 1, vanishes: true, light: { paint: 0xff3018, intensity: 2.6 } },
  nexus: { day: 0.45, night: 1, peril: 0.4, light: { paint: 0x1fa8d8, intensity: 1.5 } },
  fixed: { day: 1, night: 1 },
  leaves: { day: 1, night: 0.25, rain: 0.25 },
  streamers: { day: 1, night: 0, rain: 0, peril: 0, vanishes: true },
  umbrellas: { day: 0, night: 0, rain: 1, vanishes: true },
};

export function setStrength(name: SetName, conditions: Conditions): number {
  const { day, night, rain, peril } = SETS[name];
  const fair = lerp(day, night, conditions.night);
  const calm = lerp(fair, rain ?? fair, conditions.rain);
  return lerp(calm, peril ?? calm, conditions.peril);
}
