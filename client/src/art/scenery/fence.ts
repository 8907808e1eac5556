import { lerp } from '#shared/core/math.ts';
import { FENCE } from '#shared/world/structures.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const DRY_CANE = 0xb9a060;
const GAP = { near: 0.2, far: 0.5, posts: 2 } as const;

export function drawFence(builder: SceneryBuilder, length: number): void {
  const half = length / 2;
  const row = (gap: number): number[] => {
    const count = Math.round(length / gap);
    return Array.from({ length: count + 1 }, (_, index) => lerp(-half, half, index / count));
  };
  for (const x of row(builder.isNear ? GAP.near : GAP.far)) {
    const top = FENCE.height * builder.random.range(0.88, 1);
    builder.tube(
      [
        [x, 0, 0],
        [x, top, 0],
      ],
      { radius: 0.05, sides: 4, paint: builder.vary(DRY_CANE, 0.25) },
    );
  }
  for (const x of row(GAP.posts)) {
    builder.place({ at: [x, 0, 0] }, () =>
      builder.loft(
        [
          { y: 0, radius: 0.12 },
          { y: FENCE.height, radius: 0.1 },
          { y: FENCE.height + 0.12, radius: 0 },
        ],
        { sides: 5, paint: PALETTE.timber },
      ),
    );
  }
  for (const y of [0.3, 0.8]) builder.box({ at: [0, y, 0], size: [length, 0.07, 0.15], paint: PALETTE.leather });
}
