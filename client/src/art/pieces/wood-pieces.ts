import type { Color } from 'three';
import { PALETTE } from '#client/art/kit/palette.ts';
import { Order, type PartBuilder, spread } from './part-builder.ts';
import { CELL, onFloor, onRoofFaces, onSlope, type PieceSet, ROOF_SLOPE, SLOPE, STOREY } from './piece-frames.ts';
import { drawRoofCourse, drawRoofFrame } from './roof-frame.ts';

const PLANKS = [PALETTE.wood, 0xa8723e, 0xc79458];
const POST = 0x6b4429;
const BRACE = 0x86582f;
const CUT = 0xd6ac72;
const LASHING = 0xd9c590;

function plankPaint(b: PartBuilder): Color {
  return b.vary(b.random.pick(PLANKS), 0.12);
}

function drawPost(b: PartBuilder): void {
  const half = STOREY / 2;
  b.loft(
    [
      { y: -half, radius: 0.2 },
      { y: half + 0.08, radius: 0.185, paint: CUT },
      { y: half + 0.38, radius: 0 },
    ],
    { sides: 6, paint: POST, open: true },
  );
  for (const y of [-1.05, 1.05]) {
    b.loft(
      [
        { y: y - 0.1, radius: 0.215 },
        { y: y + 0.1, radius: 0.215 },
      ],
      { sides: 6, paint: LASHING, open: true },
    );
  }
}

function drawWall(b: PartBuilder): void {
  b.mirror(() => b.part([CELL / 2 - 0.13, 0, 0], Order.Frame, () => drawPost(b)));
  for (const { at, share } of spread(9, CELL - 0.44)) {
    const short = b.random.range(0, 0.14);
    b.part([at, -short / 2, b.random.range(-0.015, 0.015)], share * 0.85, () =>
      b.place({ turn: [0, 0, b.random.range(-0.01, 0.01)] }, () => b.slab([0.37, STOREY - short, 0.13], plankPaint(b))),
    );
  }
  for (const y of [-1.05, 1.05]) b.block([0, y, 0], Order.Frame, [CELL - 0.3, 0.24, 0.32], PALETTE.leather);
  for (const side of [1, -1]) {
    b.part([0, 0, side * 0.1], 1, () =>
      b.beam([-1.7, -side, 0], [1.7, side, 0], { width: 0.22, depth: 0.09, paint: BRACE }),
    );
  }
}

/** Boards across two stringers, on a panel `length` tall. */
function drawDeck(b: PartBuilder, length: number, cleats: boolean): void {
  const boards = Math.round(length / 0.42);
  for (const [index, { at, share }] of spread(boards, length).entries()) {
    b.part([b.random.range(-0.03, 0.03), at, 0.05], share, () => {
      b.slab([CELL - 0.08, length / boards - 0.03, 0.1], plankPaint(b));
      if (cleats && index % 2 === 0) b.box({ at: [0, 0, 0.07], size: [CELL - 0.7, 0.1, 0.05], paint: BRACE });
    });
  }
  b.mirror(() => {
    b.block([CELL / 2 - 0.1, 0, cleats ? 0.01 : -0.04], Order.Frame, [0.2, length, cleats ? 0.36 : 0.3], POST);
    for (const end of [1, -1])
      b.block(
        [CELL / 2 - 0.1, end * (length / 2 - 0.4), cleats ? 0.01 : -0.04],
        Order.Frame,
        [0.23, 0.16, cleats ? 0.39 : 0.33],
        LASHING,
      );
  });
  for (const y of [-length / 2 + 0.12, 0, length / 2 - 0.12])
    b.block([0, y, -0.09], Order.Frame, [CELL - 0.4, 0.2, 0.18], BRACE);
}

function drawRoof(b: PartBuilder): void {
  const courses = 5;
  const step = ROOF_SLOPE / courses;
  drawRoofFrame(b, POST, CUT);
  onRoofFaces(b, (face) => {
    for (let course = 0; course < courses; course++) {
      b.part([0, (course + 0.5) * step, 0], (course + (face + 1) / 4) / (courses + 0.5), () =>
        drawRoofCourse(b, course * step, (course + 1) * step, 0.08, plankPaint(b)),
      );
    }
  });
}

/** Braced planks between pointed, lashed posts. */
export const WOOD_PIECES: PieceSet = {
  wall: drawWall,
  floor: (b) => onFloor(b, () => drawDeck(b, CELL, false)),
  ramp: (b) => onSlope(b, () => drawDeck(b, SLOPE, true)),
  roof: drawRoof,
};
