import type { Terrace } from '#shared/world/forest-structures.ts';
import { shade } from '#client/art/kit/palette.ts';
import type { SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';
import { drawFern } from './fern.ts';
import { drawMoss, GRANITE, weathered } from './stone.ts';

const MASONRY = { course: 0.5, block: 1.15, thickness: 0.4, sunk: 0.5, slab: 1.3, cap: 0.2, joint: 0x30382c } as const;
const TUFTS = 6;

function drawFace(builder: SceneryBuilder, half: number, out: number, height: number): void {
  const { block, thickness, sunk, cap } = MASONRY;
  const courses = Math.round((height + sunk) / MASONRY.course);
  const tall = (height + sunk - cap) / courses;
  const count = Math.round((half * 2) / block);
  for (let course = 0; course < courses; course++) {
    const joints = Array.from({ length: count + 2 }, (_, joint) =>
      Math.min(half, Math.max(-half, ((joint - (course % 2) / 2) / count) * half * 2 - half)),
    );
    for (const [index, to] of joints.slice(1).entries()) {
      const from = joints[index];
      if (to === from) continue;
      builder.box({
        at: [(from + to) / 2, (course + 0.5) * tall - sunk, out - thickness / 2 + builder.random.range(-0.03, 0.04)],
        size: [to - from - 0.03, tall - 0.02, thickness],
        paint: weathered(builder, 0.6 - course * 0.14),
        bevel: 0.05,
      });
    }
  }
}

function drawFloor(builder: SceneryBuilder, { width, depth, height }: Terrace): void {
  const { slab, cap } = MASONRY;
  const [columns, rows] = [width, depth].map((span) => Math.round(span / slab));
  const [wide, deep] = [(width + 0.16) / columns, (depth + 0.16) / rows];
  for (let tile = 0; tile < columns * rows; tile++) {
    const [column, row] = [tile % columns, Math.floor(tile / columns)];
    builder.box({
      at: [(column + 0.5 - columns / 2) * wide, height - cap / 2, (row + 0.5 - rows / 2) * deep],
      size: [wide - 0.05, cap, deep - 0.05],
      paint: shade(weathered(builder, 0.15), 1.25),
    });
  }
}

/** Courses of mossy blocks under a floor of slabs. */
export function drawTerrace(builder: SceneryBuilder, terrace: Terrace): void {
  const { random, isNear } = builder;
  const { width, depth, height } = terrace;
  const { sunk, joint } = MASONRY;
  builder.box({
    at: [0, (height - sunk) / 2 - 0.05, 0],
    size: [width - 0.2, height + sunk, depth - 0.2],
    paint: isNear ? joint : shade(GRANITE, 0.8),
  });
  drawFloor(builder, terrace);
  if (!isNear) return;
  builder.aroundRectangle(width / 2, depth / 2, (half, out) => {
    drawFace(builder, half, out, height);
    drawFern(builder, [random.range(-half, half), 0, out + 0.15], 1);
  });
  for (let tuft = 0; tuft < TUFTS; tuft++) {
    drawMoss(
      builder,
      random.range(-0.45, 0.45) * width,
      height,
      random.pick([-0.44, 0.44]) * depth,
      random.range(0.3, 0.6),
    );
  }
}
