import { PALETTE } from '#client/art/kit/palette.ts';
import type { Ring } from '#client/art/kit/shape-builder.ts';
import { type NinjaBuilder, OUTFIT } from './outfit.ts';

const GRIP = { from: -0.15, band: 0.04, bands: 6, radius: 0.023, depth: 0.028 } as const;

/** Sheathed, with the guard near the origin and the scabbard running up +Y. */
export function drawKatana(b: NinjaBuilder): void {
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
