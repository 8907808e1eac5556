import { lerp } from '#shared/core/math.ts';
import { blend, type Paint, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import type { LabBuilder } from './lab-builder.ts';
import { LAB } from './lab-palette.ts';
import type { Theme } from './themes.ts';

export type Span = readonly [from: number, to: number];

export interface Bond {
  readonly course: number;
  readonly length: number;
  /** How far lengths stray, as a share. */
  readonly ragged: number;
  readonly bevel: number;
  readonly paintAt: (x: number, y: number) => Paint;
}

const JOINT = 0.012;
/** Lamplight is worked out at corners, so no face that it falls on is much wider than this. */
const LIT_PATCH = 1.3;
const TILE = 1;
const BORDER = 1.2;

/** Cuts a span into equal parts of about this length. */
export function partsOf([from, to]: Span, length: number): Span[] {
  const count = Math.max(1, Math.round((to - from) / length));
  return Array.from({ length: count }, (_, at) => [lerp(from, to, at / count), lerp(from, to, (at + 1) / count)]);
}

/** An upright sheet that faces +Z, in patches small enough to show lamplight. */
export function drawSheet(b: LabBuilder, across: Span, up: Span, z: number, paint: Paint): void {
  for (const [left, right] of partsOf(across, LIT_PATCH)) {
    for (const [low, high] of partsOf(up, LIT_PATCH))
      b.quad([left, low, z], [right, low, z], [right, high, z], [left, high, z], paint, 1);
  }
}

/** A stone whose face is at z = 0, and whose edges fall back from it. */
function drawStone(b: LabBuilder, [left, right]: Span, [low, high]: Span, bevel: number, paint: Paint): void {
  const outline = (inset: number, z: number): Point[] => [
    [left + inset, low + inset, z],
    [right - inset, low + inset, z],
    [right - inset, high - inset, z],
    [left + inset, high - inset, z],
  ];
  const face = outline(JOINT + bevel, 0);
  b.skin([outline(JOINT, -bevel), face], [shade(paint, 0.8)], true);
  b.quad(face[0], face[1], face[2], face[3], paint);
}

/** Courses of stones with broken joints, facing +Z. */
export function drawCourses(b: LabBuilder, across: Span, up: Span, bond: Bond): void {
  const { course, length, ragged, bevel, paintAt } = bond;
  b.panel(across, up, -bevel, LAB.mortar);
  for (const [row, rise] of partsOf(up, course).entries()) {
    for (let left = across[0]; left < across[1];) {
      const share = left === across[0] && row % 2 === 1 ? 0.5 : 1;
      const wanted = left + length * share * (1 + b.random.range(-ragged, ragged));
      const right = across[1] - wanted < length * 0.3 ? across[1] : wanted;
      drawStone(b, [left, right], rise, bevel, paintAt((left + right) / 2, (rise[0] + rise[1]) / 2));
      left = right;
    }
  }
}

export function ashlar(b: LabBuilder, stone: Paint): Bond {
  const paintAt = (): Paint => b.vary(blend(stone, 0xa89488, b.random.next() ** 3 * 0.5), 0.2);
  return { course: 0.66, length: 1.25, ragged: 0.3, bevel: 0.05, paintAt };
}

/** A level floor at y = 0, about the origin. */
export function drawPaving(b: LabBuilder, width: number, depth: number, { paving, floor: [main, other] }: Theme): void {
  const across: Span = [-width / 2, width / 2];
  const along: Span = [-depth / 2, depth / 2];
  const isWide = Math.min(width, depth) > BORDER * 5;
  const paintAt = (x: number, y: number): Paint => {
    const isBorder = isWide && Math.min(width / 2 - Math.abs(x), depth / 2 - Math.abs(y)) < BORDER;
    return b.vary(blend(main, other, isBorder ? 1 : b.random.next() ** 3), 0.13);
  };
  b.place({ turn: [-Math.PI / 2, 0, 0] }, () => {
    if (paving === 'flags')
      drawCourses(b, across, along, { course: 1, length: 1.4, ragged: 0.3, bevel: 0.04, paintAt });
    else if (paving === 'planks')
      drawCourses(b, across, along, { course: 0.45, length: 2.2, ragged: 0.2, bevel: 0.015, paintAt });
    else {
      b.panel(across, along, -0.03, LAB.mortar);
      for (const [column, x] of partsOf(across, TILE).entries()) {
        for (const [row, y] of partsOf(along, TILE).entries())
          drawStone(b, x, y, 0.03, b.vary((column + row) % 2 === 0 ? main : blend(main, other, 0.75), 0.1));
      }
    }
  });
}

/** A squared timber from one point to another, in lengths that show lamplight. */
export function drawTimber(b: LabBuilder, from: Point, to: Point, width: number, depth: number, paint: Paint): void {
  b.along(from, to, (length) => {
    const heights = [0, ...partsOf([0, length], LIT_PATCH * 1.5).map(([, end]) => end)];
    const rings = heights.map((y) => ({ y, radius: width * Math.SQRT1_2, depth: depth * Math.SQRT1_2 }));
    b.loft(rings, { sides: 4, paint });
  });
}
