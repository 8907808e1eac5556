import { PROPS } from '#shared/content/props.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import { Order, type PartBuilder, spread } from '#client/art/pieces/part-builder.ts';
import { drawSalvageTag } from './salvage-tag.ts';

const BARK = 0x6b4429;
const SAPWOOD = 0xe0b880;
const HEARTWOOD = 0xb98248;
const RADIUS = 0.21;

function drawLog(b: PartBuilder, halfLength: number): void {
  const end = (side: number): void =>
    b.place({ turn: [side > 0 ? 0 : Math.PI, 0, 0] }, () =>
      b.loft(
        [
          { y: 0, radius: RADIUS * 1.04 },
          { y: halfLength, radius: RADIUS, paint: SAPWOOD },
          { y: halfLength + 0.015, radius: RADIUS * 0.45, paint: HEARTWOOD },
          { y: halfLength + 0.015, radius: 0 },
        ],
        { sides: 6, paint: bark, open: true },
      ),
    );
  const bark = b.vary(BARK, 0.25);
  b.place({ turn: [0, 0, Math.PI / 2] }, () => [1, -1].forEach(end));
}

/** Logs stacked four, three and two between stakes. */
export function drawLogPile(b: PartBuilder): void {
  const { half } = PROPS.logs;
  for (const [row, count] of [4, 3, 2].entries()) {
    for (const { at: z, share } of spread(count, count * RADIUS * 1.86)) {
      const order = row === 0 ? Order.Frame : (row + share) / 3;
      b.part([b.random.range(-0.08, 0.08), RADIUS + row * 0.37, z], order, () =>
        drawLog(b, half.x - b.random.range(0.08, 0.2)),
      );
    }
  }
  for (const side of [1, -1]) {
    b.mirror(() =>
      b.part([0.7, 0.42, side * half.z], Order.Frame, () =>
        b.tube(
          [
            [0, -0.45, 0],
            [0, 0.35, 0],
            [0, 0.5, 0],
          ],
          { radius: [0.06, 0.055, 0], sides: 4, paint: [PALETTE.timber, SAPWOOD], open: true },
        ),
      ),
    );
  }
  drawSalvageTag(b, [0, half.y * 2, 0]);
}
