import { PALETTE } from '#client/art/kit/palette.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const BOWL_HEIGHT = 0.7;
const FLAMES = { count: 6, outer: 0xff5a14, heart: 0xffd040, glow: 2.2 } as const;

/** Lit on the roofs round the plaza while the Nexus is in peril. */
export function drawSignalFire(builder: SceneryBuilder): void {
  builder.inSet('alarm', 0, () =>
    builder.loft(
      [
        { y: 0, radius: 0.35 },
        { y: 0.3, radius: 0.14 },
        { y: BOWL_HEIGHT, radius: 0.62 },
      ],
      { sides: 6, paint: PALETTE.darkIron },
    ),
  );
  builder.inSet('alarm', FLAMES.glow, () => {
    for (let flame = 0; flame < FLAMES.count; flame++) {
      const out = flame === 0 ? 0 : 0.3;
      const height = flame === 0 ? 1.9 : builder.random.range(0.8, 1.3);
      builder.place({ at: [Math.sin(flame * 1.26) * out, BOWL_HEIGHT - 0.1, Math.cos(flame * 1.26) * out] }, () =>
        builder.swaying(0.06 + flame * 0.015, () =>
          builder.loft(
            [
              { y: 0, radius: 0.15 },
              { y: height * 0.3, radius: 0.3, paint: FLAMES.outer },
              { y: height, radius: 0 },
            ],
            { sides: 4, paint: FLAMES.heart },
          ),
        ),
      );
    }
  });
  builder.lamp({ at: [0, BOWL_HEIGHT + 0.6, 0], set: 'alarm', reach: 22, brightness: 0.7, halo: 4 });
}
