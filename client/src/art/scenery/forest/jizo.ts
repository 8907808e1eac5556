import { JIZO } from '#shared/world/forest-structures.ts';
import { PALETTE, shade } from '#client/art/kit/palette.ts';
import type { SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';
import { GRANITE, weathered } from './stone.ts';

const BASE = 0.22;
const NECK = 0.86;
const HEAD = { y: 1.02, radius: 0.19 } as const;
const CANDLE = { at: [0.2, BASE, 0.25], flame: 0xffc040 } as const;

/** A little stone monk in a red bib and cap, with a candle at his feet. */
export function drawJizo(builder: SceneryBuilder): void {
  const { half, height } = JIZO;
  const stone = shade(GRANITE, 1.2);
  builder.box({ at: [0, 0, 0], size: [half * 2.2, BASE * 2, half * 2.2], paint: weathered(builder, 1), bevel: 0.05 });
  const robe = [
    { y: BASE, radius: 0.25, depth: 0.2 },
    { y: 0.55, radius: 0.27, depth: 0.22 },
    { y: NECK - 0.08, radius: 0.22, depth: 0.17 },
    { y: NECK, radius: 0.1 },
  ];
  builder.loft(robe, { sides: 8, paint: stone });
  builder.blob({ at: [0, HEAD.y, 0], radius: HEAD.radius, paint: stone, detail: builder.isNear ? 1 : 0, roughness: 0 });
  const cap = [
    { y: HEAD.y + 0.06, radius: HEAD.radius + 0.025 },
    { y: HEAD.y + 0.16, radius: HEAD.radius - 0.04 },
    { y: height, radius: 0.03 },
  ];
  builder.inSet('lanterns', 0.2, () => {
    builder.loft(cap, { sides: 8, paint: PALETTE.vermilion });
    builder.quad(
      [-0.19, NECK - 0.05, 0.15],
      [0, 0.48, 0.26],
      [0.19, NECK - 0.05, 0.15],
      [0, NECK - 0.02, 0.2],
      PALETTE.vermilion,
    );
  });
  builder.mirror(() => builder.panel([0.035, 0.11], [HEAD.y - 0.01, HEAD.y + 0.008], HEAD.radius - 0.004, PALETTE.ink));
  builder.place({ at: CANDLE.at }, () => {
    builder.beam([0, 0, 0], [0, 0.14, 0], { width: 0.05, paint: PALETTE.bone });
    builder.inSet('lanterns', 2.2, () =>
      builder.spike([0, 0.14, 0], [0, 0.26, 0], { radius: 0.03, paint: CANDLE.flame }),
    );
    builder.lamp({ at: [0, 0.2, 0], set: 'lanterns', reach: 2.6, brightness: 0.5, halo: 0.4 });
  });
}
