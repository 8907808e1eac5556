import { drawShuriken } from '#client/art/effects/shuriken.ts';
import { PALETTE, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { Bone } from '#client/art/rig/biped.ts';
import { inPlayerColour, type NinjaBuilder, onBone, OUTFIT } from './outfit.ts';

/** The heights between which the jacket stops following the hips and follows the chest. */
const WAIST = { from: 0.05, to: 0.36 } as const;

function drawJacket(b: NinjaBuilder): void {
  b.loft(
    [
      { y: -0.12, radius: 0.17, depth: 0.13 },
      { y: 0.02, radius: 0.165, depth: 0.125, paint: OUTFIT.jacket },
      { y: 0.13, radius: 0.152, depth: 0.118 },
      { y: 0.3, radius: 0.195, depth: 0.14, z: 0.01 },
      { y: 0.46, radius: 0.24, depth: 0.147, z: 0.01 },
      { y: 0.55, radius: 0.175, depth: 0.1 },
      { y: 0.6, radius: 0.07 },
    ],
    { sides: 10, paint: OUTFIT.trousers },
  );
  b.mirror((side) => {
    const proud = side * 0.004;
    const lapel: Point[] = [
      [0.11, 0.53, 0.115],
      [0.05, 0.38, 0.148 + proud],
      [-0.045, 0.13, 0.11 + proud],
    ];
    b.tube(lapel, { radius: 0.026, sides: 4, paint: OUTFIT.plate, open: true });
  });
}

/** Three lames with gold hems, narrowing to the waist. */
function drawBackPlate(b: NinjaBuilder): void {
  const lames = [
    { y: 0.42, width: 0.3, height: 0.15, z: -0.135 },
    { y: 0.305, width: 0.25, height: 0.085, z: -0.125 },
    { y: 0.225, width: 0.2, height: 0.08, z: -0.116 },
  ];
  for (const [index, { y, width, height, z }] of lames.entries()) {
    b.place({ at: [0, y, z], turn: [0.06, 0, 0] }, () => {
      b.box({ size: [width, height, 0.04], bevel: 0.012, paint: shade(OUTFIT.plate, 0.55 - index * 0.08) });
      b.box({ at: [0, 0.005 - height / 2, -0.004], size: [width - 0.01, 0.011, 0.04], paint: PALETTE.gold });
    });
  }
}

function drawSash(b: NinjaBuilder): void {
  inPlayerColour(b, (cloth) => {
    b.loft(
      [
        { y: 0.01, radius: 0.168, depth: 0.128 },
        { y: 0.045, radius: 0.182, depth: 0.143, paint: cloth(1) },
        { y: 0.1, radius: 0.174, depth: 0.138 },
        { y: 0.135, radius: 0.153, depth: 0.119 },
      ],
      { sides: 10, paint: cloth(0.65), open: true },
    );
    b.blob({ at: [0.03, 0.07, -0.155], radius: 0.036, roughness: 0, paint: cloth(0.7) });
    b.place({ at: [0.03, 0.075, -0.15] }, () =>
      b.mirror(() =>
        b.blob({ at: [0.06, 0.012, 0], turn: [0, 0, 0.3], radius: [0.06, 0.038, 0.03], roughness: 0, paint: cloth(1) }),
      ),
    );
  });
}

function drawBeltGear(b: NinjaBuilder): void {
  b.place({ at: [-0.115, -0.035, -0.145], turn: 0.45 }, () => {
    b.box({ size: [0.13, 0.13, 0.08], bevel: 0.015, paint: PALETTE.leather });
    b.box({ at: [0, 0.04, -0.004], size: [0.138, 0.06, 0.085], paint: shade(PALETTE.leather, 0.6) });
    b.place({ at: [0, 0.005, -0.048], turn: [Math.PI / 2, 0, 0], scale: 0.05 }, () => drawShuriken(b));
  });
  // The jacket's skirts, front and back.
  b.box({ at: [0, -0.14, 0.145], turn: [-0.22, 0, 0], size: [0.16, 0.3, 0.02], paint: OUTFIT.jacket });
  b.box({ at: [0, -0.1, -0.15], turn: [0.3, 0, 0], size: [0.2, 0.22, 0.02], paint: OUTFIT.jacket });
}

function drawCollar(b: NinjaBuilder): void {
  inPlayerColour(b, (cloth) => {
    b.place({ at: [0, 0.565, 0.005], turn: [0.2, 0, 0] }, () =>
      b.loft(
        [
          { y: -0.06, radius: 0.15 },
          { y: -0.02, radius: 0.188, depth: 0.172 },
          { y: 0.02, radius: 0.145, paint: cloth(0.6) },
          { y: 0.04, radius: 0.158, depth: 0.152, paint: cloth(1) },
          { y: 0.085, radius: 0.12 },
        ],
        { sides: 9, paint: cloth(1) },
      ),
    );
    b.blob({ at: [0.07, 0.555, -0.155], radius: [0.055, 0.055, 0.04], roughness: 0, paint: cloth(0.8) });
  });
}

/** About the hips. */
export function drawTorso(b: NinjaBuilder): void {
  b.tagged('binding', [Bone.Hips, 2, WAIST.from, WAIST.to], () => {
    drawJacket(b);
    drawBackPlate(b);
    drawSash(b);
  });
  onBone(b, Bone.Hips, () => drawBeltGear(b));
  onBone(b, Bone.Chest, () => {
    drawCollar(b);
    b.beam([-0.17, 0.55, -0.1], [-0.1, 0.45, -0.185], { width: 0.045, depth: 0.03, paint: PALETTE.leather });
  });
}
