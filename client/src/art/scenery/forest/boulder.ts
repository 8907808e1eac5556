import { BOULDER } from '#shared/world/forest-structures.ts';
import { shade } from '#client/art/kit/palette.ts';
import { MOSS } from '#client/art/scenery/rock-growth.ts';
import type { SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';
import { drawFern } from './fern.ts';
import { GRANITE } from './stone.ts';

const SUNK = 0.6;

/** Grey stone under a cap of moss, with a smaller one and a fern at its foot. */
export function drawBoulder(builder: SceneryBuilder): void {
  const { sides, radius, topRadius, height } = BOULDER;
  builder.loft(
    [
      { y: -SUNK, radius },
      { y: height * 0.3, radius: radius * 1.03, x: 0.04, paint: GRANITE },
      { y: height * 0.72, radius: radius * 0.92, z: 0.05, paint: shade(MOSS, 0.75) },
      { y: height * 0.97, radius: topRadius, paint: MOSS },
      { y: height * 1.05, radius: topRadius * 0.4, x: -0.1 },
    ],
    { sides, paint: shade(GRANITE, 0.7) },
  );
  if (!builder.isNear) return;
  builder.blob({ at: [radius * 0.9, 0.05, 0.4], radius: 0.36, paint: shade(GRANITE, 0.7), topPaint: GRANITE });
  drawFern(builder, [-radius * 0.7, 0, radius * 0.7], 0.8);
}
