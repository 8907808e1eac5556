import { PALETTE } from '#client/art/kit/palette.ts';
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

const GIRDER = 0x394252;
const RIVET = 0xc3ccd6;

interface Plating {
  readonly height: number;
  readonly columns: number;
  readonly rows: number;
  readonly depth: number;
  /** The faces that show rivets: 1 for the front and -1 for the back. */
  readonly faces: readonly number[];
}

function drawRivet(b: PartBuilder, x: number, y: number, z: number): void {
  b.spike([x, y, z], [x, y, z + Math.sign(z) * 0.06], { radius: 0.065, sides: 3, paint: RIVET });
}

/** Riveted plates between girders, over a panel about the origin. */
function drawPlating(b: PartBuilder, { height, columns, rows, depth, faces }: Plating): void {
  const [width, tall] = [(CELL - 0.4) / columns, (height - 0.2) / rows];
  for (const [row, { at: y }] of spread(rows, height - 0.2).entries()) {
    for (const { at: x, share } of spread(columns, CELL - 0.4)) {
      b.part([x, y, 0], (0.85 * (row + share)) / rows, () => {
        b.slab([width + 0.01, tall, depth], b.vary(PALETTE.iron, 0.18), 0.04);
        for (const face of faces) {
          b.mirror(() => {
            for (const up of [-1, 0, 1]) drawRivet(b, width / 2 - 0.17, up * (tall / 2 - 0.24), (face * depth) / 2);
          });
        }
      });
    }
  }
  for (let row = 0; row <= rows; row++) {
    b.block([0, (row / rows - 0.5) * (height - 0.2), 0], Order.Frame, [CELL - 0.3, 0.2, depth + 0.06], GIRDER);
  }
  b.mirror(() =>
    b.part([CELL / 2 - 0.13, 0, 0], Order.Frame, () => {
      b.box({ size: [0.26, height - 0.02, depth + 0.1], bevel: 0.03, paint: GIRDER });
      for (const end of [1, -1])
        b.box({ at: [0, end * (height / 2 - 0.2), 0], size: [0.3, 0.24, depth + 0.14], paint: PALETTE.gold });
    }),
  );
}

/** An eight-sided gold boss through the middle of a panel. */
function drawBoss(b: PartBuilder, radius: number, reach: number): void {
  const rings = [
    { y: -reach, radius: radius * 0.6 },
    { y: 0.05 - reach, radius },
    { y: reach - 0.05, radius },
    { y: reach, radius: radius * 0.6 },
  ];
  b.part([0, 0, 0], 1, () =>
    b.place({ turn: [Math.PI / 2, 0, 0] }, () => b.loft(rings, { sides: 8, paint: PALETTE.gold })),
  );
}

function drawWall(b: PartBuilder): void {
  drawPlating(b, { height: STOREY, columns: 3, rows: 2, depth: 0.28, faces: [1, -1] });
  drawBoss(b, 0.42, 0.26);
  for (const { at, share } of spread(7, CELL - 0.5)) {
    b.part([at, STOREY / 2, 0], 0.85 + share * 0.1, () =>
      b.spike([0, 0, 0], [0, 0.34, 0], { radius: 0.09, paint: RIVET }),
    );
  }
}

function drawFloor(b: PartBuilder): void {
  drawPlating(b, { height: CELL, columns: 2, rows: 2, depth: 0.16, faces: [1] });
  drawBoss(b, 0.36, 0.14);
}

function drawRamp(b: PartBuilder): void {
  drawPlating(b, { height: SLOPE, columns: 2, rows: 3, depth: 0.16, faces: [1] });
  for (const { at, share } of spread(3, SLOPE - 0.2)) {
    b.part([0, at, 0.1], 0.85 + share * 0.15, () =>
      b.mirror(() => b.beam([0.9, -0.3, 0], [-0.03, 0.3, 0], { width: 0.14, depth: 0.05, paint: PALETTE.gold })),
    );
  }
}

function drawRoof(b: PartBuilder): void {
  const seam = ROOF_SLOPE * 0.42;
  drawRoofFrame(b, GIRDER, PALETTE.gold);
  onRoofFaces(b, (face) => {
    for (const [course, [low, high]] of [
      [0, seam],
      [seam, ROOF_SLOPE],
    ].entries()) {
      b.part([0, (low + high) / 2, 0], (course + (face + 1) / 4) / 2.3, () => {
        drawRoofCourse(b, low, high, 0.03, b.vary(PALETTE.iron, 0.18));
        for (const { at } of spread(course === 0 ? 7 : 4, roofHalfWidth(low + 0.4) * 2))
          drawRivet(b, at, (low - high) / 2 + 0.26, 0.02);
      });
    }
    b.block([0, seam, 0.02], Order.Frame, [roofHalfWidth(seam) * 2, 0.13, 0.1], GIRDER);
  });
}

/** Riveted plates in a black frame, with gold fittings and spikes. */
export const IRON_PIECES: PieceSet = {
  wall: drawWall,
  floor: (b) => onFloor(b, () => drawFloor(b)),
  ramp: (b) => onSlope(b, () => drawRamp(b)),
  roof: drawRoof,
};
