import { PROPS } from '#shared/content/props.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import { Order, type PartBuilder, spread } from '#client/art/pieces/part-builder.ts';
import { drawSalvageTag } from './salvage-tag.ts';

const FRESH_CUT = 0xb4b2b4;
const PALLET_HEIGHT = 0.12;
/** Blocks along x and z, from the bottom layer up. */
const LAYERS = [
  [3, 2],
  [2, 2],
  [2, 1],
] as const;

/** Dressed blocks on a sledge. */
export function drawQuarriedStone(b: PartBuilder): void {
  const { half } = PROPS.rocks;
  const height = (half.y * 2 - PALLET_HEIGHT) / LAYERS.length;
  for (const { at: z } of spread(3, half.z * 2))
    b.block([0, PALLET_HEIGHT / 2, z], Order.Frame, [half.x * 2, PALLET_HEIGHT, 0.22], PALETTE.leather);
  for (const [layer, [across, deep]] of LAYERS.entries()) {
    const [width, depth] = [half.x * (1.9 - layer * 0.3), half.z * (1.9 - layer * 0.45)];
    for (const { at: x, share } of spread(across, width)) {
      for (const { at: z } of spread(deep, depth)) {
        b.part([x, PALLET_HEIGHT + (layer + 0.5) * height, z], layer === 0 ? Order.Frame : (layer + share) / 3, () =>
          b.box({
            turn: b.random.range(-0.1, 0.1),
            size: [width / across - 0.05, height, depth / deep - 0.05],
            bevel: 0.05,
            paint: b.vary(FRESH_CUT, 0.25),
          }),
        );
      }
    }
  }
  drawSalvageTag(b, [0, half.y * 2, 0]);
}
