import { PROPS } from '#shared/content/props.ts';
import { PALETTE, shade } from '#client/art/kit/palette.ts';
import { Order, type PartBuilder, spread } from '#client/art/pieces/part-builder.ts';

const PLANKS = 3;
const BATTEN = 0.11;

/** One side of planks, looking along +Z, with a brace across it. */
function drawPanel(b: PartBuilder, half: number): void {
  const width = half * 2 - BATTEN;
  for (const { at } of spread(PLANKS, width)) {
    b.part([0, at, half - 0.06], Order.Frame, () =>
      b.slab([width, width / PLANKS - 0.012, 0.04], b.vary(PALETTE.wood)),
    );
  }
  b.part([0, 0, half - 0.03], Order.Frame, () =>
    b.box({ turn: [0, 0, Math.PI / 4], size: [width * 1.3, BATTEN * 0.9, 0.04], paint: shade(PALETTE.wood, 0.55) }),
  );
}

/** A braced box with a merchant's red seal on its lid. Every board is a part. */
export function drawCrate(b: PartBuilder): void {
  const half = PROPS.crate.half.x;
  const edge = half - BATTEN / 2;
  b.place({ at: [0, half, 0] }, () => {
    for (let side = 0; side < 4; side++) {
      b.place({ turn: (side * Math.PI) / 2 }, () => {
        drawPanel(b, half);
        b.block([edge, 0, edge], Order.Frame, [BATTEN, half * 2, BATTEN], b.vary(PALETTE.leather));
        b.block([0, edge, edge], Order.Frame, [edge * 2 - BATTEN, BATTEN, BATTEN], b.vary(PALETTE.leather));
      });
    }
    b.place({ turn: [-Math.PI / 2, 0, 0] }, () => drawPanel(b, half));
    b.block([0.12, half - 0.03, -0.2], Order.Frame, [0.2, 0.01, 0.2], PALETTE.vermilion);
  });
}
