import { PALETTE, shade } from '#client/art/kit/palette.ts';
import type { Ring } from '#client/art/kit/shape-builder.ts';
import type { SideBones } from '#client/art/rig/biped.ts';
import { NINJA_BODY } from './ninja-body.ts';
import { inPlayerColour, type NinjaBuilder, onBone, OUTFIT } from './outfit.ts';

const { upperArm, forearm, thigh, shin } = NINJA_BODY;

/** Three overlapping plates down the outside of a limb, each hemmed in gold. */
function drawLames(b: NinjaBuilder, width: number, step: number): void {
  for (let lame = 0; lame < 3; lame++) {
    b.place({ at: [lame * 0.008, lame * step, 0], turn: [0, 0, -0.2] }, () => {
      const [half, hem, edge] = [width / 2 + lame * 0.006, step * 0.45, step * 0.62];
      const arc = (y: number): [number, number, number][] => [
        [-0.035, y, half],
        [0.012, y, half * 0.55],
        [0.012, y, -half * 0.55],
        [-0.035, y, -half],
      ];
      b.skin([arc(-edge), arc(hem), arc(edge)], [shade(OUTFIT.plate, 1 - lame * 0.14), PALETTE.gold]);
    });
  }
}

function drawUpperArm(b: NinjaBuilder): void {
  b.loft(
    [
      { y: -0.06, radius: 0.04 },
      { y: 0, radius: 0.085 },
      { y: upperArm * 0.6, radius: 0.076 },
      { y: upperArm * 0.92, radius: 0.084 },
      { y: upperArm + 0.04, radius: 0.045 },
    ],
    { sides: 7, paint: OUTFIT.jacket },
  );
  // Turned a little to the back, where the player sees them.
  b.place({ turn: -0.45 }, () => b.place({ at: [0.088, -0.015, 0] }, () => drawLames(b, 0.2, 0.06)));
}

function drawForearm(b: NinjaBuilder): void {
  b.loft(
    [
      { y: -0.02, radius: 0.05 },
      { y: 0.07, radius: 0.058, paint: OUTFIT.plate },
      { y: 0.085, radius: 0.068 },
      { y: forearm - 0.07, radius: 0.051, paint: OUTFIT.wrap },
      { y: forearm, radius: 0.038 },
    ],
    { sides: 7, paint: OUTFIT.wrap, open: true },
  );
}

function drawHand(b: NinjaBuilder): void {
  b.loft(
    [
      { y: -0.015, radius: 0.036 },
      { y: 0.035, radius: 0.042, depth: 0.056 },
      { y: 0.07, radius: 0.042, depth: 0.054, x: -0.004, paint: OUTFIT.skin },
      { y: 0.105, radius: 0.03, depth: 0.044, x: -0.016 },
    ],
    { sides: 6, paint: OUTFIT.trousers },
  );
  b.spike([-0.012, 0.02, -0.035], [-0.03, 0.085, -0.07], { radius: 0.022, paint: OUTFIT.skin });
}

function drawThigh(b: NinjaBuilder): void {
  b.loft(
    [
      { y: -0.06, radius: 0.085 },
      { y: 0.12, radius: 0.118 },
      { y: thigh * 0.78, radius: 0.134 },
      { y: thigh + 0.02, radius: 0.102 },
      { y: thigh + 0.075, radius: 0.05 },
    ],
    { sides: 8, paint: OUTFIT.trousers },
  );
  b.place({ at: [0.112, 0.0, 0], turn: [0, 0, -0.1] }, () => drawLames(b, 0.2, 0.072));
}

function drawShin(b: NinjaBuilder): void {
  const wraps = [0.135, 0.21, 0.285].flatMap((y, turn): Ring[] => [
    { y, radius: 0.07 - turn * 0.007, paint: OUTFIT.wrap },
    { y: y + 0.06, radius: 0.068 - turn * 0.008, paint: OUTFIT.trousers },
  ]);
  b.loft([{ y: -0.03, radius: 0.09 }, { y: 0.08, radius: 0.106 }, ...wraps, { y: shin + 0.01, radius: 0.046 }], {
    sides: 7,
    paint: OUTFIT.trousers,
    open: true,
  });
  inPlayerColour(b, (cloth) => {
    const garter = [
      { y: 0.118, radius: 0.085 },
      { y: 0.145, radius: 0.074 },
    ];
    b.loft(garter, { sides: 7, paint: cloth(0.7), open: true });
  });
}

function drawFoot(b: NinjaBuilder): void {
  b.loft(
    [
      { y: -0.07, radius: 0.062, depth: 0.14, z: 0.05 },
      { y: -0.05, radius: 0.062, depth: 0.14, z: 0.05, paint: OUTFIT.trousers },
      { y: -0.01, radius: 0.056, depth: 0.115, z: 0.04 },
      { y: 0.04, radius: 0.048, depth: 0.055 },
    ],
    { sides: 8, paint: OUTFIT.straw },
  );
}

/** The left arm and leg; mirror it for the right. */
export function drawLimbs(b: NinjaBuilder, bones: SideBones): void {
  onBone(b, bones.upperArm, () => drawUpperArm(b));
  onBone(b, bones.forearm, () => drawForearm(b));
  onBone(b, bones.hand, () => drawHand(b));
  onBone(b, bones.thigh, () => drawThigh(b));
  onBone(b, bones.shin, () => drawShin(b));
  onBone(b, bones.foot, () => drawFoot(b));
}
