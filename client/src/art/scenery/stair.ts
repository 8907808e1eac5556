import { STAIR, type Walkway } from '#shared/world/mountain-structures.ts';
import { blend, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { MOSS } from './rock-growth.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const STEP = { rise: 0.2, blocks: 4, paint: 0xa89c98, mossy: 0.14 } as const;
const KERB = { width: 0.34, height: 0.2, paint: 0x7c7684, length: 1.3 } as const;

/** The ramp that feet take runs through the middle of each tread. */
export function drawStair(builder: SceneryBuilder, { width, length, rise }: Walkway): void {
  const { random, isNear } = builder;
  const steps = Math.round(rise / STEP.rise);
  const blocks = isNear ? STEP.blocks : 1;
  for (let step = 0; step < steps; step++) {
    const [y, z] = [((step + 0.5) / steps) * rise, ((step + 0.5) / steps) * length];
    const cuts = Array.from({ length: blocks + 1 }, (_, cut) => {
      const stray = cut % blocks === 0 ? 0 : random.range(-0.35, 0.35);
      return ((cut + stray) / blocks - 0.5) * width;
    });
    for (const [block, right] of cuts.slice(1).entries()) {
      const paint = builder.vary(blend(STEP.paint, MOSS, isNear && random.next() < STEP.mossy ? 0.45 : 0), 0.2);
      const size: Point = [right - cuts[block] - 0.03, STEP.rise + 0.1, length / steps + 0.04];
      builder.box({ at: [(cuts[block] + right) / 2, y - size[1] / 2, z], size, paint, bevel: isNear ? 0.03 : 0 });
    }
  }
  const stones = Math.round(length / KERB.length);
  builder.mirror(() => {
    for (let stone = 0; stone < stones; stone++) {
      const outlines = [stone + 0.02, stone + 0.98].map((along): Point[] => {
        const [top, z] = [(along / stones) * rise + KERB.height, (along / stones) * length];
        const [inner, outer] = [width / 2 - KERB.width, width / 2 + 0.04];
        return [
          [inner, -STAIR.footing, z],
          [outer, -STAIR.footing, z],
          [outer, top, z],
          [inner, top, z],
        ];
      });
      builder.skin(outlines, [builder.vary(shade(KERB.paint, 1.1))]);
    }
  });
}
