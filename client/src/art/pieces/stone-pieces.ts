import type { Color } from 'three';
import { BUILDING } from '#shared/content/pieces.ts';
import { PALETTE, shade } from '#client/art/kit/palette.ts';
import { Order, type PartBuilder, spread } from './part-builder.ts';
import {
  CELL,
  onFloor,
  onRoofFaces,
  onSlope,
  type PieceSet,
  ROOF_SLOPE,
  roofHalfWidth,
  SLOPE,
  STOREY,
} from './piece-frames.ts';
import { drawRoofCourse, drawRoofFrame } from './roof-frame.ts';

const STONES = [PALETTE.stone, 0x8a8c98, 0xaaa59f, 0x94909a];
const MOSSY = 0x7d8a72;
const KERB = 0x85838c;
const COPING_HEIGHT = 0.28;
const STEPS = 12;

function stonePaint(b: PartBuilder, moss = 0): Color {
  return b.vary(b.random.next() < moss ? MOSSY : b.random.pick(STONES), 0.14);
}

/** Courses of chamfered blocks in a running bond, over a panel about the origin, laid from the bottom up. */
function drawMasonry(
  b: PartBuilder,
  [width, height, depth]: readonly number[],
  courses: number,
  firstIsFrame: boolean,
): void {
  for (const [course, { at: y }] of spread(courses, height).entries()) {
    const joints = course % 2 === 0 ? [0.25, 0.5, 0.75] : [0.14, 0.38, 0.62, 0.86];
    const edges = [0, ...joints.map((joint) => joint + b.random.range(-0.035, 0.035)), 1];
    for (let block = 0; block < edges.length - 1; block++) {
      const [from, to] = [edges[block], edges[block + 1]];
      const order = firstIsFrame && course === 0 ? Order.Frame : (0.9 * (course + to)) / courses;
      b.part([((from + to) / 2 - 0.5) * width, y, 0], order, () =>
        b.slab(
          [(to - from) * width + 0.01, height / courses + 0.01, depth * b.random.range(0.9, 1.1)],
          stonePaint(b, course < 2 ? 0.15 : 0),
          0.045,
        ),
      );
    }
  }
}

function drawWall(b: PartBuilder): void {
  b.place({ at: [0, -COPING_HEIGHT / 2, 0] }, () => drawMasonry(b, [CELL, STOREY - COPING_HEIGHT, 0.42], 5, true));
  for (const { at, share } of spread(4, CELL)) {
    b.block(
      [at, (STOREY - COPING_HEIGHT) / 2, 0],
      0.9 + share * 0.1,
      [0.985, COPING_HEIGHT, 0.54],
      b.vary(KERB, 0.2),
      0.05,
    );
  }
  // Quoins close the ends, where the blocks would otherwise taper to an edge.
  b.mirror(() => b.block([CELL / 2 - 0.09, -0.1, 0], Order.Frame, [0.2, STOREY - 0.2, 0.48], b.vary(KERB), 0.04));
}

function drawFloor(b: PartBuilder): void {
  drawMasonry(b, [CELL - 0.4, CELL - 0.4, BUILDING.slabThickness], 4, false);
  for (let side = 0; side < 4; side++) {
    b.place({ turn: [0, 0, (side * Math.PI) / 2] }, () =>
      b.block([0.11, CELL / 2 - 0.11, -0.04], Order.Frame, [CELL - 0.22, 0.22, 0.3], b.vary(KERB), 0.03),
    );
  }
}

/** A stair whose treads straddle the slope that is walked on. */
function drawRamp(b: PartBuilder): void {
  const [rise, run, width] = [STOREY / STEPS, CELL / STEPS, CELL - 0.56];
  for (const [step, { at: z, share }] of spread(STEPS, CELL).entries()) {
    const joint = (step % 2 === 0 ? 0.5 : -0.5) + b.random.range(-0.2, 0.2);
    for (const [from, to] of [
      [-width / 2, joint],
      [joint, width / 2],
    ]) {
      const y = (z * STOREY) / CELL + BUILDING.slabThickness / 2 - rise * 0.7;
      b.part([(from + to) / 2, y, z], share, () =>
        onFloor(b, () => b.slab([to - from - 0.025, run, rise * 1.3], stonePaint(b, step < 3 ? 0.2 : 0))),
      );
    }
  }
  onSlope(b, () =>
    b.mirror(() => {
      for (const { at } of spread(3, SLOPE))
        b.block([CELL / 2 - 0.15, at, 0], Order.Frame, [0.3, SLOPE / 3 - 0.01, 0.48], b.vary(KERB), 0.05);
    }),
  );
}

function drawRoof(b: PartBuilder): void {
  const courses = 3;
  const step = ROOF_SLOPE / courses;
  drawRoofFrame(b, shade(PALETTE.tile, 0.6), PALETTE.plaster);
  onRoofFaces(b, (face) => {
    for (let course = 0; course < courses; course++) {
      const [low, high] = [course * step, (course + 1) * step];
      b.part([0, low + step / 2, 0], (course + (face + 1) / 4) / (courses + 0.5), () => {
        drawRoofCourse(b, low, high, 0.05, b.vary(PALETTE.tile));
        for (const { at: x } of spread(9, CELL).filter(({ at }) => Math.abs(at) < roofHalfWidth(low) - 0.25)) {
          const top = Math.min(high, ROOF_SLOPE * (1 - Math.abs(x) / (CELL / 2))) - low - step / 2;
          const rib = (y: number, z: number): [number, number, number][] => [
            [x - 0.11, y, z],
            [x, y, z + 0.11],
            [x + 0.11, y, z],
          ];
          b.skin([rib(-step / 2, 0.05), rib(top, 0)], [b.vary(shade(PALETTE.tile, 1.5))]);
        }
      });
    }
  });
}

/** Chamfered blocks in courses, stairs, and a tiled roof. */
export const STONE_PIECES: PieceSet = {
  wall: drawWall,
  floor: (b) => onFloor(b, () => drawFloor(b)),
  ramp: drawRamp,
  roof: drawRoof,
};
