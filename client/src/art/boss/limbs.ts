import { PALETTE } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { GIANT } from '#shared/content/boss.ts';
import { TAU } from '#shared/core/math.ts';
import { Ember, ember, GIANT_PAINT as PAINT, type GiantBuilder, LEG } from './giant-builder.ts';

const PLATE_LAMES = 5;
const BRACER_STUDS = 6;

/** The left shoulder's, about the joint. */
export function drawPlates(b: GiantBuilder): void {
  b.blob({ at: [-0.1, 0, 0], radius: 1.15, paint: PAINT.skin, detail: 1, roughness: 0.05 });
  b.place({ at: [-0.35, 1.4, 0], turn: [-0.85, Math.PI / 2, 0] }, () => {
    for (let lame = 0; lame < PLATE_LAMES; lame++) {
      const [y, z, width] = [-lame * 0.48, lame * 0.06, 2.4 + lame * 0.1];
      const paint = lame % 2 ? PAINT.plate : PAINT.lacquer;
      b.box({ at: [0, y, z], turn: [-0.2, 0, 0], size: [width, 0.56, 0.2], paint, bevel: 0.04 });
      b.box({ at: [0, y - 0.25, z + 0.09], size: [width + 0.04, 0.08, 0.18], paint: PALETTE.gold });
    }
    for (const x of [-0.75, 0, 0.75]) {
      b.spike([x, -0.15, 0], [x * 1.3, 0.75, 1.35], { radius: 0.24, sides: 5, paint: PALETTE.bone });
    }
  });
}

export function drawArm(b: GiantBuilder): void {
  const rings = [
    { y: 0, radius: 0.8 },
    { y: 1.4, radius: 0.98 },
    { y: 2.3, radius: 0.8, paint: PALETTE.gold },
    { y: 2.5, radius: 0.78, paint: PAINT.skin },
    { y: GIANT.upperArm, radius: 0.6 },
  ];
  b.loft(rings, { sides: 7, paint: PAINT.skin });
  b.blob({ at: [0, GIANT.upperArm, 0], radius: 0.74, paint: PAINT.skin });
}

/** The forearm, and a fist whose middle is the end of the bone. */
export function drawFist(b: GiantBuilder): void {
  const { forearm, fistRadius: size } = GIANT;
  const rings = [
    { y: 0, radius: 0.62 },
    { y: 1, radius: 0.9 },
    { y: 1.6, radius: 0.82, paint: PALETTE.gold },
    { y: 1.62, radius: 0.96 },
    { y: 1.78, radius: 0.96, paint: PAINT.plate },
    { y: 2.75, radius: 0.84, paint: PALETTE.gold },
    { y: 2.9, radius: 0.84, paint: PAINT.skin },
    { y: 2.92, radius: 0.58 },
    { y: 3.4, radius: 0.62 },
  ];
  b.loft(rings, { sides: 8, paint: PAINT.skin });
  for (let stud = 0; stud < BRACER_STUDS; stud++) {
    b.place({ turn: (stud / BRACER_STUDS) * TAU }, () =>
      b.spike([0, 2.3, 0.78], [0, 2.15, 1.55], { radius: 0.2, paint: PALETTE.bone }),
    );
  }
  b.box({ at: [0, forearm - 0.1, 0], size: [size * 1.9, size * 1.5, size * 1.45], paint: PAINT.skin, bevel: 0.2 });
  for (const finger of [-1.5, -0.5, 0.5, 1.5]) {
    const at: Point = [finger * 0.44, forearm + 0.42, 0.2];
    b.box({ at, size: [0.41, size * 1.05, size * 1.7], paint: b.vary(PAINT.skin, 0.1), bevel: 0.1 });
  }
  b.beam([-0.95, forearm - 0.5, 0.3], [-0.55, forearm + 0.15, 0.95], { width: 0.48, paint: PAINT.skin });
}

export function drawThigh(b: GiantBuilder): void {
  const rings = [
    { y: 0, radius: 0.6 },
    { y: 1.3, radius: 0.9 },
    { y: 2.1, radius: 1.02 },
    { y: LEG.thigh + 0.2, radius: 0.7 },
  ];
  b.loft(rings, { sides: 7, paint: PAINT.cloth });
}

export function drawShin(b: GiantBuilder): void {
  const rings = [
    { y: -0.2, radius: 0.68 },
    { y: 0.7, radius: 0.84 },
    { y: 1.8, radius: 0.58, paint: PAINT.plate },
    { y: 1.82, radius: 0.68 },
    { y: LEG.shin, radius: 0.64 },
  ];
  b.loft(rings, { sides: 7, paint: PAINT.skin });
  b.box({ at: [0, 1.05, 0.68], turn: [-0.14, 0, 0], size: [1.05, 1.5, 0.3], paint: PAINT.plate, bevel: 0.1 });
  b.blob({ at: [0, 0.05, 0.68], radius: [0.6, 0.55, 0.4], paint: PALETTE.gold, roughness: 0 });
}

/** Standing on its origin. */
export function drawFoot(b: GiantBuilder): void {
  const rings = [
    { y: 0, radius: 0.9, depth: 1.25, z: 0.35 },
    { y: 0.4, radius: 0.85, depth: 1.15, z: 0.3 },
    { y: LEG.ankle + 0.15, radius: 0.58 },
  ];
  b.loft(rings, { sides: 8, paint: PAINT.skin });
  for (const x of [-0.5, 0, 0.5]) b.spike([x, 0.28, 1.2], [x * 1.25, 0, 2.05], { radius: 0.24, paint: PALETTE.bone });
}

/** Upright, about the place where it is held. */
export function drawGlaive(b: GiantBuilder): void {
  const shaft = [
    { y: -6.9, radius: 0.08, paint: PALETTE.gold },
    { y: -6.2, radius: 0.22, paint: PAINT.plate },
    { y: 2.2, radius: 0.2, paint: PALETTE.gold },
    { y: 2.45, radius: 0.52 },
    { y: 2.8, radius: 0.26 },
  ];
  b.loft(shaft, { sides: 6, paint: PALETTE.gold });
  b.spike([0, 2.25, 0], [0, 1.2, 0], { radius: 0.42, sides: 6, paint: PAINT.lacquer });
  const sections = [
    { y: 2.75, back: 0.2, edge: -0.3 },
    { y: 3.9, back: 0.15, edge: -0.85 },
    { y: 5.6, back: 0.2, edge: -1.15 },
    { y: 6.8, back: 0.45, edge: -0.45 },
    { y: 7.7, back: 0.8, edge: 0.79 },
  ];
  const outlines = sections.map(({ y, back, edge }): Point[] => [
    [edge, y, 0],
    [back - (back - edge) * 0.3, y, 0.14],
    [back, y, 0],
    [back - (back - edge) * 0.3, y, -0.14],
  ]);
  b.skin(outlines, [PAINT.steel]);
  const edge = sections.map(({ y, edge: x }): Point => [x, y, 0]);
  ember(b, Ember.Life, 1.6, () => b.tube(edge, { radius: 0.07, sides: 4, paint: PAINT.fire }));
}
