import { POLE } from '#shared/world/structures.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { drawPaperLantern, PAPER } from './paper-lantern.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const CORD = { gap: 1.5, sag: 0.9 } as const;

export function drawLanternString(builder: SceneryBuilder, length: number): void {
  const top = POLE.stringHeight;
  builder.mirror(() =>
    builder.place({ at: [length / 2, 0, 0] }, () =>
      builder.loft(
        [
          { y: -0.3, radius: POLE.half + 0.02 },
          { y: top, radius: 0.06, paint: PALETTE.gold },
          { y: top + 0.3, radius: 0 },
        ],
        { sides: 5, paint: PALETTE.timber },
      ),
    ),
  );
  const stretches = Math.round(length / CORD.gap);
  const cord = Array.from({ length: stretches + 1 }, (_, knot): Point => {
    const along = knot / stretches;
    return [(along - 0.5) * length, top - 0.1 - 4 * along * (1 - along) * CORD.sag, 0];
  });
  builder.tube(cord, { radius: 0.025, sides: 3, paint: PALETTE.ink, open: true });
  builder.swaying(0.008, () => {
    for (const [index, [x, y]] of cord.slice(1, -1).entries()) {
      drawPaperLantern(builder, [x, y - 0.45, 0], 0.85, index % 2 === 0 ? PAPER.red : PAPER.amber, 0.3);
    }
  });
}
