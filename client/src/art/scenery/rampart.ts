import { lerp } from '#shared/core/math.ts';
import { RAMPART } from '#shared/world/structures.ts';
import { PALETTE, shade } from '#client/art/kit/palette.ts';
import { drawCoping } from './coping.ts';
import { drawPaperLantern, PAPER } from './paper-lantern.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const MASONRY = { height: 2.4, courses: 4, blockLength: 1.3, joint: 0.03, mortar: 0x3c3a42, block: 0x86858e } as const;
const BAY_LENGTH = 3.2;

/** Courses of blocks on a face that looks along +Z. */
export function drawMasonry(builder: SceneryBuilder, halfLength: number, z: number): void {
  const { height, courses, blockLength, joint, mortar, block } = MASONRY;
  builder.panel([-halfLength, halfLength], [-0.3, height], z + 0.02, builder.isNear ? mortar : shade(block, 0.85));
  if (!builder.isNear) return;
  for (let course = 0; course < courses; course++) {
    const [low, high] = [(course * height) / courses + joint, ((course + 1) * height) / courses - joint];
    for (let left = -halfLength; left < halfLength;) {
      const right = Math.min(left + blockLength * builder.random.range(0.6, 1.3), halfLength);
      builder.panel([left + joint, right - joint], [low, high], z + 0.05, builder.vary(block, 0.25));
      left = right;
    }
  }
}

/** A stretch of the town's wall, with the town on its +Z side. */
export function drawRampart(builder: SceneryBuilder, length: number): void {
  const { halfThickness, height } = RAMPART;
  const halfLength = length / 2;
  const eaveY = height - 0.3;
  builder.box({ at: [0, eaveY / 2, 0], size: [length, eaveY, halfThickness * 2], paint: PALETTE.plaster });
  drawMasonry(builder, halfLength, halfThickness);
  builder.box({ at: [0, MASONRY.height, halfThickness], size: [length, 0.2, 0.24], paint: PALETTE.timber });
  const bays = Math.round(length / BAY_LENGTH);
  for (let bay = 0; bay < bays; bay++) {
    const [post, middle] = [bay, bay + 0.5].map((along) => lerp(-halfLength, halfLength, along / bays));
    builder.panel([post, post + 0.24], [MASONRY.height, eaveY], halfThickness + 0.04, PALETTE.timber);
    builder.panel([middle - 0.12, middle + 0.12], [3.1, 3.8], halfThickness + 0.04, PALETTE.ink);
  }
  drawCoping(builder, {
    halfLength,
    halfDepth: halfThickness + 0.6,
    eaveY,
    rise: 0.75,
    paints: [PALETTE.tile, shade(PALETTE.tile, 0.75)],
  });
  drawPaperLantern(builder, [0, eaveY - 0.85, halfThickness + 0.42], 1.15, PAPER.amber);
}
