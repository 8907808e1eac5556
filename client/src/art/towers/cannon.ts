import { PALETTE } from '#client/art/kit/palette.ts';
import type { PartBuilder } from '#client/art/pieces/part-builder.ts';
import { alongBarrel, type Finish, type TowerLook } from './tower-look.ts';

const MUZZLE = 1.85;
const HOT_IRON = 0xffa040;
const SIDES = 10;
const FIRST_TIER_WITH = { shield: 2, horns: 4 } as const;

function drawBarrel(b: PartBuilder, { metal, trim, lacquer, gem, tier }: Finish): void {
  b.part([0, 0, 0], 0, () =>
    b.loft(
      [
        { y: -1.12, radius: 0.06, paint: trim },
        { y: -1.02, radius: 0.15 },
        { y: -0.9, radius: 0.1, paint: metal },
        { y: -0.78, radius: 0.38 },
        { y: -0.5, radius: 0.5, paint: lacquer },
        { y: 0.45, radius: 0.44, paint: metal },
        { y: 0.47, radius: 0.38 },
        { y: MUZZLE - 0.3, radius: 0.3 },
      ],
      { sides: SIDES, paint: metal },
    ),
  );
  const hoop = (y: number, radius: number): void =>
    b.part([0, y, 0], 0.7, () =>
      b.loft(
        [
          { y: -0.07, radius },
          { y: 0.07, radius },
        ],
        { sides: SIDES, paint: trim },
      ),
    );
  hoop(-0.48, 0.55);
  hoop(0.46, 0.49);
  if (tier > 0) hoop(1.02, 0.39);
  b.part([0, MUZZLE, 0], 0.8, () => {
    b.loft(
      [
        { y: -0.34, radius: 0.31 },
        { y: -0.18, radius: 0.45 },
        { y: 0, radius: 0.45 },
        { y: 0.001, radius: 0.28, paint: PALETTE.ink },
        { y: -0.2, radius: 0.24 },
        { y: -0.2, radius: 0 },
      ],
      { sides: SIDES, paint: trim, open: true },
    );
    if (tier < FIRST_TIER_WITH.horns) return;
    b.mirror(() =>
      b.glowing(1.4, () => b.spike([0.34, -0.12, -0.26], [0.44, -0.6, -0.52], { radius: 0.1, paint: gem })),
    );
  });
}

function drawHead(b: PartBuilder, finish: Finish): void {
  const { tier, lacquer, trim } = finish;
  alongBarrel(b, () => drawBarrel(b, finish));
  b.part([0, 0.52, -0.2], 0.9, () => b.spike([0, -0.05, 0], [0, 0.26, -0.14], { radius: 0.08, paint: trim }));
  if (tier < FIRST_TIER_WITH.shield) return;
  b.mirror(() =>
    b.part([0.66, 0.08, 0.56], 0.85, () =>
      b.place({ turn: [-0.15, 0.45, 0] }, () => {
        b.box({ size: [0.56, 0.95, 0.07], paint: trim });
        b.box({ at: [0, 0, 0.03], size: [0.44, 0.83, 0.09], paint: lacquer, bevel: 0.03 });
      }),
    ),
  );
}

/** A shot in flight, still hot. */
export function drawBall(b: PartBuilder): void {
  b.part([0, 0, 0], 0, () => b.glowing(2, () => b.blob({ radius: [0.24, 0.24, 0.5], paint: HOT_IRON, roughness: 0 })));
}

export const CANNON: TowerLook = { drawHead, muzzle: MUZZLE, loft: 0, recoil: 0.55 };
