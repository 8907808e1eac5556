import { PALETTE } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import type { Ring, ShapeBuilder } from '#client/art/kit/shape-builder.ts';
import { OUTFIT } from './outfit.ts';

const GRIP = { from: -0.15, band: 0.04, bands: 6, radius: 0.023, depth: 0.028 } as const;
/** How far up, how far it has curved back, and its width. It is larger than its scabbard, to be seen in a fight. */
const BLADE = [
  { y: 0.11, back: 0, width: 0.06 },
  { y: 0.65, back: 0.025, width: 0.062 },
  { y: 1.06, back: 0.085, width: 0.056 },
  { y: 1.2, back: 0.14, width: 0 },
] as const;
const EDGE = 0xeaf4ff;

/** The grip is about the origin and the guard just above it. Blade and scabbard run on up +Y, with the edge to +Z. */
export function drawHilt<Tag extends string>(b: ShapeBuilder<Tag>): void {
  const { radius, depth } = GRIP;
  const binding = Array.from({ length: GRIP.bands }, (_, band): Ring => {
    return { y: GRIP.from + band * GRIP.band, radius, depth, paint: band % 2 ? PALETTE.ink : PALETTE.bone };
  });
  b.loft(
    [
      { y: GRIP.from - 0.03, radius, depth },
      ...binding,
      { y: 0.09, radius, depth, paint: PALETTE.gold },
      { y: 0.092, radius: 0.062, depth: 0.07 },
      { y: 0.11, radius: 0.062, depth: 0.07 },
    ],
    { sides: 6, paint: PALETTE.gold },
  );
}

export function drawBlade<Tag extends string>(b: ShapeBuilder<Tag>): void {
  const sections = BLADE.map(({ y, back, width }): Point[] => [
    [0, y, width / 2 - back],
    [width * 0.2, y, -width / 2 - back],
    [-width * 0.2, y, -width / 2 - back],
  ]);
  b.glowing(0.6, () => b.skin(sections, [OUTFIT.steel, EDGE], true));
}

export function drawScabbard<Tag extends string>(b: ShapeBuilder<Tag>): void {
  b.loft(
    [
      { y: 0.11, radius: 0.026, depth: 0.036 },
      { y: 0.22, radius: 0.026, depth: 0.036, paint: PALETTE.gold },
      { y: 0.25, radius: 0.026, depth: 0.036, paint: OUTFIT.lacquer },
      { y: 0.6, radius: 0.025, depth: 0.035, z: -0.02 },
      { y: 0.88, radius: 0.023, depth: 0.031, z: -0.06, paint: PALETTE.gold },
      { y: 0.96, radius: 0.018, depth: 0.024, z: -0.072 },
    ],
    { sides: 6, paint: OUTFIT.lacquer },
  );
}
