import { BUILDING } from '#shared/content/pieces.ts';
import type { Paint } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { Order, type PartBuilder } from './part-builder.ts';
import { CELL, onRoofFaces, roofHalfWidth } from './piece-frames.ts';

/** The eaves, the four hips with their lifted tips, and the finial that every roof shares. */
export function drawRoofFrame(b: PartBuilder, timber: Paint, finial: Paint): void {
  const half = CELL / 2;
  onRoofFaces(b, () => b.block([0, 0.04, -0.03], Order.Frame, [CELL - 0.1, 0.16, 0.16], timber));
  for (let corner = 0; corner < 4; corner++) {
    const hip: Point[] = [
      [-half / 2, BUILDING.roofRise / 2, -half / 2],
      [half * 0.42, -0.5, half * 0.42],
      [half * 0.53, -0.36, half * 0.53],
    ];
    b.place({ turn: (corner * Math.PI) / 2 }, () =>
      b.part([half / 2, BUILDING.roofRise / 2 + 0.04, half / 2], Order.Frame, () =>
        b.tube(hip, { radius: [0.11, 0.13, 0], sides: 4, paint: [timber, finial], open: true }),
      ),
    );
  }
  b.part([0, BUILDING.roofRise, 0], 1, () =>
    b.loft(
      [
        { y: -0.1, radius: 0.26 },
        { y: 0.08, radius: 0.1 },
        { y: 0.18, radius: 0.16 },
        { y: 0.38, radius: 0 },
      ],
      { sides: 6, paint: finial, open: true },
    ),
  );
}

/** A board across a roof's face from `low` to `high` up its slope, with its lower edge lifted by `lap`. */
export function drawRoofCourse(b: PartBuilder, low: number, high: number, lap: number, paint: Paint): void {
  const half = (high - low) / 2;
  const outline = (drop: number): Point[] => [
    [-roofHalfWidth(low), -half, lap - drop],
    [roofHalfWidth(low), -half, lap - drop],
    [roofHalfWidth(high) + 0.01, half, -drop],
    [-roofHalfWidth(high) - 0.01, half, -drop],
  ];
  b.skin([outline(0.09), outline(0)], [paint]);
}
