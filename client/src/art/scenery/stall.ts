import { STALL } from '#shared/world/structures.ts';
import { type Paint, PALETTE } from '#client/art/kit/palette.ts';
import { drawCoping } from './coping.ts';
import { drawPaperLantern, PAPER } from './paper-lantern.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

export const AWNINGS: readonly Paint[] = [0xb92b27, 0x2c4478];

const COUNTER_HEIGHT = 0.95;
const WARES: readonly Paint[] = [0xf08a24, 0x86ab40, 0xd8452a];
const FRUIT_A_BASKET = 6;

function drawBasket(builder: SceneryBuilder, fruit: Paint): void {
  builder.loft(
    [
      { y: 0, radius: 0.26 },
      { y: 0.16, radius: 0.4 },
    ],
    { sides: 7, paint: PALETTE.rope },
  );
  for (let index = 0; index < (builder.isNear ? FRUIT_A_BASKET : 0); index++) {
    const out = index === 0 ? 0 : 0.21;
    builder.blob({
      at: [Math.sin(index * 1.26) * out, 0.34 - out / 2, Math.cos(index * 1.26) * out],
      radius: 0.12,
      paint: builder.vary(fruit),
    });
  }
}

export function drawStall(builder: SceneryBuilder, awningIndex: number): void {
  const { halfWidth, halfDepth, height } = STALL;
  const eaveY = height - 0.4;
  builder.box({
    at: [0, COUNTER_HEIGHT / 2, 0],
    size: [halfWidth * 2 - 0.1, COUNTER_HEIGHT, halfDepth * 2 - 0.1],
    paint: PALETTE.leather,
  });
  builder.box({
    at: [0, COUNTER_HEIGHT, 0],
    size: [halfWidth * 2 + 0.1, 0.08, halfDepth * 2 + 0.1],
    paint: PALETTE.wood,
  });
  builder.panel([-halfWidth + 0.3, halfWidth - 0.3], [0.3, COUNTER_HEIGHT], halfDepth, AWNINGS[awningIndex]);
  builder.aroundRectangle(halfWidth - 0.05, halfDepth - 0.05, (x, z) =>
    builder.beam([x, 0, z], [x, eaveY, z], { width: 0.12, paint: PALETTE.timber }),
  );
  for (const [index, fruit] of WARES.entries()) {
    builder.place({ at: [(index - 1) * 0.92, COUNTER_HEIGHT, 0.2] }, () => drawBasket(builder, fruit));
  }
  drawCoping(builder, {
    halfLength: halfWidth + 0.2,
    halfDepth: halfDepth + 0.35,
    eaveY,
    rise: 0.45,
    paints: [AWNINGS[awningIndex], PALETTE.bone],
  });
  drawPaperLantern(builder, [halfWidth - 0.2, eaveY - 0.45, halfDepth + 0.2], 0.7, PAPER.amber);
}
