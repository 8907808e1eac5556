import { PALETTE } from '#client/art/kit/palette.ts';
import type { PartBuilder } from '#client/art/pieces/part-builder.ts';
import { TAU } from '#shared/core/math.ts';
import { alongBarrel, type Finish, type TowerLook } from './tower-look.ts';

const TIP = 1.7;
const SIDES = 6;
/** The claws that hold the crystal, by tier. */
const CLAWS = [2, 3, 3, 4, 4, 6] as const;
const FIRST_TIER_WITH_HALO = 3;

function drawHousing(b: PartBuilder, { metal, lacquer, trim }: Finish): void {
  b.part([0, 0, 0], 0, () => {
    b.loft(
      [
        { y: -1, radius: 0.2 },
        { y: -0.72, radius: 0.48, paint: lacquer },
        { y: 0.1, radius: 0.54, paint: trim },
        { y: 0.12, radius: 0.58 },
        { y: 0.24, radius: 0.58 },
        { y: 0.36, radius: 0.3 },
      ],
      { sides: SIDES, paint: metal },
    );
    b.glowing(1.6, () => {
      for (const y of [-0.58, -0.36]) {
        const band = [y, y + 0.07].map((level) => ({ y: level, radius: 0.54 }));
        b.loft(band, { sides: SIDES, paint: PALETTE.nexus });
      }
    });
  });
}

function drawFocus(b: PartBuilder, { metal, trim, tier }: Finish): void {
  b.part([0, 0.9, 0], 0.95, () =>
    b.glowing(1.5, () =>
      b.loft(
        [
          { y: -0.58, radius: 0.12 },
          { y: -0.15, radius: 0.26 },
          { y: TIP - 0.9, radius: 0 },
        ],
        { sides: SIDES, paint: PALETTE.nexus },
      ),
    ),
  );
  for (let claw = 0; claw < CLAWS[tier]; claw++) {
    b.place({ turn: (claw / CLAWS[tier] + 0.5) * TAU }, () =>
      b.part([0, 0.7, 0.5], 0.7 + claw * 0.03, () =>
        b.tube(
          [
            [0, -0.55, -0.08],
            [0, -0.05, 0.1],
            [0, 0.35, 0],
            [0, 0.75, -0.24],
          ],
          { radius: [0.12, 0.11, 0.09, 0], sides: 4, paint: [metal, metal, trim] },
        ),
      ),
    );
  }
  if (tier < FIRST_TIER_WITH_HALO) return;
  const halo = Array.from({ length: 13 }, (_, step) => {
    const angle = (step / 12) * TAU;
    return [Math.sin(angle) * 0.66, 0, Math.cos(angle) * 0.66] as const;
  });
  b.part([0, 0.68, 0], 0.9, () => b.glowing(0.5, () => b.tube(halo, { radius: 0.045, sides: 4, paint: trim })));
}

function drawHead(b: PartBuilder, finish: Finish): void {
  alongBarrel(b, () => {
    drawHousing(b, finish);
    drawFocus(b, finish);
  });
}

export const LASER: TowerLook = { drawHead, muzzle: TIP - 0.15, loft: 0, recoil: 0 };
