import { MathUtils } from 'three';
import { TAU, vec3 } from '#shared/core/math.ts';
import { createRandom, type Random } from '#shared/core/random.ts';
import type { Foliage } from '#shared/world/structures.ts';
import { type Terrain, terrainHeight } from '#shared/world/terrain.ts';
import { blend, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { STONES } from './rock.ts';
import type { SceneryBuilder } from './scenery-builder.ts';
import { LEAVES } from './tree.ts';

/** Cells along a side of one patch of terrain. */
export const PATCH_CELLS = 11;

const SCRUB = 0x4c6c3c;
const WOODS = { tries: 44, farTries: 30, steepest: 0.42, lowest: 8, autumn: 0.2, smallest: 1.3, largest: 2.4 } as const;
const SCRUB_TOP = 0x6c8c3c;
/** Buttresses stand on a grid over each patch, wherever the slope is steep. */
const OUTCROP = { across: 9, flattest: 0.45, narrowest: 2.4, widest: 4.2, sides: 6, proud: 3, wooded: 0.45 } as const;
const NEEDLES = [0x2c5444, 0x38664a, 0x46703f] as const;

function drawWoodlandTree(builder: SceneryBuilder, autumn: Foliage | undefined): void {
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

/** A buttress whose grassy top is at the origin, and whose foot is in the slope below. */
export function drawOutcrop(builder: SceneryBuilder, plan: Random): void {
  const radius = plan.range(OUTCROP.narrowest, OUTCROP.widest);
  const spurs = Array.from({ length: OUTCROP.sides }, () => plan.range(0.75, 1.15));
  const [upper, lower] = [plan.pick(STONES), plan.pick(STONES)];
  const ring = (y: number, size: number): Point[] =>
    spurs.map((spur, side) => {
      const [bearing, out] = [(side / OUTCROP.sides) * TAU, radius * size * spur];
      return [Math.sin(bearing) * out, y * radius * (1 + (spur - 1) * Math.cos(side + y * 5)), Math.cos(bearing) * out];
    });
  const waist = builder.isNear ? [ring(-1.5, 1.12), ring(-1.3, 0.94)] : [];
  const paints = builder.isNear ? [shade(lower, 0.85), shade(lower, 1.15), upper] : [shade(upper, 0.9)];
  builder.finished('rock', () =>
    builder.skin([ring(-4, 1.05), ...waist, ring(-0.18, 1), ring(0.14, 0)], [...paints, SCRUB_TOP], true),
  );
}

function pickAutumn(plan: Random): Foliage | undefined {
  return plan.next() < WOODS.autumn ? plan.pick(['maple', 'maple', 'ginkgo'] as const) : undefined;
}

/** A place on a patch, counted in cells from its corner, and how level the ground is there. */
type Survey = (across: number, down: number) => { readonly at: Point; readonly levelness: number };

function drawSlopes(builder: SceneryBuilder, survey: Survey): void {
  const facet = (...cells: [across: number, down: number][]): void => {
    const [a, b, c] = cells.map((cell) => survey(...cell).at);
    const [middleX, middleZ] = [0, 1].map((axis) => cells.reduce((sum, cell) => sum + cell[axis], 0) / 3);
    const { at, levelness } = survey(middleX, middleZ);
    const stone = shade(STONES[Math.floor(at[1] / 6) % STONES.length], 0.62);
    const green = MathUtils.smoothstep(levelness + builder.random.range(-0.08, 0.08), 0.4, 0.6);
    builder.triangle(a, b, c, blend(stone, SCRUB, green));
  };
  for (let cell = 0; cell < PATCH_CELLS ** 2; cell++) {
    const [x, z] = [cell % PATCH_CELLS, Math.floor(cell / PATCH_CELLS)];
    facet([x, z], [x, z + 1], [x + 1, z]);
    facet([x + 1, z], [x, z + 1], [x + 1, z + 1]);
  }
}

function drawOutcrops(builder: SceneryBuilder, survey: Survey, plan: Random): void {
  const { across, flattest, proud, wooded } = OUTCROP;
  for (let spot = 0; spot < across ** 2; spot++) {
    const [x, z] = [spot % across, Math.floor(spot / across)].map(
      (step) => ((step + plan.next()) / across) * PATCH_CELLS,
    );
    const { at, levelness } = survey(x, z);
    if (levelness > flattest || at[1] < WOODS.lowest) continue;
    builder.place({ at: [at[0], at[1] + proud, at[2]], turn: plan.range(0, TAU) }, () => {
      drawOutcrop(builder, plan);
      const autumn = pickAutumn(plan);
      if (plan.next() < wooded) builder.place({ scale: plan.range(0.9, 1.6) }, () => drawWoodlandTree(builder, autumn));
    });
  }
}

function drawWoods(builder: SceneryBuilder, survey: Survey, plan: Random): void {
  for (let tree = 0; tree < (builder.isNear ? WOODS.tries : WOODS.farTries); tree++) {
    const { at, levelness } = survey(plan.range(0, PATCH_CELLS), plan.range(0, PATCH_CELLS));
    const autumn = pickAutumn(plan);
    const placement = { at, turn: plan.range(0, TAU), scale: plan.range(WOODS.smallest, WOODS.largest) };
    if (levelness > WOODS.steepest && at[1] > WOODS.lowest)
      builder.place(placement, () => drawWoodlandTree(builder, autumn));
  }
}

/** One square patch of a mountain's terrain with what stands on it, in world space. `column` and `row` count cells. */
export function drawMountainside(builder: SceneryBuilder, terrain: Terrain, column: number, row: number): void {
  const plan = createRandom(column * terrain.cells + row);
  const normal = vec3();
  const survey: Survey = (across, down) => {
    const [x, z] = [column + across, row + down].map((cell) => (cell - terrain.cells / 2) * terrain.cellSize);
    return { at: [x, terrainHeight(terrain, x, z, normal), z], levelness: normal.y };
  };
  builder.finished('rock', () => drawSlopes(builder, survey));
  drawOutcrops(builder, survey, plan);
  drawWoods(builder, survey, plan);
}
