import { type BufferGeometry, MathUtils } from 'three';
import { TAU } from '#shared/core/math.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { ShapeBuilder } from '#client/art/kit/shape-builder.ts';
import { around, recipe } from './mountains.ts';

interface Range {
  readonly distance: number;
  readonly peaks: number;
  readonly height: number;
  /** The radius of a peak's foot against its height. */
  readonly girth: number;
  /** Below 1 a peak is blunt like a thumb, and above 1 it is a horn. */
  readonly taper: number;
  /** The share of its height above which it is white. */
  readonly snowLine: number;
}

const RANGES: readonly Range[] = [
  { distance: 380, peaks: 26, height: 62, girth: 0.3, taper: 0.35, snowLine: 2 },
  { distance: 560, peaks: 26, height: 105, girth: 0.5, taper: 0.55, snowLine: 2 },
  { distance: 850, peaks: 20, height: 170, girth: 1.15, taper: 1.05, snowLine: 0.75 },
  { distance: 1350, peaks: 17, height: 320, girth: 1.35, taper: 1.2, snowLine: 0.55 },
];
const PEAK = { sides: 9, rises: [0, 0.25, 0.48, 0.68, 0.86, 1] } as const;

function drawPeak(builder: ShapeBuilder, { height, girth, taper, snowLine }: Range, remoteness: number): void {
  const { random } = builder;
  const tall = height * random.range(0.5, 1.2);
  const spurs = Array.from({ length: PEAK.sides }, () => random.range(0.7, 1.25));
  const rings = PEAK.rises.map((rise) =>
    spurs.map((spur, side): Point => {
      const stray = rise % 1 === 0 ? 0 : random.range(-0.07, 0.07);
      const radius = tall * girth * (1 - rise) ** taper * spur * random.range(0.9, 1.1);
      return around(-(side / PEAK.sides) * TAU, radius, (rise + stray) * tall);
    }),
  );
  const facet = (side: number, ...corners: [Point, Point, Point]): void => {
    const sunny = MathUtils.smoothstep(Math.cos((side / PEAK.sides) * TAU + 2) + random.range(-0.4, 0.4), -0.4, 0.4);
    const isWhite = corners.reduce((sum, [, y]) => sum + y, 0) / 3 > height * snowLine;
    const snow = isWhite ? 0.4 + sunny * 0.5 : sunny * 0.07;
    builder.triangle(
      ...corners,
      corners.map(([, y]) => recipe(remoteness, 0.1 + (y / height) * 1.3, snow)),
    );
  };
  for (const [level, upper] of rings.slice(1).entries()) {
    for (let side = 0; side < PEAK.sides; side++) {
      const [lower, next] = [rings[level], (side + 1) % PEAK.sides];
      facet(side, lower[side], lower[next], upper[next]);
      facet(side, lower[side], upper[next], upper[side]);
    }
  }
}

/** Ranges of peaks that stand in a sea of mist, whose surface is at 0. */
export function createPeakGeometry(): BufferGeometry {
  const builder = new ShapeBuilder({ seed: 12, faceVariation: 0 });
  const { random } = builder;
  for (const [index, range] of RANGES.entries()) {
    for (let peak = 0; peak < range.peaks; peak++) {
      const bearing = ((peak + random.range(-0.6, 0.6)) / range.peaks) * TAU;
      const at = around(bearing, range.distance * random.range(0.88, 1.15), -1);
      builder.place({ at }, () => drawPeak(builder, range, index / (RANGES.length - 1)));
    }
  }
  return builder.toGeometry();
}
