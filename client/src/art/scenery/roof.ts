import { lerp } from '#shared/core/math.ts';
import { ROOF, roofHeight, type Storey } from '#shared/world/structures.ts';
import { type Paint, PALETTE, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const RIB = { nearGap: 0.46, farGap: 0.7, height: 0.14 } as const;
const CORNER_LIFT = 0.55;
/** The tiles lie this far under the solid, so that feet stand half-way up the ribs. */
const SINK = 0.07;
const RAFTER = 0x6b4630;

/** One side of a roof, turned to face +Z. */
interface Slope {
  readonly storey: Storey;
  readonly halfLength: number;
  readonly out: number;
  readonly tile: Paint;
}

function pointOn({ storey, halfLength, out }: Slope, x: number, inset: number, above = 0): Point {
  const lift = CORNER_LIFT * ((Math.abs(x) / halfLength) * (1 - inset / out)) ** 4;
  return [x, roofHeight(storey, inset) + lift + above - SINK, out - inset];
}

/** Where the courses of tiles begin and end, measured in from the eave. */
function courses({ skirtRun, gableRun }: Storey, toRidge: boolean, isNear: boolean): number[] {
  const shares = isNear ? [0.5, 1] : [1];
  const gable = toRidge ? shares.map((share) => skirtRun + gableRun * share) : [];
  return [0, ...shares.map((share) => skirtRun * share), ...gable];
}

function drawRib(builder: SceneryBuilder, slope: Slope, left: number, right: number, toRidge: boolean): void {
  const middle = (left + right) / 2;
  const limit = (x: number): number => (toRidge ? Infinity : slope.halfLength - Math.abs(x));
  const on = (x: number, inset: number, above = 0): Point => pointOn(slope, x, Math.min(inset, limit(x)), above);
  const insets = courses(slope.storey, toRidge, builder.isNear);
  for (const [course, high] of insets.slice(1).entries()) {
    const low = insets[course];
    if (low >= Math.max(limit(left), limit(right))) break;
    // Each course darkens where it runs under the next.
    const lip = builder.vary(shade(slope.tile, 1.25));
    const tucked = shade(lip, 0.62);
    const paints = [lip, lip, tucked, tucked];
    if (builder.isNear) {
      const [crestLow, crestHigh] = [on(middle, low, RIB.height), on(middle, high, RIB.height)];
      builder.quad(on(left, low), crestLow, crestHigh, on(left, high), paints);
      builder.quad(crestLow, on(right, low), on(right, high), crestHigh, paints, 0.78);
    } else builder.quad(on(left, low), on(right, low), on(right, high), on(left, high), paints);
  }
  const [start, end] = [on(left, 0), on(right, 0)];
  if (builder.isNear) builder.triangle(start, end, on(middle, 0, RIB.height), shade(slope.tile, 1.9));
  builder.quad(on(left, 0, -ROOF.thickness), on(right, 0, -ROOF.thickness), end, start, PALETTE.timber);
}

function drawUnderside(builder: SceneryBuilder, slope: Slope, left: number, right: number, paint: Paint): void {
  const { storey, halfLength, out } = slope;
  const atWall = (x: number): Point => [x * (1 - storey.overhang / halfLength), storey.eaveY, out - storey.overhang];
  const atEave = (x: number): Point => pointOn(slope, x, 0, -ROOF.thickness);
  builder.quad(atWall(left), atWall(right), atEave(right), atEave(left), paint);
}

function drawSlope(builder: SceneryBuilder, slope: Slope, underRidge: boolean): void {
  const { storey, halfLength } = slope;
  const shoulder = halfLength - storey.skirtRun;
  const edges = [-halfLength, -shoulder, shoulder, halfLength];
  // From afar the ribs are flat, and every other one is darker instead.
  const furrow = { ...slope, tile: shade(slope.tile, 0.7) };
  let count = 0;
  for (let zone = 0; zone < 3; zone++) {
    const [from, to] = [edges[zone], edges[zone + 1]];
    const ribs = Math.max(1, Math.round((to - from) / (builder.isNear ? RIB.nearGap : RIB.farGap)));
    for (let rib = 0; rib < ribs; rib++) {
      const [left, right] = [lerp(from, to, rib / ribs), lerp(from, to, (rib + 1) / ribs)];
      const isEven = count++ % 2 === 0;
      drawRib(builder, isEven || builder.isNear ? slope : furrow, left, right, underRidge && zone === 1);
      if (builder.isNear) drawUnderside(builder, slope, left, right, isEven ? RAFTER : PALETTE.timber);
    }
    if (!builder.isNear) drawUnderside(builder, slope, from, to, PALETTE.timber);
  }
  const hip = (builder.isNear ? [0.08, 0.35, 0.7, 1] : [0.3, 1]).map((share) =>
    pointOn(slope, halfLength - storey.skirtRun * share, storey.skirtRun * share, RIB.height),
  );
  const tip = pointOn(slope, halfLength + 0.12, -0.12, 0.28);
  builder.tube([tip, ...hip], { radius: 0.15, sides: 4, paint: shade(slope.tile, 0.62), open: !builder.isNear });
}

/** The upright triangle at each end of the ridge, the ridge itself, and the fins that curl up from its ends. */
function drawGables(builder: SceneryBuilder, storey: Storey, tile: Paint): void {
  const { halfWidth, overhang, skirtRun, gableRun } = storey;
  const end = halfWidth + overhang - skirtRun;
  const foot = roofHeight(storey, skirtRun) - SINK;
  const peak = roofHeight(storey, skirtRun + gableRun) - SINK;
  const trim = shade(tile, 0.62);
  builder.box({ at: [0, peak + 0.06, 0], size: [end * 2 + 0.4, 0.34, 0.3], paint: trim });
  builder.mirror(() => {
    const wall = end - 0.08;
    builder.triangle([wall, foot - 0.05, gableRun], [wall, foot - 0.05, -gableRun], [wall, peak, 0], PALETTE.plaster);
    for (const side of [-1, 1]) {
      builder.tube(
        [
          [end, foot + 0.08, side * gableRun],
          [end, peak + 0.08, 0],
        ],
        { radius: 0.18, sides: 4, paint: trim, open: true },
      );
    }
    builder.tube(
      [
        [end, peak + 0.1, 0],
        [end + 0.35, peak + 0.38, 0],
        [end + 0.28, peak + 0.85, 0],
      ],
      { radius: [0.24, 0.17, 0], sides: 4, paint: trim },
    );
    if (!builder.isNear) return;
    builder.box({ at: [wall, (foot + peak) / 2, 0], size: [0.1, peak - foot, 0.16], paint: PALETTE.timber });
    builder.box({ at: [wall, lerp(foot, peak, 0.3), 0], size: [0.12, 0.13, gableRun * 1.35], paint: PALETTE.timber });
  });
}

/** The tiled roof over a storey, lying on that storey's solids. */
export function drawRoof(builder: SceneryBuilder, storey: Storey, tile: Paint): void {
  const { halfWidth, halfDepth, overhang, gableRun } = storey;
  builder.aroundRectangle(halfWidth + overhang, halfDepth + overhang, (halfLength, out, side) =>
    drawSlope(builder, { storey, halfLength, out, tile }, gableRun > 0 && side % 2 === 0),
  );
  if (gableRun > 0) drawGables(builder, storey, tile);
}
