import { Color, type ColorRepresentation } from 'three';

/** A hex number or CSS string (sRGB), or a `Color` (linear, and free to exceed 1). */
export type Paint = ColorRepresentation;

type Swatch =
  | 'wood'
  | 'timber'
  | 'stone'
  | 'iron'
  | 'darkIron'
  | 'gold'
  | 'plaster'
  | 'tile'
  | 'vermilion'
  | 'bone'
  | 'ink'
  | 'rope'
  | 'leather'
  | 'grassRoot'
  | 'grassTip'
  | 'grassDry'
  | 'nexus'
  | 'valid'
  | 'invalid'
  | 'lantern';

/** The colours that more than one model uses. A colour that belongs to one model lives in its file. */
export const PALETTE: Readonly<Record<Swatch, number>> = {
  wood: 0xb98248,
  timber: 0x3d2a24,
  stone: 0x9a9aa2,
  iron: 0x5f80a0,
  darkIron: 0x4a4f60,
  gold: 0xd9a441,
  plaster: 0xe6d8bb,
  tile: 0x4d5a72,
  vermilion: 0xcf3a24,
  bone: 0xf3e6c8,
  ink: 0x181622,
  rope: 0xc9a45c,
  leather: 0x7a4f2e,
  grassRoot: 0x46602f,
  grassTip: 0x74983c,
  grassDry: 0xf0c85c,
  nexus: 0x3fe6ff,
  valid: 0x35f07c,
  invalid: 0xff4030,
  lantern: 0xff9a3c,
};

const parsed = new Map<number | string, Color>();

/** Parsing a paint takes three powers, so each is parsed once. The colour is shared: copy it before changing it. */
export function colourOf(paint: Paint): Color {
  if (paint instanceof Color) return paint;
  let colour = parsed.get(paint);
  if (!colour) parsed.set(paint, (colour = new Color(paint)));
  return colour;
}

/** The same hue, darker below 1 and brighter above. */
export function shade(paint: Paint, brightness: number): Color {
  return colourOf(paint).clone().multiplyScalar(brightness);
}

export function blend(from: Paint, to: Paint, amount: number): Color {
  return colourOf(from).clone().lerp(colourOf(to), amount);
}
