import { createRandom } from '#shared/core/random.ts';
import { EDGE } from '#shared/world/forest-structures.ts';
import { PALETTE, shade } from '#client/art/kit/palette.ts';
import type { SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';
import { drawFern } from './fern.ts';
import { drawTallCane, planCane } from './tall-cane.ts';

export const THICKET_VARIANTS = 4;

const BRUSHWOOD = { bundles: 18, height: 1.25, sunk: 0.9, z: -0.16, root: 0x5c4630, tip: 0xc4a468 } as const;
const RAIL = { heights: [0.42, 0.92], radius: 0.045, paint: 0xcfc080 } as const;
/** Only the front row is ever seen from close by. */
const ROWS = [
  { canes: 7, z: [-1.1, -0.45], bow: 1.5 },
  { canes: 6, z: [-3.4, -1.3], bow: 0.4 },
] as const;
const FERNS = 2;

/** Bundles of twigs, tied between split canes. */
function drawFence(builder: SceneryBuilder): void {
  const { random, isNear } = builder;
  const { height, sunk, z, root, tip } = BRUSHWOOD;
  const half = EDGE.length / 2;
  const bundles = isNear ? BRUSHWOOD.bundles : 4;
  for (let bundle = 0; bundle < bundles; bundle++) {
    const [left, right] = [bundle, bundle + 1].map((edge) => (edge / bundles) * EDGE.length - half);
    const [top, middle] = [height + random.range(-0.1, 0.12), (left + right) / 2];
    const [low, high] = [builder.vary(root, 0.2), builder.vary(tip, 0.22)];
    const out = z + (bundle % 2) * 0.05;
    builder.twoSided(() => {
      builder.panel([left, right], [-sunk, top], out, [low, low, high, high]);
      builder.triangle([left, top, out], [right, top, out], [middle + random.range(-0.1, 0.1), top + 0.3, z], high);
    });
  }
  for (const y of RAIL.heights) {
    const ends = [-half, half].map((x) => [x, y, -0.06] as const);
    builder.tube(ends, { radius: RAIL.radius, sides: isNear ? 5 : 3, paint: RAIL.paint, open: true });
  }
  for (const x of isNear ? [-half / 2, half / 2] : []) {
    builder.beam([x, -sunk, -0.04], [x, height + 0.1, -0.04], { width: 0.13, paint: shade(PALETTE.timber, 1.8) });
    for (const y of RAIL.heights) builder.box({ at: [x, y, -0.03], size: [0.18, 0.13, 0.18], paint: PALETTE.ink });
  }
}

/** A length of brushwood fence, with giant bamboo leaning over it. */
export function drawThicket(builder: SceneryBuilder, variant: number): void {
  // Its own generator, so that the near and the far model have the same canes.
  const plan = createRandom(variant);
  drawFence(builder);
  for (const [row, { canes, z, bow }] of ROWS.entries()) {
    for (let cane = 0; cane < canes; cane++) {
      const x = ((cane + plan.range(0.1, 0.9)) / canes - 0.5) * EDGE.length;
      drawTallCane(builder, planCane(plan, x, plan.range(z[0], z[1]), bow), builder.isNear && row === 0);
    }
  }
  for (let fern = 0; builder.isNear && fern < FERNS; fern++) {
    drawFern(builder, [plan.range(-2, 2), -0.15, plan.range(0.1, 0.4)], plan.range(0.7, 1.2));
  }
}
