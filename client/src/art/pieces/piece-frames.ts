import { BUILDING, type PieceKind } from '#shared/content/pieces.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { Order, type PartBuilder, spread } from './part-builder.ts';

export const CELL: number = BUILDING.cellSize;
export const STOREY: number = BUILDING.storeyHeight;
export const SLOPE: number = Math.hypot(CELL, STOREY);
export const ROOF_SLOPE: number = Math.hypot(CELL / 2, BUILDING.roofRise);

/** Draws each kind of piece about its slot's centre. */
export type PieceSet = Readonly<Record<PieceKind, (builder: PartBuilder) => void>>;

const BAMBOO = 0xc4b46a;

/** Lays a wall-like panel flat: its +Z looks up, and its +Y runs towards -Z. */
export function onFloor(b: PartBuilder, draw: () => void): void {
  b.place({ turn: [-Math.PI / 2, 0, 0] }, draw);
}

/** Tilts a panel, `SLOPE` tall, into a ramp: its +Z looks up, and its +Y runs uphill. */
export function onSlope(b: PartBuilder, draw: () => void): void {
  b.place({ turn: [-Math.atan2(CELL, STOREY), Math.PI, 0] }, draw);
}

/** Draws on each face of a roof, with the origin in the middle of the eave, +Y running to the peak and +Z outwards. */
export function onRoofFaces(b: PartBuilder, draw: (face: number) => void): void {
  for (let face = 0; face < 4; face++) {
    b.place({ turn: (face * Math.PI) / 2 }, () =>
      b.place({ at: [0, 0, CELL / 2], turn: [-Math.atan2(CELL / 2, BUILDING.roofRise), 0, 0] }, () => draw(face)),
    );
  }
}

/** Half the width of a roof's face, `y` up its slope. */
export function roofHalfWidth(y: number): number {
  return (CELL / 2) * (1 - y / ROOF_SLOPE);
}

function drawPole(b: PartBuilder, from: Point, to: Point): void {
  b.part([0, 0, 0], Order.Scaffold, () =>
    b.tube([from, to], { radius: 0.045, sides: 3, paint: b.vary(BAMBOO), open: true }),
  );
}

function drawLattice(b: PartBuilder, height: number): void {
  for (const { at } of spread(6, CELL)) drawPole(b, [at, -height / 2, 0.02], [at, height / 2, 0.02]);
  for (const { at } of spread(Math.round(height * 1.5), height))
    drawPole(b, [-CELL / 2, at, -0.02], [CELL / 2, at, -0.02]);
}

/** A bamboo lattice over the whole piece shows that it is solid before its parts arrive. */
export const SCAFFOLDS: PieceSet = {
  wall: (b) => drawLattice(b, STOREY),
  floor: (b) => onFloor(b, () => drawLattice(b, CELL)),
  ramp: (b) => onSlope(b, () => drawLattice(b, SLOPE)),
  roof: (b) =>
    onRoofFaces(b, () => {
      drawPole(b, [0, 0, -0.06], [0, ROOF_SLOPE, -0.06]);
      for (const y of [0.55, 1.1, 1.65]) drawPole(b, [-roofHalfWidth(y), y, -0.06], [roofHalfWidth(y), y, -0.06]);
    }),
};
