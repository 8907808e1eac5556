import { MathUtils } from 'three';
import { TAU, vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { type Terrain, terrainHeight } from '#shared/world/terrain.ts';
import { blend, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { STONES } from './rock.ts';
import type { SceneryBuilder } from './scenery-builder.ts';
import { LEAVES } from './tree.ts';

/** Cells along a side of one patch of terrain. */
export const PATCH_CELLS = 11;

const SCRUB = 0x4c6c3c;
const WOODS = { tries: 64, farTries: 40, steepest: 0.42, lowest: 8, autumn: 0.2, smallest: 1.3, largest: 2.4 } as const;
const NEEDLES = [0x2c5444, 0x38664a, 0x46703f] as const;

function drawWoodlandTree(builder: SceneryBuilder, autumn: keyof typeof LEAVES | undefined): void {
  if (autumn) {
    const [paint, , topPaint] = LEAVES[autumn];
    builder.blob({ at: [0, 1.2, 0], radius: [1.5, 1, 1.5], paint, topPaint, roughness: 0.25 });
    if (builder.isNear) builder.blob({ at: [0.4, 2.1, 0.2], radius: [1, 0.7, 1], paint, topPaint, roughness: 0.25 });
    return;
  }
  const paint = builder.random.pick(NEEDLES);
  const skirts = builder.isNear ? 4 : 2;
  for (let skirt = 0; skirt < skirts; skirt++) {
    const rise = skirt / skirts;
    builder.spike([0, rise * 3.4 - 0.4, 0], [0, 1.4 + (rise + 1 / skirts) * 3.2, 0], {
      radius: 1.3 - rise * 0.9,
      sides: builder.isNear ? 6 : 5,
      paint: shade(paint, 0.8 + rise * 0.6),
    });
  }
}

/** One square patch of a mountain's terrain with its woods, in world space. `column` and `row` count cells. */
export function drawMountainside(builder: SceneryBuilder, terrain: Terrain, column: number, row: number): void {
  const plan = createRandom(column * terrain.cells + row);
  const normal = vec3();
  const on = (across: number, down: number): Point => {
    const [x, z] = [column + across, row + down].map((cell) => (cell - terrain.cells / 2) * terrain.cellSize);
    return [x, terrainHeight(terrain, x, z, normal), z];
  };
  const facet = (corners: [Point, Point, Point], across: number, down: number): void => {
    const [, y] = on(across, down);
    const stone = shade(STONES[Math.floor(y / 6) % STONES.length], 0.62);
    const green = MathUtils.smoothstep(normal.y + plan.range(-0.08, 0.08), 0.45, 0.62);
    builder.triangle(...corners, blend(stone, SCRUB, green));
  };
  builder.finished('rock', () => {
    for (let cell = 0; cell < PATCH_CELLS ** 2; cell++) {
      const [x, z] = [cell % PATCH_CELLS, Math.floor(cell / PATCH_CELLS)];
      facet([on(x, z), on(x, z + 1), on(x + 1, z)], x + 0.3, z + 0.3);
      facet([on(x + 1, z), on(x, z + 1), on(x + 1, z + 1)], x + 0.7, z + 0.7);
    }
  });
  for (let tree = 0; tree < (builder.isNear ? WOODS.tries : WOODS.farTries); tree++) {
    const at = on(plan.range(0, PATCH_CELLS), plan.range(0, PATCH_CELLS));
    const autumn = plan.next() < WOODS.autumn ? plan.pick(['maple', 'maple', 'ginkgo'] as const) : undefined;
    const placement = { at, turn: plan.range(0, TAU), scale: plan.range(WOODS.smallest, WOODS.largest) };
    if (normal.y > WOODS.steepest && at[1] > WOODS.lowest)
      builder.place(placement, () => drawWoodlandTree(builder, autumn));
  }
}
