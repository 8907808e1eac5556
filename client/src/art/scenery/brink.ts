import type { SceneryBuilder } from './scenery-builder.ts';

const STONE = { count: 5, width: 0.72, depth: 0.5, proud: 0.05, paint: 0xe0c8a0, glow: 0.14 } as const;

export const BRINK_WIDTH: number = STONE.count * STONE.width;

/** A row of pale stones that shows where the trail leaves an edge or meets one. The drop is towards +Z. */
export function drawBrink(builder: SceneryBuilder): void {
  const { count, width, depth, proud, paint, glow } = STONE;
  for (let stone = 0; stone < count; stone++) {
    const fromMiddle = stone - (count - 1) / 2;
    const height = 0.4 - Math.abs(fromMiddle) * 0.07;
    builder.glowing(glow, () =>
      builder.box({
        at: [fromMiddle * width, proud - height / 2, 0.22 - depth / 2],
        turn: builder.random.range(-0.06, 0.06),
        size: [width - 0.04, height, depth],
        paint: builder.vary(paint, 0.12),
        bevel: builder.isNear ? 0.05 : 0,
      }),
    );
  }
}
