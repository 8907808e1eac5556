import { PALETTE } from '#client/art/kit/palette.ts';
import type { ShapeBuilder } from '#client/art/kit/shape-builder.ts';

/** The ghost light that burns on an arrow's head. */
export const ARROW_FIRE = 0x7dff8a;
const HEAD = { length: 0.26, radius: 0.06 } as const;

/** From its nock at the origin, up +Y. */
export function drawArrow<Tag extends string>(b: ShapeBuilder<Tag>, length: number): void {
  const neck = length - HEAD.length;
  b.spike([0, neck, 0], [0, -0.1, 0], { radius: 0.02, sides: 3, paint: PALETTE.bone });
  b.twoSided(() => b.triangle([-0.07, 0, 0], [0.07, 0, 0], [0, 0.3, 0], PALETTE.vermilion));
  const head = [
    { y: neck - 0.06, radius: 0 },
    { y: neck + 0.03, radius: HEAD.radius },
    { y: length, radius: 0 },
  ];
  b.glowing(2, () => b.loft(head, { sides: 3, paint: ARROW_FIRE }));
}
