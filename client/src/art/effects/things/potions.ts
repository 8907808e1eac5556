import { PALETTE } from '#client/art/kit/palette.ts';
import type { Ring } from '#client/art/kit/shape-builder.ts';
import type { PartBuilder } from '#client/art/pieces/part-builder.ts';

function drawFlask(b: PartBuilder, body: readonly Ring[], sides: number, paint: number): void {
  const { y } = body[body.length - 1];
  b.glowing(0.35, () => b.loft(body, { sides, paint }));
  const stopper = [
    { y, radius: 0.075 },
    { y: y + 0.04, radius: 0.075, paint: PALETTE.wood },
    { y: y + 0.05, radius: 0.045 },
    { y: y + 0.12, radius: 0.06 },
  ];
  b.loft(stopper, { sides: 6, paint: PALETTE.vermilion });
  b.ribbon(
    [
      [0.06, y + 0.02, 0],
      [0.2, y - 0.04, 0.03],
      [0.26, y - 0.26, 0],
    ],
    { width: 0.09, segments: 3, paint: PALETTE.plaster },
  );
}

/** A green gourd, about its middle. */
export function drawHealingPotion(b: PartBuilder): void {
  const gourd = [
    { y: -0.26, radius: 0.1 },
    { y: -0.17, radius: 0.2 },
    { y: -0.05, radius: 0.19 },
    { y: 0.04, radius: 0.08 },
    { y: 0.13, radius: 0.135 },
    { y: 0.23, radius: 0.05 },
  ];
  drawFlask(b, gourd, 7, 0x3ce07a);
}

/** A sharp amber phial, about its middle. */
export function drawEnergyPotion(b: PartBuilder): void {
  const phial = [
    { y: -0.32, radius: 0 },
    { y: 0.05, radius: 0.18 },
    { y: 0.2, radius: 0.05 },
  ];
  drawFlask(b, phial, 4, 0xffc02c);
}
