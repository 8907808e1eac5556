import { Color } from 'three';

/** What each channel gains at the warmest hue, and loses at the coolest. */
const WARMTH = [0.1, -0.07, -0.13] as const;

/** What a copy of a model is multiplied by, for a hue from -1 (cool) to 1 (warm). */
export function tintOfHue(hue: number): Color {
  const [red, green, blue] = WARMTH.map((gain) => 1 + gain * hue);
  return new Color(red, green, blue);
}
