import { PALETTE } from '#client/art/kit/palette.ts';
import { drawFlames } from './flames.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const BOWL_HEIGHT = 0.7;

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
  builder.place({ at: [0, BOWL_HEIGHT - 0.1, 0] }, () => drawFlames(builder, 'alarm'));
  builder.lamp({ at: [0, BOWL_HEIGHT + 0.6, 0], set: 'alarm', reach: 22, brightness: 0.7, halo: 4 });
}
