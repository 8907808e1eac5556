import { createRandom } from '#shared/core/random.ts';
import type { SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';
import { drawTallCane, planCane } from './tall-cane.ts';

export const GROVE_VARIANTS = 3;

const GROVE = { canes: 11, radius: 3.4 } as const;
const UNDERGROWTH = { bushes: 3, dark: 0x1c4434, light: 0x4c8848 } as const;

/** A stand of bamboo behind the forest's edge. Nobody comes near one, so it has only the one detail. */
export function drawGrove(builder: SceneryBuilder, variant: number): void {
  const plan = createRandom(variant + GROVE.canes);
  const spot = (index: number, count: number): [number, number] => {
    const [bearing, out] = [index * 2.4 + variant, GROVE.radius * Math.sqrt((index + plan.next()) / count)];
    return [Math.sin(bearing) * out, Math.cos(bearing) * out];
  };
  for (let cane = 0; cane < GROVE.canes; cane++)
    drawTallCane(builder, planCane(plan, ...spot(cane, GROVE.canes)), false);
  for (let bush = 0; bush < UNDERGROWTH.bushes; bush++) {
    const [x, z] = spot(bush, UNDERGROWTH.bushes * 2);
    const size = plan.range(0.9, 1.5);
    builder.blob({
      at: [x, 0, z],
      radius: [size * 1.2, size, size * 1.2],
      paint: UNDERGROWTH.dark,
      topPaint: UNDERGROWTH.light,
      roughness: 0.3,
    });
  }
}
