import { type Paint, PALETTE, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { Detail, type MonsterBuilder } from './monster-builder.ts';

export interface OniFace {
  readonly skin: Paint;
  readonly hair: Paint;
  readonly eyes: Paint;
  /** 1 for horns about as long as the head. */
  readonly hornLength: number;
}

const MOUTH = 0x24080c;

function drawEye(b: MonsterBuilder, { eyes, skin }: OniFace): void {
  if (b.detail === Detail.Far) {
    // Oversized and brighter, since a distant horde is read by its eyes.
    b.glowing(3, () => b.triangle([0.02, -0.03, 0.2], [0.17, -0.01, 0.15], [0.16, 0.09, 0.15], eyes));
    return;
  }
  b.glowing(2, () =>
    b.quad([0.025, -0.002, 0.192], [0.12, 0.008, 0.168], [0.148, 0.07, 0.15], [0.025, 0.036, 0.19], eyes),
  );
  b.upTo(Detail.Near, () =>
    b.beam([0.005, 0.05, 0.175], [0.17, 0.11, 0.13], { width: 0.045, depth: 0.06, paint: shade(skin, 0.4) }),
  );
}

function drawHorn(b: MonsterBuilder, length: number): void {
  const curve = (out: number, up: number): Point => [0.1 + out * length, 0.12 + up * length, 0.06 + up * 0.12];
  const horn = { paint: PALETTE.bone, open: true };
  if (b.detail === Detail.Far) b.spike(curve(0, -0.02), curve(0.15, 0.34), { radius: 0.07, sides: 3, ...horn });
  else if (b.detail === Detail.Middle)
    b.tube([curve(0, 0), curve(0.14, 0.14), curve(0.1, 0.35)], { radius: [0.065, 0.05, 0], sides: 3, ...horn });
  else
    b.tube([curve(0, 0), curve(0.1, 0.07), curve(0.15, 0.2), curve(0.1, 0.35)], {
      radius: [0.058, 0.05, 0.035, 0],
      sides: 5,
      ...horn,
    });
}

function drawMane(b: MonsterBuilder, hair: Paint): void {
  if (b.detail === Detail.Far) {
    b.spike([0, 0.06, -0.02], [0, 0.16, -0.45], { radius: 0.2, paint: hair, sides: 3 });
    return;
  }
  const locks = b.detail === Detail.Near ? 11 : 5;
  for (let lock = 0; lock < locks; lock++) {
    const angle = (lock / (locks - 1) - 0.5) * 3.6;
    const [sideways, upwards, bristle] = [Math.sin(angle), Math.cos(angle), lock % 2];
    b.spike(
      [sideways * 0.09, upwards * 0.06 + 0.02, -0.05],
      [sideways * 0.31, upwards * (0.24 + bristle * 0.1) - 0.02, bristle * 0.12 - 0.36],
      { radius: locks > 5 ? 0.1 : 0.14, sides: locks > 5 ? 4 : 3, paint: b.vary(hair, 0.12) },
    );
  }
}

function drawSnarl(b: MonsterBuilder, skin: Paint): void {
  b.quad([-0.09, -0.115, 0.213], [0.09, -0.115, 0.213], [0.11, -0.048, 0.203], [-0.11, -0.048, 0.203], MOUTH);
  b.mirror(() => {
    b.spike([0.095, -0.11, 0.2], [0.125, 0.01, 0.24], { radius: 0.028, sides: 3, paint: PALETTE.bone });
    b.spike([0.16, 0, 0], [0.33, 0.09, -0.05], { radius: 0.055, sides: 3, paint: skin });
    b.upTo(Detail.Near, () =>
      b.spike([0.035, -0.048, 0.208], [0.035, -0.1, 0.222], { radius: 0.024, sides: 3, paint: PALETTE.bone }),
    );
  });
  b.upTo(Detail.Near, () => b.spike([0, 0, 0.15], [0, -0.03, 0.25], { radius: 0.05, paint: shade(skin, 0.8) }));
}

/** About its own middle, 0.4 m across. */
export function drawOniHead(b: MonsterBuilder, face: OniFace): void {
  b.form(
    [
      { y: -0.17, radius: 0.12, z: 0.07, upTo: Detail.Middle },
      { y: -0.1, radius: 0.205, depth: 0.18, z: 0.04 },
      { y: 0.02, radius: 0.185, depth: 0.17, z: 0.01, upTo: Detail.Near },
      { y: 0.12, radius: 0.175, depth: 0.16 },
      { y: 0.18, radius: 0.1, upTo: Detail.Near },
      { y: 0.2, radius: 0 },
    ],
    [8, 6, 4],
    face.skin,
  );
  b.mirror(() => {
    drawEye(b, face);
    drawHorn(b, face.hornLength);
  });
  drawMane(b, face.hair);
  b.upTo(Detail.Middle, () => drawSnarl(b, face.skin));
}
