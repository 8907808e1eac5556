import { type Paint, shade } from '#client/art/kit/palette.ts';
import type { ShapeBuilder } from '#client/art/kit/shape-builder.ts';

/**
 * `binding` is a first bone, a number of bones, and the two heights between which a vertex passes from the first to
 * the last. `dyed` is 1 where the player's colour goes.
 */
export type NinjaBuilder = ShapeBuilder<'binding' | 'dyed'>;

export const OUTFIT = {
  jacket: 0x3a4570,
  trousers: 0x2b3152,
  wrap: 0xb3ab9b,
  plate: 0x737f9f,
  steel: 0xc9d2e0,
  skin: 0xe3a97e,
  lacquer: 0x6c1824,
  straw: 0xa58856,
} as const;

export function onBone(builder: NinjaBuilder, bone: number, draw: () => void): void {
  builder.tagged('binding', [bone, 1, 0, 1], draw);
}

/** Draws in the player's colour. `cloth` gives the paint for a lighter or darker fold of it. */
export function inPlayerColour(builder: NinjaBuilder, draw: (cloth: (brightness: number) => Paint) => void): void {
  builder.tagged('dyed', [1], () => builder.glowing(0.12, () => draw((brightness) => shade(0xffffff, brightness))));
}
