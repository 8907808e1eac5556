import { type Paint, PALETTE } from '#client/art/kit/palette.ts';
import type { Proportions, SideBones } from '#client/art/rig/biped.ts';
import { Detail, type MonsterBuilder } from './monster-builder.ts';

const { Near, Middle } = Detail;
const SIDES = [6, 4, 3] as const;
/** Fewer sides make a thinner limb of the same radius; this keeps its bulk from one level of detail to the next. */
const BULK = [1, 1.14, 1.35] as const;

function drawOn(b: MonsterBuilder, bone: number, draw: () => void): void {
  b.onBone(bone, () => b.place({ scale: [BULK[b.detail], 1, BULK[b.detail]] }, draw));
}

export interface ArmBuild {
  readonly skin: Paint;
  readonly upperGirth: number;
  readonly lowerGirth: number;
}

export interface LegBuild {
  readonly skin: Paint;
  readonly thighPaint: Paint;
  readonly girth: number;
}

/** The left arm down to the wrist, with a bracer in the tier's colour. */
export function drawOniArm(
  b: MonsterBuilder,
  bones: SideBones,
  body: Proportions,
  { skin, upperGirth, lowerGirth }: ArmBuild,
): void {
  const { upperArm, forearm } = body;
  drawOn(b, bones.upperArm, () =>
    b.form(
      [
        { y: -upperGirth * 1.1, radius: upperGirth * 0.4, upTo: Middle },
        { y: -upperGirth * 0.3, radius: upperGirth * 1.35 },
        { y: upperArm * 0.6, radius: upperGirth * 1.15, upTo: Near },
        { y: upperArm + upperGirth * 0.4, radius: upperGirth * 0.75 },
      ],
      SIDES,
      skin,
    ),
  );
  drawOn(b, bones.forearm, () => {
    b.form(
      [
        { y: -lowerGirth * 0.3, radius: lowerGirth * 0.65 },
        { y: forearm * 0.35, radius: lowerGirth * 1.1, upTo: Near },
        { y: forearm * 1.02, radius: lowerGirth * (b.detail === Near ? 0.7 : 1) },
      ],
      SIDES,
      skin,
    );
    const bracer = [
      { y: forearm * 0.5, radius: lowerGirth * 1.2 },
      { y: forearm * 0.82, radius: lowerGirth * 1.08 },
    ];
    b.upTo(Middle, () => b.armoured((lacquer) => b.form(bracer, SIDES, lacquer(0.55))));
  });
}

function drawClawedFoot(b: MonsterBuilder, skin: Paint): void {
  b.form(
    [
      { y: -0.75, radius: 0.95, depth: 1.5, z: 0.5 },
      { y: -0.25, radius: 0.85, depth: 1.3, z: 0.45, upTo: Near },
      { y: 0.4, radius: 0.55 },
    ],
    SIDES,
    skin,
  );
  for (const x of b.detail === Near ? [-0.45, 0, 0.45] : []) {
    b.spike([x, -0.5, 1.5], [x * 1.2, -0.7, 2.35], { radius: 0.24, sides: 3, paint: PALETTE.bone });
  }
}

/** The left leg. Its ankle stands three quarters of `girth` above the ground. */
export function drawOniLeg(
  b: MonsterBuilder,
  bones: SideBones,
  { thigh, shin }: Proportions,
  { skin, thighPaint, girth }: LegBuild,
): void {
  drawOn(b, bones.thigh, () =>
    b.form(
      [
        { y: -girth * 0.4, radius: girth * 1.15 },
        { y: thigh * 0.4, radius: girth * 1.35, upTo: Near },
        { y: thigh + girth * 0.45, radius: girth * 0.95 },
      ],
      SIDES,
      thighPaint,
    ),
  );
  drawOn(b, bones.shin, () =>
    b.form(
      [
        { y: -girth * 0.2, radius: girth * 0.9 },
        { y: shin * 0.35, radius: girth, upTo: Near },
        { y: shin * 0.68, radius: girth * 0.72, paint: PALETTE.darkIron, upTo: Near },
        { y: shin + (b.detail === Detail.Far ? girth * 0.75 : 0), radius: girth * 0.78 },
      ],
      SIDES,
      skin,
    ),
  );
  b.upTo(Middle, () => b.onBone(bones.foot, () => b.place({ scale: girth }, () => drawClawedFoot(b, skin))));
}
