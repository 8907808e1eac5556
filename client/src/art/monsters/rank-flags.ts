import { PALETTE } from '#client/art/kit/palette.ts';
import type { Placement } from '#client/art/kit/placement.ts';
import { Detail, type MonsterBuilder } from './monster-builder.ts';

/** Five places in a fan, and the tiers that fill each, so that any number of flags is symmetrical. */
const FAN: readonly { readonly roll: number; readonly tiers: readonly number[] }[] = [
  { roll: 0, tiers: [1, 3, 5] },
  { roll: 0.42, tiers: [2, 3, 4, 5] },
  { roll: -0.42, tiers: [2, 3, 4, 5] },
  { roll: 0.84, tiers: [4, 5] },
  { roll: -0.84, tiers: [4, 5] },
];
const FLAG = { foot: 0.42, waist: 0.74, halfWidth: 0.125, fold: -0.05 } as const;

/** A leaf of lacquered silk on a pole, 1 tall. Its pale edge keeps a black one from vanishing at night. */
function drawFlag(b: MonsterBuilder): void {
  const { foot, waist, halfWidth, fold } = FLAG;
  b.twoSided(() => {
    b.armoured((lacquer) => {
      if (b.detail === Detail.Far)
        b.triangle([0, 0.2, 0], [halfWidth * 1.3, 1, 0], [-halfWidth * 1.3, 1, 0], lacquer(1));
      else
        b.mirror((side) => b.triangle([0, foot, 0], [halfWidth, waist, fold], [0, 1, 0], lacquer(0.85 + side * 0.15)));
    });
    b.upTo(Detail.Middle, () => b.triangle([-0.016, 0, 0], [0.016, 0, 0], [0, foot + 0.1, 0], PALETTE.gold));
    b.upTo(Detail.Near, () =>
      b.glowing(0.4, () =>
        b.mirror(() =>
          b.triangle([halfWidth, waist, fold], [halfWidth + 0.03, waist, fold], [0, 1.04, 0], PALETTE.bone),
        ),
      ),
    );
  });
}

/** A flag on the back for each tier above the first: rank for those who cannot tell the colours apart. */
export function drawRankFlags(b: MonsterBuilder, socket: Placement): void {
  b.place(socket, () => {
    for (const { roll, tiers } of FAN) b.inTiers(tiers, () => b.place({ turn: [0, 0, roll] }, () => drawFlag(b)));
  });
}
