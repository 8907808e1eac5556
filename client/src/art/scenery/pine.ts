import { TAU } from '#shared/core/math.ts';
import { TRUNK } from '#shared/world/structures.ts';
import { shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import type { SceneryBuilder } from './scenery-builder.ts';
import { BARK } from './tree.ts';

const NEEDLES = 0x38664a;
const SKIRTS = { near: 7, far: 4, lowest: 1.7, span: 4.4, widest: 1.75, narrowest: 0.5, height: 2.2 } as const;

export function drawPine(builder: SceneryBuilder): void {
  const { isNear } = builder;
  builder.spike([0, -0.3, 0], [0, TRUNK.height + 2, 0], {
    radius: TRUNK.half,
    sides: isNear ? 6 : 3,
    paint: BARK,
  });
  const [skirts, corners] = isNear ? [SKIRTS.near, 14] : [SKIRTS.far, 8];
  const [rim, heart] = [shade(NEEDLES, 1.25), shade(NEEDLES, 0.55)];
  for (let skirt = 0; skirt < skirts; skirt++) {
    const rise = skirt / (skirts - 1);
    const y = SKIRTS.lowest + rise * SKIRTS.span;
    const radius = SKIRTS.widest + (SKIRTS.narrowest - SKIRTS.widest) * rise;
    const corner = (index: number): Point => {
      const bearing = (index / corners) * TAU + skirt;
      const [out, up] = index % 2 === 0 ? [radius, 0] : [radius * 0.64, 0.3];
      return [Math.sin(bearing) * out, y + up, Math.cos(bearing) * out];
    };
    builder.swaying(0.006, () => {
      for (let index = 0; index < corners; index++) {
        builder.triangle(corner(index), corner(index + 1), [0, y + SKIRTS.height, 0], [rim, rim, heart]);
        if (isNear) builder.triangle(corner(index + 1), corner(index), [0, y + 0.5, 0], heart);
      }
    });
  }
}
