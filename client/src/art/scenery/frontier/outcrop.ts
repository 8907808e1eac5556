import { createRandom } from '#shared/core/random.ts';
import { WILD } from '#shared/world/frontier-structures.ts';
import { shade } from '#client/art/kit/palette.ts';
import type { SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';

export const OUTCROP_VARIANTS = 3;

const SLATE = 0x9c98ac;
const SHARDS = { count: 3, out: 0.92, smallest: 0.3, largest: 0.55 } as const;

/** A slab of slate that leans out of the ground, with shards round its foot. The material lays the snow on it. */
export function drawOutcrop(builder: SceneryBuilder, variant: number): void {
  const { half, height } = WILD.outcrop;
  // Its own generator, so that the near and the far model have the same shape.
  const plan = createRandom(variant);
  const stray = (): number => plan.range(-0.16, 0.16);
  builder.loft(
    [
      { y: -0.6, radius: half * 1.45, depth: half * 1.25 },
      { y: height * 0.35, radius: half * 1.35, depth: half * 1.15, x: stray(), z: stray(), paint: SLATE },
      { y: height * 0.85, radius: half * 1.02, depth: half * 0.95, x: stray(), z: stray() },
      { y: height * 1.08, radius: half * 0.4, x: stray() * 2, z: stray() * 2 },
    ],
    { sides: 5 + variant, paint: shade(SLATE, 0.85) },
  );
  for (let shard = 0; shard < SHARDS.count; shard++) {
    const size = plan.range(SHARDS.smallest, SHARDS.largest);
    builder.place({ turn: shard * 2.2 + plan.next() }, () =>
      builder.blob({ at: [0, 0.1, SHARDS.out], radius: [size, size * 1.2, size], paint: SLATE, roughness: 0.3 }),
    );
  }
}
