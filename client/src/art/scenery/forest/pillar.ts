import { PILLAR } from '#shared/world/forest-structures.ts';
import { PALETTE, shade } from '#client/art/kit/palette.ts';
import type { SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';
import { drawFern } from './fern.ts';
import { drawMoss, GRANITE, weathered } from './stone.ts';

const BASE = { half: 0.6, height: 0.36 } as const;
const DRUMS = 4;
const ROPE = { share: 0.62, paper: 0xfff4e0 } as const;

/** A straw rope with folded paper, which marks a stone as holy. */
function drawRope(builder: SceneryBuilder, y: number, radius: number): void {
  const rings = [-0.08, 0, 0.08].map((rise) => ({ y: y + rise, radius: radius + 0.11 - Math.abs(rise) }));
  builder.loft(rings, { sides: 8, paint: PALETTE.rope, open: true });
  builder.aroundRectangle(radius, radius, (_, out) => {
    for (const fold of [0, 1, 2]) {
      const [x, top] = [(fold % 2) * 0.07 - 0.09, y - 0.06 - fold * 0.16];
      builder.panel([x, x + 0.12], [top - 0.18, top], out + 0.05, ROPE.paper);
    }
  });
}

/** Drums of stone, knocked a little out of line and broken off at the top. */
export function drawPillar(builder: SceneryBuilder): void {
  const { random, isNear } = builder;
  const radius = PILLAR.half * 1.12;
  const drumHeight = (PILLAR.height - BASE.height) / DRUMS;
  const size = [BASE.half * 2, BASE.height * 3, BASE.half * 2] as const;
  builder.box({ at: [0, -BASE.height / 2, 0], size, paint: shade(GRANITE, 0.75), bevel: 0.07 });
  for (let drum = 0; drum < DRUMS; drum++) {
    const rings = [
      { y: 0, radius: radius - 0.06 },
      { y: 0.06, radius },
      { y: drumHeight - 0.06, radius: radius - 0.015 },
      { y: drumHeight, radius: radius - 0.07 },
    ];
    const at = [random.range(-0.03, 0.03), BASE.height + drum * drumHeight, random.range(-0.03, 0.03)] as const;
    builder.place({ at, turn: drum * 0.15 }, () =>
      builder.loft(rings, { sides: 8, paint: weathered(builder, drum === 0 ? 1 : 0.2) }),
    );
  }
  builder.spike([0.12, PILLAR.height - 0.05, 0], [0.3, PILLAR.height + 0.5, 0.1], { radius: 0.3, paint: GRANITE });
  drawMoss(builder, -0.1, PILLAR.height, 0, 0.45);
  if (!isNear) return;
  drawRope(builder, PILLAR.height * ROPE.share, radius);
  drawFern(builder, [BASE.half, 0, BASE.half], 0.75);
}
