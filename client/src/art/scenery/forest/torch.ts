import { TAU } from '#shared/core/math.ts';
import { TORCH } from '#shared/world/forest-structures.ts';
import { PALETTE, shade } from '#client/art/kit/palette.ts';
import { drawFlames } from '#client/art/scenery/flames.ts';
import type { SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';

const LEGS = { count: 3, foot: 0.42, top: 0.2, tie: 1.15 } as const;
const BASKET = { bars: 8, foot: 0.16, rim: 0.34, height: 0.42 } as const;
const FIRE_SCALE = 0.56;

/** An iron fire basket on three crossed poles. */
export function drawTorch(builder: SceneryBuilder): void {
  const floor = TORCH.height - BASKET.height;
  for (let leg = 0; leg < LEGS.count; leg++) {
    builder.place({ turn: (leg / LEGS.count) * TAU }, () =>
      builder.beam([0.04, -0.3, LEGS.foot], [0.04, floor + 0.1, -LEGS.top], {
        width: 0.07,
        paint: shade(PALETTE.timber, 2),
      }),
    );
  }
  builder.box({ at: [0, LEGS.tie - 0.1, 0], size: [0.2, 0.16, 0.2], paint: PALETTE.rope });
  for (let bar = 0; bar < BASKET.bars; bar++) {
    builder.place({ turn: (bar / BASKET.bars) * TAU }, () =>
      builder.beam([0, floor, BASKET.foot], [0, TORCH.height + 0.08, BASKET.rim], { width: 0.035, paint: PALETTE.ink }),
    );
  }
  const hoop = [-0.1, -0.05].map((y) => ({ y: TORCH.height + y, radius: BASKET.rim }));
  builder.twoSided(() => builder.loft(hoop, { sides: BASKET.bars, paint: PALETTE.darkIron, open: true }));
  builder.place({ at: [0, floor + 0.05, 0], scale: FIRE_SCALE }, () => drawFlames(builder, 'fixed'));
  builder.lamp({ at: [0, TORCH.height + 0.15, 0], set: 'lanterns', reach: 8, brightness: 0.85, halo: 1.7 });
}
