import { PALETTE } from '#client/art/kit/palette.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const CANOPY = { paint: 0xc8342c, radius: 0.75, y: 0.75 } as const;

/** Left open by a door in the rain. */
export function drawUmbrella(builder: SceneryBuilder): void {
  const { paint, radius, y } = CANOPY;
  builder.inSet('umbrellas', 0.06, () =>
    builder.place({ turn: [0.55, 0, 0.35] }, () => {
      builder.tube(
        [
          [0, 0, 0],
          [0, y + 0.4, 0],
        ],
        { radius: 0.025, sides: 4, paint: PALETTE.timber },
      );
      const rings = [
        { y, radius },
        { y: y + 0.16, radius: radius * 0.5, paint: PALETTE.gold },
        { y: y + 0.18, radius: radius * 0.42, paint },
        { y: y + 0.3, radius: 0 },
      ];
      builder.twoSided(() => builder.loft(rings, { sides: 12, paint, open: true }));
    }),
  );
}
