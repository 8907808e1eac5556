import { PROPS } from '#shared/content/props.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { Order, type PartBuilder } from '#client/art/pieces/part-builder.ts';
import { drawSalvageTag } from './salvage-tag.ts';

const STAVE = 0xb08a56;
const STAVES = 8;
/** Height and radius as shares of the barrel's own, and whether a hoop starts there. */
const PROFILE = [
  { y: -0.5, radius: 0.8, hoop: false },
  { y: -0.28, radius: 0.96, hoop: true },
  { y: -0.19, radius: 1, hoop: false },
  { y: 0.19, radius: 1, hoop: true },
  { y: 0.28, radius: 0.96, hoop: false },
  { y: 0.5, radius: 0.8, hoop: false },
];

/** Every stave is a part, so that a barrel bursts. */
function drawBarrel(b: PartBuilder, radius: number, height: number): void {
  const halfWidth = Math.tan(Math.PI / STAVES) * radius;
  for (let stave = 0; stave < STAVES; stave++) {
    const wood = b.vary(STAVE);
    const edge = (side: number, { y, radius: swell }: (typeof PROFILE)[number]): Point => [
      side * halfWidth * swell,
      y * height,
      radius * (swell - 1),
    ];
    b.place({ turn: (stave / STAVES) * Math.PI * 2 }, () =>
      b.part([0, 0, radius], (stave + 1) / (STAVES + 1), () =>
        b.twoSided(() => {
          for (const [index, low] of PROFILE.slice(0, -1).entries()) {
            const high = PROFILE[index + 1];
            b.quad(edge(-1, low), edge(1, low), edge(1, high), edge(-1, high), low.hoop ? PALETTE.timber : wood);
          }
        }),
      ),
    );
  }
  b.part([0, height * 0.45, 0], Order.Frame, () =>
    b.loft(
      [
        { y: -0.03, radius: radius * 0.88 },
        { y: 0, radius: radius * 0.88 },
      ],
      { sides: STAVES, paint: b.vary(PALETTE.wood) },
    ),
  );
}

export function drawBarrels(b: PartBuilder): void {
  const { half } = PROPS.barrels;
  b.place({ at: [-0.36, half.y, 0.08] }, () => drawBarrel(b, 0.43, half.y * 2));
  b.place({ at: [0.44, half.y * 0.85, -0.16], turn: 0.3 }, () => drawBarrel(b, 0.35, half.y * 1.7));
  b.part([0.42, 0.16, 0.36], 1, () =>
    b.blob({ radius: [0.3, 0.19, 0.19], paint: PALETTE.rope, topPaint: PALETTE.plaster }),
  );
  drawSalvageTag(b, [-0.36, half.y * 2, 0.08]);
}

export function drawLoneBarrel(b: PartBuilder): void {
  const { half } = PROPS.barrel;
  b.place({ at: [0, half.y, 0] }, () => drawBarrel(b, half.x, half.y * 2));
}
