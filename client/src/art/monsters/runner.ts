import { PALETTE, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { Bone, bonesOfSide, type SideBones } from '#client/art/rig/biped.ts';
import { Detail, type MonsterBuilder, Tell } from './monster-builder.ts';
import type { MonsterLook } from './monster-look.ts';
import { drawOniArm, drawOniLeg } from './oni-limbs.ts';
import { drawRankFlags } from './rank-flags.ts';
import { RUNNER_MOVES } from './runner-clips.ts';

const { Near, Middle, Far } = Detail;
const { body } = RUNNER_MOVES;
const FUR = 0xf07f22;
const SOCKS = 0x4a2c30;
const MASK = 0xf6efe0;
const MARKING = 0xd0281e;
const EYES = 0x18c8f0;
const STEEL = 0xd8e2f0;
/** The back of a sickle, from the fist to the point. */
const SICKLE: readonly Point[] = [
  [0, 0.02, 0.04],
  [0, 0.26, 0.07],
  [0, 0.47, -0.04],
  [0, 0.58, -0.3],
];

function drawTrunk(b: MonsterBuilder): void {
  b.form(
    [
      { y: -0.1, radius: 0.13, depth: 0.12 },
      { y: 0.14, radius: 0.1, upTo: Middle },
      { y: 0.42, radius: 0.19, depth: 0.17, z: 0.02 },
      { y: 0.6, radius: 0.07 },
    ],
    [7, 5, 4],
    FUR,
  );
  const cuirass = [
    { y: 0.17, radius: 0.135 },
    { y: 0.28, radius: 0.185, depth: 0.175, z: 0.01, upTo: Near },
    { y: 0.42, radius: 0.21, depth: 0.19, z: 0.02 },
  ];
  b.armoured((lacquer) => b.form(cuirass, [7, 5, 4], lacquer(0.9)));
  const tufts = [7, 3, 0][b.detail];
  for (let tuft = 0; tuft < tufts; tuft++) {
    b.place({ at: [0, 0.55, 0], turn: ((tuft + 0.5) / tufts) * Math.PI * 2 }, () =>
      b.spike([0, 0.02, 0.03], [0, -0.13, 0.28], { radius: 0.09, sides: 3, paint: MASK }),
    );
  }
}

/** A brush as long as its body, which is how it is told from a grunt at a distance. */
function drawTail(b: MonsterBuilder): void {
  b.place({ at: [0, -0.04, -0.08], turn: [-1.3, 0, 0] }, () =>
    b.form(
      [
        { y: 0, radius: 0.04 },
        { y: 0.25, radius: 0.12, z: -0.03, upTo: Near },
        { y: 0.52, radius: 0.165, z: 0.02, paint: MASK },
        { y: 0.74, radius: 0.1, z: 0.14, upTo: Middle },
        { y: 0.92, radius: 0, z: 0.3 },
      ],
      [6, 4, 3],
      FUR,
    ),
  );
}

function drawHalfFace(b: MonsterBuilder): void {
  b.spike([0.085, 0.08, -0.04], [0.17, 0.42, -0.1], { radius: 0.085, sides: 3, paint: b.detail === Far ? FUR : MASK });
  b.glowing(1, () => b.triangle([0.035, 0.03, 0.165], [0.14, 0.04, 0.1], [0.125, 0.105, 0.085], EYES));
  b.upTo(Middle, () => {
    b.triangle([0.075, 0.14, 0.035], [0.15, 0.13, 0.02], [0.158, 0.35, -0.06], MARKING);
    b.spike([0.1, -0.03, -0.02], [0.27, -0.08, -0.12], { radius: 0.075, sides: 3, paint: FUR });
  });
  b.upTo(Near, () => {
    b.triangle([0.02, 0.09, 0.135], [0.075, 0.125, 0.09], [0.02, 0.16, 0.05], MARKING);
    b.spike([0.04, -0.075, 0.22], [0.04, -0.15, 0.23], { radius: 0.016, sides: 3, paint: PALETTE.bone });
  });
}

/** A fox's mask, lofted from the nape to the nose. */
function drawHead(b: MonsterBuilder): void {
  b.place({ turn: [Math.PI / 2, 0, 0] }, () =>
    b.form(
      [
        { y: -0.17, radius: 0 },
        { y: -0.07, radius: 0.15, upTo: Near },
        { y: 0.02, radius: 0.16, depth: 0.15, paint: MASK },
        { y: 0.14, radius: 0.085, depth: 0.075, z: 0.025, upTo: Middle },
        { y: 0.29, radius: 0.035, z: 0.05, paint: PALETTE.ink, upTo: Near },
        { y: 0.33, radius: 0, z: 0.05 },
      ],
      [6, 6, 4],
      FUR,
    ),
  );
  b.mirror(() => drawHalfFace(b));
}

function drawSickle(b: MonsterBuilder): void {
  const spine = b.detail === Far ? [SICKLE[0], SICKLE[2], SICKLE[3]] : SICKLE;
  const radius = b.detail === Far ? [0.03, 0.06, 0] : [0.03, 0.062, 0.06, 0];
  b.telling(Tell.Heats, () =>
    b.place({ scale: [0.4, 1, 1] }, () =>
      b.tube(spine, { radius, sides: b.detail === Near ? 4 : 3, paint: STEEL, open: true }),
    ),
  );
}

function drawSide(b: MonsterBuilder, bones: SideBones): void {
  drawOniArm(b, bones, body, { skin: FUR, upperGirth: 0.048, lowerGirth: 0.048 });
  drawOniLeg(b, bones, body, { skin: SOCKS, thighPaint: shade(FUR, 0.85), girth: 0.066 });
  b.onBone(bones.hand, () => drawSickle(b));
}

/** A lean fox in a white mask, with a sickle for each hand. */
export const RUNNER: MonsterLook = {
  ...RUNNER_MOVES,
  shadowRadius: 0.7,
  glintAt: [0, 1.7, 0.1],
  draw(b: MonsterBuilder): void {
    b.onBone(Bone.Hips, () => drawTail(b));
    b.onBone(Bone.Chest, () => {
      drawTrunk(b);
      drawRankFlags(b, { at: [0, 0.3, -0.17], turn: [-0.8, 0, 0], scale: 0.85 });
    });
    b.onBone(Bone.Head, () => b.place({ at: [0, 0.06, 0.05], scale: 1.1 }, () => drawHead(b)));
    b.mirror((side) => drawSide(b, bonesOfSide(side)));
  },
};
