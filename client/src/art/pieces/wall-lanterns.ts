import { PALETTE } from '#client/art/kit/palette.ts';
import type { PartBuilder } from './part-builder.ts';

/** Where a lantern hangs, from the middle of its wall. */
export const LANTERN = { y: 0.72, z: 0.48 } as const;

const PAPER = 0xff8a24;

function drawLantern(b: PartBuilder): void {
  const paper = [
    { y: -0.24, radius: 0.1 },
    { y: -0.11, radius: 0.19 },
    { y: 0.11, radius: 0.19 },
    { y: 0.24, radius: 0.1 },
  ];
  b.glowing(1.4, () => b.loft(paper, { sides: 6, paint: PAPER, open: true }));
  b.spike([0, 0.23, 0], [0, 0.4, 0], { radius: 0.13, sides: 5, paint: PALETTE.timber });
  b.spike([0, -0.23, 0], [0, -0.38, 0], { radius: 0.11, sides: 5, paint: PALETTE.vermilion });
  b.tube(
    [
      [0, 0.33, -LANTERN.z],
      [0, 0.4, 0.06],
    ],
    { radius: 0.03, sides: 3, paint: PALETTE.timber, open: true },
  );
}

/** A paper lantern on each face of a wall, hung last of all. */
export function drawWallLanterns(b: PartBuilder): void {
  for (const turn of [0, Math.PI]) b.place({ turn }, () => b.part([0, LANTERN.y, LANTERN.z], 1, () => drawLantern(b)));
}
