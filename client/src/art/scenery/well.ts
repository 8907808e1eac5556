import { WELL } from '#shared/world/structures.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import { drawCoping } from './coping.ts';
import { drawPaperLantern, PAPER } from './paper-lantern.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const WATER = 0x1c3450;
const CURB_HEIGHT = 0.9;

export function drawWell(builder: SceneryBuilder): void {
  const { half, height } = WELL;
  const outside = [
    { y: 0, radius: half + 0.15 },
    { y: CURB_HEIGHT - 0.2, radius: half },
    { y: CURB_HEIGHT - 0.2, radius: half + 0.1 },
    { y: CURB_HEIGHT, radius: half + 0.1 },
  ];
  const inside = [
    { y: CURB_HEIGHT, radius: half - 0.2 },
    { y: 0.45, radius: half - 0.2, paint: WATER },
    { y: 0.45, radius: 0 },
  ];
  builder.loft([...outside, ...inside], { sides: 8, paint: PALETTE.stone, open: true });
  const eaveY = height - 0.5;
  builder.mirror(() =>
    builder.beam([half - 0.1, CURB_HEIGHT, 0], [half - 0.1, eaveY, 0], { width: 0.16, paint: PALETTE.timber }),
  );
  builder.tube(
    [
      [-half, 2, 0],
      [half, 2, 0],
    ],
    { radius: 0.09, sides: 6, paint: PALETTE.wood },
  );
  builder.tube(
    [
      [0, 2, 0],
      [0, 1.45, 0],
    ],
    { radius: 0.025, sides: 3, paint: PALETTE.rope },
  );
  builder.loft(
    [
      { y: 1.15, radius: 0.15 },
      { y: 1.38, radius: 0.19, paint: PALETTE.timber },
      { y: 1.45, radius: 0.2 },
    ],
    { sides: 7, paint: PALETTE.wood },
  );
  drawCoping(builder, { halfLength: half + 0.35, halfDepth: half + 0.1, eaveY, rise: 0.5, paints: [PALETTE.tile] });
  drawPaperLantern(builder, [half + 0.2, eaveY - 0.5, 0.6], 0.7, PAPER.amber);
}
