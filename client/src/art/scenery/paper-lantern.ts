import { type Paint, PALETTE, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

export const PAPER = { red: 0xff6c08, amber: 0xffb030 } as const;

const GLOW = 1.55;

/** A round lantern that hangs with its middle at `at`. */
export function drawPaperLantern(
  builder: SceneryBuilder,
  at: Point,
  scale: number,
  paper: Paint,
  brightness = 0.7,
): void {
  builder.place({ at, scale }, () => {
    builder.lamp({ at: [0, 0, 0], set: 'lanterns', reach: 5.5, brightness, halo: scale });
    const rings = builder.isNear
      ? [
          { y: -0.3, radius: 0.13, paint: shade(paper, 0.7) },
          { y: -0.18, radius: 0.24, paint: paper },
          { y: 0, radius: 0.28 },
          { y: 0.18, radius: 0.24, paint: shade(paper, 0.7) },
          { y: 0.3, radius: 0.13 },
        ]
      : [
          { y: -0.32, radius: 0.08 },
          { y: -0.14, radius: 0.28 },
          { y: 0.14, radius: 0.28 },
          { y: 0.32, radius: 0.08 },
        ];
    builder.inSet('lanterns', GLOW, () =>
      builder.loft(rings, { sides: builder.isNear ? 7 : 5, paint: paper, open: true }),
    );
    if (!builder.isNear) return;
    for (const y of [-0.37, 0.29]) {
      builder.loft(
        [
          { y, radius: 0.15 },
          { y: y + 0.08, radius: 0.15 },
        ],
        { sides: 5, paint: PALETTE.ink },
      );
    }
    builder.spike([0, 0.35, 0], [0, 0.62, 0], { radius: 0.02, sides: 3, paint: PALETTE.ink });
  });
}
