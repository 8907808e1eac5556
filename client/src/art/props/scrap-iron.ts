import { PROPS } from '#shared/content/props.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import { Order, type PartBuilder, spread } from '#client/art/pieces/part-builder.ts';
import { drawSalvageTag } from './salvage-tag.ts';

const RUST = 0x8a4a2c;
const BRIGHT_STEEL = 0x9db8d4;
const BIN_HEIGHT = 0.6;

function drawBin(b: PartBuilder): void {
  const { half } = PROPS.scrap;
  b.block([0, BIN_HEIGHT / 2, 0], Order.Frame, [half.x * 2 - 0.2, BIN_HEIGHT - 0.1, half.z * 2 - 0.2], PALETTE.ink);
  for (const side of [1, -1]) {
    b.block(
      [0, BIN_HEIGHT / 2, side * (half.z - 0.06)],
      0.1,
      [half.x * 2 - 0.1, BIN_HEIGHT, 0.08],
      b.vary(PALETTE.iron),
      0.02,
    );
    b.block(
      [side * (half.x - 0.06), BIN_HEIGHT / 2, 0],
      0.2,
      [0.08, BIN_HEIGHT, half.z * 2 - 0.1],
      b.vary(PALETTE.iron),
    );
    b.mirror(() =>
      b.block(
        [half.x - 0.07, BIN_HEIGHT / 2 + 0.03, side * (half.z - 0.07)],
        Order.Frame,
        [0.15, BIN_HEIGHT + 0.06, 0.15],
        RUST,
      ),
    );
  }
}

function drawCog(b: PartBuilder, radius: number): void {
  b.loft(
    [
      { y: -0.05, radius },
      { y: 0.05, radius },
    ],
    { sides: 8, paint: RUST },
  );
  b.loft(
    [
      { y: -0.06, radius: radius * 0.36 },
      { y: 0.06, radius: radius * 0.36 },
    ],
    { sides: 4, paint: PALETTE.ink },
  );
  for (let pair = 0; pair < 4; pair++)
    b.box({ turn: (pair * Math.PI) / 4, size: [0.13, 0.08, radius * 2.45], paint: RUST });
}

/** A bin heaped with ingots, blades and a cog. */
export function drawScrapIron(b: PartBuilder): void {
  drawBin(b);
  for (const [layer, count] of [4, 3, 2].entries()) {
    for (const { at: z, share } of spread(count, count * 0.28)) {
      b.part([-0.3, BIN_HEIGHT + 0.05 + layer * 0.16, z], 0.3 + (layer + share) / 5, () =>
        b.place({ turn: b.random.range(-0.2, 0.2) }, () =>
          b.loft(
            [
              { y: -0.08, radius: 0.55, depth: 0.18 },
              { y: 0.08, radius: 0.46, depth: 0.12 },
            ],
            { sides: 4, paint: b.vary(BRIGHT_STEEL, 0.25) },
          ),
        ),
      );
    }
  }
  b.part([0.48, BIN_HEIGHT + 0.14, 0.15], 1, () => b.place({ turn: [1.1, 0.7, 0] }, () => drawCog(b, 0.3)));
  for (const { at } of spread(3, 0.6)) {
    b.part([0.5 + at, BIN_HEIGHT + 0.2, -0.4], 0.95, () =>
      b.spike([0, -0.3, 0], [at * 0.8, 0.4, -0.12], { radius: 0.06, sides: 3, paint: BRIGHT_STEEL }),
    );
  }
  drawSalvageTag(b, [-0.3, PROPS.scrap.half.y * 2, 0]);
}
