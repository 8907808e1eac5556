import { POLE } from '#shared/world/structures.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const CLOTH = { paint: 0xb92b27, width: 0.8, folds: 6, foldHeight: 0.4 } as const;

export function drawBanner(builder: SceneryBuilder): void {
  const top = POLE.bannerHeight - 0.2;
  builder.loft(
    [
      { y: -0.3, radius: POLE.half },
      { y: POLE.bannerHeight, radius: 0.04, paint: PALETTE.gold },
      { y: POLE.bannerHeight + 0.08, radius: 0.09 },
      { y: POLE.bannerHeight + 0.35, radius: 0 },
    ],
    { sides: 5, paint: PALETTE.timber },
  );
  builder.tube(
    [
      [0, top, 0],
      [CLOTH.width + 0.12, top, 0],
    ],
    { radius: 0.03, sides: 4, paint: PALETTE.timber },
  );
  const edge = (fold: number): [Point, Point] => {
    const y = top - fold * CLOTH.foldHeight;
    return [
      [0.06, y, 0],
      [CLOTH.width, y, Math.sin(fold * 1.1) * 0.03 * fold],
    ];
  };
  builder.swaying(0.015, () => {
    for (let fold = 0; fold < CLOTH.folds; fold++) {
      const [high, low] = [edge(fold), edge(fold + 1)];
      const paint = fold === CLOTH.folds - 1 ? PALETTE.bone : CLOTH.paint;
      builder.twoSided(() => builder.quad(low[0], low[1], high[1], high[0], paint));
    }
    builder.box({
      at: [CLOTH.width / 2 + 0.03, top - 0.7, 0.02],
      turn: [0, 0, Math.PI / 4],
      size: [0.34, 0.34, 0.1],
      paint: PALETTE.bone,
    });
  });
}
