import { PALETTE, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { Ember, ember, GIANT_PAINT as PAINT, type GiantBuilder } from './giant-builder.ts';

const MOUTH = 0x24080c;
const HORN: readonly Point[] = [
  [0.45, 0.85, 0.5],
  [1.5, 1.05, 0.55],
  [2.4, 1.75, 0.55],
  [2.6, 2.85, 0.55],
  [1.95, 4.1, 0.65],
];
const MANE_LOCKS = 6;

function drawHalfFace(b: GiantBuilder): void {
  ember(b, Ember.Life, 2.2, () =>
    b.quad([0.12, -0.02, 1.02], [0.62, 0.03, 0.9], [0.8, 0.36, 0.78], [0.12, 0.19, 1.01], PAINT.eyes),
  );
  b.beam([0.02, 0.27, 0.95], [0.92, 0.56, 0.68], { width: 0.22, depth: 0.32, paint: shade(PAINT.face, 0.35) });
  b.blob({ at: [0.62, -0.22, 0.78], radius: [0.36, 0.22, 0.28], paint: PAINT.face });
  b.spike([0.85, 0, 0], [1.8, 0.5, -0.2], { radius: 0.32, sides: 3, paint: PAINT.face });
  b.spike([0.5, -0.68, 1.08], [0.68, 0, 1.32], { radius: 0.15, paint: PALETTE.bone });
  for (const x of [0.11, 0.31]) b.spike([x, -0.27, 1.1], [x, -0.56, 1.2], { radius: 0.1, paint: PALETTE.bone });
  for (let lock = 0; lock < MANE_LOCKS; lock++) {
    const tip: Point = [2.25 - lock * 0.15, 0.65 - lock * 0.42, -0.4 + lock * 0.2];
    b.spike([0.6, 0.2 - lock * 0.14, -0.3 + lock * 0.08], tip, { radius: 0.46, paint: b.vary(PAINT.hair, 0.1) });
  }
}

function drawHelmet(b: GiantBuilder): void {
  const bowl = [
    { y: 0.52, radius: 1.22, depth: 1.15, paint: PALETTE.gold },
    { y: 0.72, radius: 1.1, depth: 1.04, paint: PAINT.plate },
    { y: 1.2, radius: 0.86 },
    { y: 1.52, radius: 0.28, paint: PALETTE.gold },
    { y: 1.95, radius: 0 },
  ];
  b.loft(bowl, { sides: 8, paint: PAINT.plate });
  b.blob({ at: [0, 1, 1], radius: [0.34, 0.42, 0.18], paint: PALETTE.gold, roughness: 0 });
  for (let lame = 0; lame < 3; lame++) {
    const at: Point = [0, 0.4 - lame * 0.36, -1 - lame * 0.13];
    b.box({
      at,
      turn: [0.35, 0, 0],
      size: [1.8 + lame * 0.2, 0.44, 0.14],
      paint: lame % 2 ? PAINT.plate : PAINT.lacquer,
    });
  }
  b.mirror(() => b.tube(HORN, { radius: [0.4, 0.4, 0.32, 0.21, 0], sides: 6, paint: [PALETTE.gold, PALETTE.bone] }));
}

/** About the middle of its solid. */
export function drawHead(b: GiantBuilder): void {
  const skull = [
    { y: -0.95, radius: 0.62, z: 0.38 },
    { y: -0.55, radius: 1.08, depth: 0.95, z: 0.2 },
    { y: 0.1, radius: 0.98, depth: 0.92, z: 0.06 },
    { y: 0.62, radius: 0.94, depth: 0.86 },
  ];
  b.loft(skull, { sides: 8, paint: PAINT.face });
  b.quad([-0.46, -0.64, 1.11], [0.46, -0.64, 1.11], [0.56, -0.26, 1.07], [-0.56, -0.26, 1.07], MOUTH);
  b.spike([0, 0.02, 0.85], [0, -0.16, 1.38], { radius: 0.28, paint: shade(PAINT.face, 0.8) });
  b.spike([0, -0.72, 0.85], [0, -1.95, 1.5], { radius: 0.52, paint: PAINT.hair });
  b.mirror(() => drawHalfFace(b));
  drawHelmet(b);
}
