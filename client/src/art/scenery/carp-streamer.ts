import { type Paint, PALETTE, shade } from '#client/art/kit/palette.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const POLE_HEIGHT = 3.4;
const CARP_PAINTS: readonly Paint[] = [0xd8402f, 0x2f7fb8];
/** Distance from the mouth, and girth there. */
const BODY: readonly (readonly [number, number])[] = [
  [0, 0.14],
  [0.12, 0.18],
  [0.5, 0.25],
  [0.9, 0.23],
  [1.3, 0.16],
  [1.6, 0.07],
  [2, 0.27],
];

function drawCarp(builder: SceneryBuilder, paint: Paint): void {
  const rings = BODY.map(([y, radius], index) => ({
    y,
    radius,
    depth: index === BODY.length - 1 ? 0.02 : radius * 0.7,
    z: Math.sin(y * 3) * 0.1,
    paint: index === 0 ? PALETTE.bone : shade(paint, index % 2 === 0 ? 1.35 : 1),
  }));
  builder.loft(rings, { sides: 6, paint });
  builder.box({ at: [-0.06, 0.3, 0.08], size: [0.1, 0.1, 0.34], paint: PALETTE.bone });
}

/** Flies from a roof on fair days. */
export function drawCarpStreamer(builder: SceneryBuilder): void {
  builder.inSet('streamers', 0.1, () => {
    builder.spike([0, 0, 0], [0, POLE_HEIGHT + 0.6, 0], { radius: 0.06, paint: PALETTE.timber });
    for (const [index, paint] of CARP_PAINTS.entries()) {
      builder.place({ at: [0, POLE_HEIGHT - 0.2 - index * 0.8, 0], turn: [0, 0, -1.75], scale: 1 - index * 0.15 }, () =>
        builder.swaying(0.05, () => drawCarp(builder, paint)),
      );
    }
  });
}
