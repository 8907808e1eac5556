import { TORII } from '#shared/world/structures.ts';
import { type Paint, PALETTE } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const BLACK = 0x25202a;
const STRAW = 0xd9bd80;
const LINTEL = { segments: 10, curl: 0.5 } as const;
const ROPE = { knots: 9, gap: 0.53, lowest: 3.35, sag: 0.03 } as const;
/** Keeps the red readable at night. */
const GLOW = 0.16;

function drawLintel(
  builder: SceneryBuilder,
  y: number,
  half: number,
  size: readonly [number, number],
  paint: Paint,
): void {
  const [height, depth] = size;
  const outlines = Array.from({ length: LINTEL.segments + 1 }, (_, index): Point[] => {
    const along = (index * 2) / LINTEL.segments - 1;
    const low = y + LINTEL.curl * Math.abs(along) ** 2.4;
    const [under, over] = [along * half, along * (half + height * 0.5)];
    return [
      [under, low, depth / 2],
      [under, low, -depth / 2],
      [over, low + height, -depth / 2],
      [over, low + height, depth / 2],
    ];
  });
  builder.skin(outlines, [paint]);
}

function drawSacredRope(builder: SceneryBuilder): void {
  const fromMiddle = Array.from({ length: ROPE.knots }, (_, knot) => knot - (ROPE.knots - 1) / 2);
  const path = fromMiddle.map((step): Point => [step * ROPE.gap, ROPE.lowest + step * step * ROPE.sag, 0]);
  builder.tube(path, { radius: fromMiddle.map((step) => 0.12 - Math.abs(step) * 0.017), sides: 5, paint: STRAW });
  for (const [x, y] of path.filter((_, knot) => knot % 2 === 1)) {
    for (let fold = 0; fold < 3; fold++) {
      builder.place({ at: [x + (fold % 2) * 0.07, y - 0.2 - fold * 0.16, fold * 0.005], turn: [0, 0, 0.3] }, () =>
        builder.swaying(0.004 * (fold + 1), () =>
          builder.twoSided(() => builder.panel([-0.06, 0.06], [-0.1, 0.1], 0, 0xffffff)),
        ),
      );
    }
  }
}

export function drawTorii(builder: SceneryBuilder): void {
  const { postX, postRadius, height, tieHeight, lintelHalf } = TORII;
  builder.inSet('lanterns', GLOW, () => {
    builder.mirror(() => {
      builder.tube(
        [
          [postX + 0.04, -0.4, 0],
          [postX + 0.02, 0.7, 0],
          [postX - 0.1, height, 0],
        ],
        {
          radius: [postRadius + 0.06, postRadius, postRadius - 0.05],
          sides: builder.isNear ? 10 : 6,
          paint: [BLACK, PALETTE.vermilion],
        },
      );
      builder.box({ at: [postX - 0.08, tieHeight + 0.23, 0], size: [0.9, 0.12, 0.24], paint: BLACK });
    });
    builder.box({ at: [0, tieHeight, 0], size: [postX * 2 + 1.4, 0.36, 0.22], paint: PALETTE.vermilion });
    builder.box({ at: [0, tieHeight + 0.62, 0], size: [0.6, 0.9, 0.28], paint: BLACK });
    builder.box({ at: [0, tieHeight + 0.62, 0], size: [0.4, 0.66, 0.32], paint: PALETTE.gold });
    drawLintel(builder, height - 0.14, lintelHalf - 0.3, [0.36, 0.42], PALETTE.vermilion);
    drawLintel(builder, height + 0.16, lintelHalf + 0.1, [0.26, 0.7], BLACK);
    drawSacredRope(builder);
  });
}
