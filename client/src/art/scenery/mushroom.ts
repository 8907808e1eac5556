import { TAU } from '#shared/core/math.ts';
import { MUSHROOM, type Mushroom } from '#shared/world/mountain-structures.ts';
import { shade } from '#client/art/kit/palette.ts';
import type { SceneryBuilder } from './scenery-builder.ts';
import { SIGNALS } from './signals.ts';

const FLESH = 0xf0dcd0;
const SPOTS = { count: 7, out: 0.66, radius: 0.12, eye: 0.2 } as const;

function drawSpot(builder: SceneryBuilder, x: number, z: number, y: number, radius: number): void {
  const rings = [
    { x, z, y, radius },
    { x, z, y: y + 0.04, radius: radius * 0.8 },
  ];
  builder.loft(rings, { sides: 7, paint: FLESH });
}

/** Its cap is spotted like a target. */
export function drawMushroom(builder: SceneryBuilder, { radius, tilt }: Mushroom): void {
  const gills = radius - MUSHROOM.capThickness;
  builder.place({ turn: [tilt, 0, 0] }, () => {
    const stalk = [
      { y: -radius, radius: radius * 0.42 },
      { y: gills * 0.3, radius: radius * 0.24 },
      { y: gills * 0.5, radius: radius * 0.36 },
      { y: gills * 0.55, radius: radius * 0.2, paint: shade(FLESH, 0.6) },
      { y: gills, radius: radius * 0.98 },
    ];
    builder.glowing(0.4, () => builder.loft(stalk, { sides: MUSHROOM.sides * 2, paint: FLESH, open: true }));
    const cap = [
      { y: gills - 0.08, radius: radius * 1.04, paint: shade(SIGNALS.bounce, 0.5) },
      { y: gills + 0.12, radius: radius * 1.06, paint: shade(SIGNALS.bounce, 0.75) },
      { y: radius, radius: radius * 0.88, paint: SIGNALS.bounce },
      { y: radius + 0.05, radius: 0 },
    ];
    builder.glowing(1, () => {
      builder.loft(cap, { sides: MUSHROOM.sides * 2, paint: SIGNALS.bounce, open: true });
      drawSpot(builder, 0, 0, radius + 0.03, radius * SPOTS.eye);
      for (let spot = 0; spot < SPOTS.count; spot++) {
        const [bearing, out] = [(spot / SPOTS.count) * TAU, radius * SPOTS.out];
        drawSpot(builder, Math.sin(bearing) * out, Math.cos(bearing) * out, radius, radius * SPOTS.radius);
      }
    });
    builder.lamp({ at: [0, radius + 1, 0], set: 'fixed', paint: SIGNALS.bounce, reach: 9, brightness: 0.8, halo: 0 });
  });
}
