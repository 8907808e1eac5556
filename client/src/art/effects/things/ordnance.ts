import { TAU } from '#shared/core/math.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import type { PartBuilder } from '#client/art/pieces/part-builder.ts';

const STEEL = 0xc9d2e0;
const CASING = 0x2c2a3c;
const FUSE: readonly Point[] = [
  [0, 0.24, 0],
  [0.02, 0.33, 0],
  [0.1, 0.38, 0],
];

/** About its middle: an iron ball with a paper band and a lit fuse. */
export function drawBomb(b: PartBuilder): void {
  b.loft(
    [
      { y: -0.21, radius: 0.07 },
      { y: -0.14, radius: 0.17 },
      { y: -0.04, radius: 0.22, paint: PALETTE.vermilion },
      { y: 0.04, radius: 0.22, paint: CASING },
      { y: 0.14, radius: 0.17 },
      { y: 0.2, radius: 0.07, paint: PALETTE.gold },
      { y: 0.26, radius: 0.065 },
    ],
    { sides: 8, paint: CASING },
  );
  b.tube(FUSE, { radius: 0.018, sides: 3, paint: PALETTE.rope, open: true });
  b.glowing(3, () => b.blob({ at: FUSE[2], radius: 0.04, roughness: 0.5, paint: 0xffc850 }));
}

/** On its three feet, with the fourth point up. */
export function drawCaltrop(b: PartBuilder): void {
  const hub: Point = [0, 0.05, 0];
  b.glowing(0.35, () => b.spike(hub, [0, 0.27, 0], { radius: 0.04, sides: 3, paint: STEEL }));
  for (let foot = 0; foot < 3; foot++) {
    b.place({ turn: (foot / 3) * TAU }, () =>
      b.spike(hub, [0, 0, 0.19], { radius: 0.04, sides: 3, paint: PALETTE.iron }),
    );
  }
}

/** About its middle: a pouch, with points through it. */
export function drawCaltropPouch(b: PartBuilder): void {
  b.loft(
    [
      { y: -0.2, radius: 0.12 },
      { y: -0.08, radius: 0.22 },
      { y: 0.06, radius: 0.17 },
      { y: 0.13, radius: 0.08, paint: PALETTE.vermilion },
      { y: 0.17, radius: 0.08, paint: PALETTE.rope },
      { y: 0.25, radius: 0.14 },
    ],
    { sides: 7, paint: PALETTE.rope },
  );
  b.place({ at: [0, 0.2, 0] }, () => drawCaltrop(b));
  for (let point = 0; point < 6; point++) {
    const tip: Point = [0, (point % 2) * 0.2 - 0.12, 0.35];
    b.place({ turn: (point / 6) * TAU }, () =>
      b.spike([0, -0.05, 0.12], tip, { radius: 0.05, sides: 3, paint: STEEL }),
    );
  }
}
