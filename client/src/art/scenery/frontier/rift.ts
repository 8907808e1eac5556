import { TAU } from '#shared/core/math.ts';
import { RIFT } from '#shared/world/frontier-structures.ts';
import { blend, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import type { SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';

const BASALT = 0x5c4c70;
const VEIL = { rings: 5, corners: 14, halfWidth: 3.9, heart: 0x14061e, rim: 0xff2858, twist: 0.5, z: -0.6 } as const;
const SHARDS = { count: 7, paint: 0xff3a60, glow: 1.7 } as const;

/** It curls in over the road, to meet its twin. */
function drawHorn(builder: SceneryBuilder): void {
  const { hornX, hornHalf, height } = RIFT;
  const spine: Point[] = [
    [hornX, -0.8, 0],
    [hornX + 0.3, height * 0.3, 0],
    [hornX - 0.3, height * 0.62, 0.2],
    [hornX - 2.1, height * 0.92, 0.3],
    [0.6, height * 1.14, 0.6],
  ];
  const radius = [1.6, 1.25, 0.95, 0.6, 0].map((share) => share * hornHalf);
  builder.tube(spine, { radius, sides: 5, paint: [shade(BASALT, 0.8), BASALT] });
  for (const [x, y, z] of spine.slice(1, -1))
    builder.spike([x, y, z], [x + 2, y + 1.8, z], { radius: 0.6, paint: BASALT });
  const { random } = builder;
  for (let shard = 0; shard < SHARDS.count; shard++) {
    const [x, z] = [hornX + random.range(-1, 1.6), random.range(-1.8, 1.8)];
    const tip: Point = [x + random.range(-0.3, 0.9), random.range(0.8, 2.2), z * 1.4];
    builder.glowing(SHARDS.glow, () => builder.spike([x, -0.3, z], tip, { radius: 0.3, paint: SHARDS.paint }));
  }
  builder.lamp({ at: [hornX - 1.5, 1.5, 1], set: 'lanterns', reach: 9, brightness: 0.6, halo: 0 });
}

/** Rings that twist down from a burning rim into the dark. */
function drawVeil(builder: SceneryBuilder): void {
  const { rings, corners, halfWidth, heart, rim, twist, z } = VEIL;
  const halfHeight = RIFT.height * 0.56;
  const on = (ring: number, corner: number): Point => {
    const [angle, out] = [(corner / corners) * TAU + ring * twist, (ring / rings) * (corner % 2 === 0 ? 1.1 : 1)];
    return [Math.cos(angle) * out * halfWidth, halfHeight * (0.8 + Math.sin(angle) * out), z - (1 - out) * 1.5];
  };
  for (let ring = 0; ring < rings; ring++) {
    for (let corner = 0; corner < corners; corner++) {
      const paint = blend(heart, rim, ((ring + (corner % 2) * 0.9) / rings) ** 4.5);
      builder.quad(on(ring, corner), on(ring + 1, corner), on(ring + 1, corner + 1), on(ring, corner + 1), paint);
    }
  }
}

/** The tear that the monsters come out of, towards +Z, between two horns of black rock. */
export function drawRift(builder: SceneryBuilder): void {
  builder.mirror(() => drawHorn(builder));
  builder.glowing(SHARDS.glow, () => builder.swaying(0.012, () => builder.twoSided(() => drawVeil(builder))));
  builder.lamp({ at: [0, RIFT.height * 0.45, 0.5], set: 'fixed', paint: VEIL.rim, reach: 0, brightness: 0, halo: 6 });
}
