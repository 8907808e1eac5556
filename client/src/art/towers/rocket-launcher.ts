import { PALETTE } from '#client/art/kit/palette.ts';
import type { PartBuilder } from '#client/art/pieces/part-builder.ts';
import { ROCKET } from '#shared/content/towers.ts';
import { DEGREE } from '#shared/core/math.ts';
import { CHEEK_GAP } from './mount.ts';
import { alongBarrel, type Finish, type TowerLook } from './tower-look.ts';

const POD = { width: CHEEK_GAP * 2 - 0.04, height: 0.92, length: 1.5, above: 0.14 } as const;
const WARHEAD = 0xff5a28;
const FLAME = 0xffc050;
/** The rockets in each row, by tier. */
const RACKS: readonly (readonly number[])[] = [[2], [1, 2], [2, 2], [2, 3], [3, 3], [3, 3]];
const FIRST_TIER_WITH = { roof: 2, fins: 4 } as const;

/** A paper-wrapped firework, nose along +Y. */
function drawRound(b: PartBuilder, radius: number): void {
  b.loft(
    [
      { y: -0.35, radius: radius * 0.8 },
      { y: 0.15, radius: radius * 0.8, paint: WARHEAD },
      { y: 0.16, radius },
      { y: 0.56, radius: 0 },
    ],
    { sides: 6, paint: PALETTE.bone },
  );
}

function drawRack(b: PartBuilder, { tier, metal }: Finish): void {
  const rows = RACKS[tier];
  const radius = Math.max(...rows) > 2 ? 0.17 : 0.22;
  for (const [row, count] of rows.entries()) {
    for (let round = 0; round < count; round++) {
      const x = (round - (count - 1) / 2) * radius * 2.1;
      const y = POD.above - (row - (rows.length - 1) / 2) * 0.4;
      b.part([x, y, POD.length / 2 + 0.12], 0.75 + row * 0.2, () => alongBarrel(b, () => drawRound(b, radius)));
      b.part([x, y, -POD.length / 2], 0.7, () =>
        b.tube(
          [
            [0, 0, 0],
            [0, 0, -0.22],
          ],
          { radius: [radius * 0.6, radius * 0.9], sides: 6, paint: metal },
        ),
      );
    }
  }
}

function drawHead(b: PartBuilder, finish: Finish): void {
  const { tier, lacquer, trim, metal, gem } = finish;
  const { width, height, length, above } = POD;
  b.part([0, above, 0], 0, () => {
    b.box({ size: [width, height, length], paint: lacquer, bevel: 0.08 });
    b.box({ at: [0, 0, length / 2], size: [width - 0.16, height - 0.16, 0.02], paint: PALETTE.ink });
  });
  for (const z of [-0.5, 0.52]) b.block([0, above, z], 0.65, [width + 0.08, height + 0.08, 0.14], trim);
  drawRack(b, finish);
  if (tier < FIRST_TIER_WITH.roof) return;
  b.mirror(() =>
    b.part([0.3, above + height / 2 + 0.15, 0.05], 0.9, () => {
      b.box({ turn: [0, 0, -0.3], size: [0.72, 0.07, length + 0.25], paint: metal });
      b.box({ at: [-0.3, 0.11, 0], size: [0.12, 0.1, length + 0.4], paint: trim });
      if (tier < FIRST_TIER_WITH.fins) return;
      b.glowing(1.4, () => b.spike([0.28, -0.08, -0.7], [0.55, 0.35, -1.15], { radius: 0.1, paint: gem }));
    }),
  );
}

/** One in flight, pointing along +Z. */
export function drawRocket(b: PartBuilder): void {
  b.part([0, 0, 0], 0, () =>
    alongBarrel(b, () => {
      b.glowing(0.5, () => drawRound(b, 0.19));
      for (const turn of [0, Math.PI / 2]) b.box({ at: [0, -0.28, 0], turn, size: [0.56, 0.2, 0.03], paint: WARHEAD });
      b.glowing(3, () => b.spike([0, -0.35, 0], [0, -1.2, 0], { radius: 0.17, sides: 5, paint: FLAME }));
    }),
  );
}

export const ROCKET_LAUNCHER: TowerLook = { drawHead, muzzle: 1.1, loft: ROCKET.loftDegrees * DEGREE, recoil: 0.25 };
