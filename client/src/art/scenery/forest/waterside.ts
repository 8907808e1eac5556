import { createRandom } from '#shared/core/random.ts';
import { EDGE } from '#shared/world/forest-structures.ts';
import { PALETTE, shade } from '#client/art/kit/palette.ts';
import { MOSS } from '#client/art/scenery/rock-growth.ts';
import type { SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';
import { drawFern } from './fern.ts';
import { GRANITE } from './stone.ts';

const STAKES = { count: 16, shortest: 3.3, tallest: 4.1, radius: 0.085, paint: 0xc8b870, ties: [1.4, 2.7] } as const;
export const CLIFF = { tiers: 4, rocksATier: 3, height: 7.6, stepBack: 0.55 } as const;

/** Cut canes driven into the bed, through which only the water passes. */
export function drawWeir(builder: SceneryBuilder): void {
  const plan = createRandom(STAKES.count);
  const half = EDGE.length / 2;
  for (let stake = 0; stake < STAKES.count; stake++) {
    const x = ((stake + 0.5) / STAKES.count) * EDGE.length - half;
    const height = plan.range(STAKES.shortest, STAKES.tallest);
    const rings = [
      { y: -1, radius: STAKES.radius },
      { y: height, radius: STAKES.radius, paint: PALETTE.bone },
      { y: height + 0.3, radius: 0, z: -STAKES.radius },
    ];
    builder.place({ at: [x, 0, -0.15] }, () =>
      builder.loft(rings, { sides: 5, paint: builder.vary(STAKES.paint, 0.25) }),
    );
  }
  for (const y of STAKES.ties)
    builder.beam([-half, y, -0.04], [half, y, -0.04], { width: 0.1, paint: shade(PALETTE.timber, 2) });
}

/** Wet, mossy rocks in tiers. The water that runs down them is the setting's. */
export function drawCascade(builder: SceneryBuilder): void {
  const plan = createRandom(CLIFF.tiers);
  const { tiers, rocksATier, height, stepBack } = CLIFF;
  for (let rock = 0; rock < tiers * rocksATier; rock++) {
    const tier = Math.floor(rock / rocksATier);
    const x = (((rock % rocksATier) + plan.range(0.3, 0.7)) / rocksATier - 0.5) * EDGE.length;
    const [y, z] = [((tier + 0.4) / tiers) * height, -1.3 - tier * stepBack];
    builder.blob({
      at: [x, y, z],
      turn: plan.range(0, 1),
      radius: [1.35, 1.5, 1.5],
      paint: shade(GRANITE, plan.range(0.3, 0.45)),
      topPaint: plan.next() < 0.5 ? MOSS : shade(GRANITE, 0.8),
      roughness: 0.2,
    });
    if (builder.isNear && rock % 2 === 0) drawFern(builder, [x, y + 0.9, z + 0.9], 0.9);
  }
}
