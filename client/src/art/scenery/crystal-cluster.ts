import { TAU } from '#shared/core/math.ts';
import { blend, type Paint, shade } from '#client/art/kit/palette.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

/** Shards up to 1 m long that fan out about +Y. */
export function drawCrystalCluster(builder: SceneryBuilder, paint: Paint, shards: number): void {
  const { random } = builder;
  for (let shard = 0; shard < shards; shard++) {
    const lean = shard === 0 ? 0 : random.range(0.4, 0.95);
    const scale = shard === 0 ? 1 : random.range(0.45, 0.8);
    const rings = [
      { y: -0.25, radius: 0.09, paint: shade(paint, random.range(0.35, 0.7)) },
      { y: 0.72, radius: 0.16, paint: blend(paint, 0xffffff, 0.15) },
      { y: 1, radius: 0 },
    ];
    builder.place({ turn: [lean, (shard / (shards - 1)) * TAU, 0], scale }, () =>
      builder.glowing(1.1, () => builder.loft(rings, { sides: 5, paint, open: true })),
    );
  }
}
