import { PALETTE, shade } from '#client/art/kit/palette.ts';
import { inPlayerColour, type NinjaBuilder, OUTFIT } from './outfit.ts';

function drawHood(b: NinjaBuilder): void {
  b.loft(
    [
      { y: -0.13, radius: 0.095, depth: 0.105, z: 0.005 },
      { y: -0.05, radius: 0.132, depth: 0.147, z: -0.01 },
      { y: 0.05, radius: 0.137, depth: 0.152, z: -0.015 },
      { y: 0.12, radius: 0.106, depth: 0.137, z: -0.018 },
      { y: 0.168, radius: 0.045, depth: 0.085, z: -0.03 },
      { y: 0.178, radius: 0, z: -0.05 },
    ],
    { sides: 10, paint: OUTFIT.jacket },
  );
  // The peak, which falls down the back of the head.
  b.tube(
    [
      [0, 0.085, -0.06],
      [0, 0.075, -0.16],
      [0, 0.01, -0.205],
      [0, -0.075, -0.2],
    ],
    {
      radius: [0.09, 0.062, 0.04, 0],
      sides: 5,
      paint: shade(OUTFIT.jacket, 1.2),
      open: true,
    },
  );
  b.mirror(() =>
    b.tube(
      [
        [0, 0.112, 0.16],
        [0.09, 0.07, 0.135],
        [0.125, -0.03, 0.095],
        [0.09, -0.115, 0.075],
      ],
      {
        radius: [0.026, 0.027, 0.025, 0.018],
        sides: 4,
        paint: shade(OUTFIT.jacket, 1.7),
        open: true,
      },
    ),
  );
}

function drawHeadband(b: NinjaBuilder): void {
  inPlayerColour(b, (cloth) =>
    b.loft(
      [
        { y: 0.035, radius: 0.143, depth: 0.158, z: -0.015 },
        { y: 0.066, radius: 0.138, depth: 0.155, z: -0.016 },
      ],
      { sides: 10, paint: cloth(0.7), open: true },
    ),
  );
  b.box({ at: [0, 0.062, 0.137], size: [0.12, 0.038, 0.03], paint: OUTFIT.steel });
}

function drawFace(b: NinjaBuilder): void {
  b.box({ at: [0, 0.012, 0.105], size: [0.17, 0.064, 0.07], paint: OUTFIT.skin });
  const mask = [
    { y: -0.125, radius: 0.04, z: 0.08 },
    { y: -0.06, radius: 0.1, depth: 0.088, z: 0.065 },
    { y: -0.014, radius: 0.11, depth: 0.092, z: 0.068 },
  ];
  b.loft(mask, { sides: 6, paint: OUTFIT.trousers });
  b.mirror(() => {
    b.glowing(0.8, () =>
      b.quad([0.016, 0, 0.141], [0.06, 0.003, 0.141], [0.07, 0.026, 0.141], [0.016, 0.014, 0.141], 0xffffff),
    );
    b.quad([0.027, 0.001, 0.143], [0.044, 0.002, 0.143], [0.044, 0.021, 0.143], [0.027, 0.018, 0.143], PALETTE.ink);
    b.quad([0.01, 0.013, 0.144], [0.076, 0.028, 0.144], [0.078, 0.04, 0.144], [0.01, 0.027, 0.144], PALETTE.ink);
  });
}

/** About the top of the neck. */
export function drawHead(b: NinjaBuilder): void {
  b.place({ at: [0, 0.135, 0.01], scale: 1.08 }, () => {
    drawHood(b);
    drawHeadband(b);
    drawFace(b);
  });
}
