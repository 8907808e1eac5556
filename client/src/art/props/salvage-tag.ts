import { PALETTE } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { Order, type PartBuilder } from '#client/art/pieces/part-builder.ts';

/** A stake with a glowing gold diamond, which marks a thing as there to be broken. */
export function drawSalvageTag(b: PartBuilder, at: Point): void {
  b.part(at, Order.Frame, () => {
    b.tube(
      [
        [0, -0.3, 0],
        [0, 0.2, 0],
      ],
      { radius: 0.025, sides: 4, paint: PALETTE.timber, open: true },
    );
    b.glowing(1.3, () =>
      b.loft(
        [
          { y: 0.12, radius: 0 },
          { y: 0.28, radius: 0.11 },
          { y: 0.46, radius: 0 },
        ],
        { sides: 4, paint: 0xffc53c },
      ),
    );
  });
}
