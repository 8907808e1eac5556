import { PALETTE } from '#client/art/kit/palette.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const SHADE = { paint: 0xffb648, glow: 1.9, low: 0.1, high: 0.46 } as const;

/** A small paper lamp, set out on the ground at dusk. */
export function drawWayLight(builder: SceneryBuilder): void {
  const { paint, glow, low, high } = SHADE;
  builder.inSet('wayLights', glow, () =>
    builder.loft(
      [
        { y: low, radius: 0.15 },
        { y: high, radius: 0.19 },
      ],
      { sides: 4, paint },
    ),
  );
  builder.inSet('wayLights', 0, () => {
    builder.aroundRectangle(0.12, 0.12, (x, z) =>
      builder.spike([x, 0, z], [x * 1.2, high + 0.1, z * 1.2], { radius: 0.035, sides: 3, paint: PALETTE.timber }),
    );
    builder.loft(
      [
        { y: high, radius: 0.26 },
        { y: high + 0.12, radius: 0 },
      ],
      { sides: 4, paint: PALETTE.timber },
    );
  });
  builder.lamp({ at: [0, 0.3, 0], set: 'wayLights', reach: 7, brightness: 0.72, halo: 0.8 });
}
