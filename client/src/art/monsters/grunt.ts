import { TAU } from '#shared/core/math.ts';
import { PALETTE, shade } from '#client/art/kit/palette.ts';
import { Bone, bonesOfSide, RIGHT, type SideBones } from '#client/art/rig/biped.ts';
import { GRUNT_MOVES } from './grunt-clips.ts';
import { Detail, type MonsterBuilder, Tell } from './monster-builder.ts';
import type { MonsterLook } from './monster-look.ts';
import { drawOniHead } from './oni-head.ts';
import { drawOniArm, drawOniLeg } from './oni-limbs.ts';
import { drawRankFlags } from './rank-flags.ts';

const { Near, Middle } = Detail;
const SKIN = 0xd8402f;
const TIGER_HIDE = 0xdba03a;
const CLUB = { wood: 0x6b4a34, head: 0x664036, stud: 0xc9c4bd } as const;

const BODY = GRUNT_MOVES.body;

function drawTrunk(b: MonsterBuilder): void {
  b.form(
    [
      { y: -0.05, radius: 0.19, depth: 0.17 },
      { y: 0.14, radius: 0.22, depth: 0.21, z: 0.03, upTo: Near },
      { y: 0.3, radius: 0.25, depth: 0.19, upTo: Middle },
      { y: 0.46, radius: 0.34, depth: 0.235, z: -0.02 },
      { y: 0.59, radius: 0.2, depth: 0.15, z: -0.03, upTo: Near },
      { y: 0.64, radius: 0, z: -0.03 },
    ],
    [8, 6, 5],
    SKIN,
  );
  const bellyBand = [
    { y: 0.08, radius: 0.235, depth: 0.225, z: 0.025 },
    { y: 0.25, radius: 0.262, depth: 0.225, z: 0.015 },
  ];
  b.upTo(Middle, () => b.armoured((lacquer) => b.form(bellyBand, [8, 6, 5], lacquer(0.7))));
  for (const y of b.detail === Near ? [0.2, 0.32, 0.44] : []) {
    b.spike([0, y, -0.14 - y * 0.15], [0, y + 0.07, -0.25 - y * 0.25], { radius: 0.04, sides: 3, paint: PALETTE.bone });
  }
}

function drawLoincloth(b: MonsterBuilder): void {
  b.form(
    [
      { y: -0.19, radius: 0.29, depth: 0.26 },
      { y: -0.12, radius: 0.275, depth: 0.245, paint: PALETTE.ink, upTo: Near },
      { y: -0.085, radius: 0.265, depth: 0.235, paint: TIGER_HIDE, upTo: Near },
      { y: 0, radius: 0.235, depth: 0.21, paint: PALETTE.bone, upTo: Middle },
      { y: 0.035, radius: 0.26, depth: 0.235, upTo: Near },
      { y: 0.09, radius: 0.205, depth: 0.19 },
    ],
    [8, 6, 4],
    TIGER_HIDE,
  );
}

function drawPauldron(b: MonsterBuilder): void {
  b.place({ at: [0.35, 0.5, 0], turn: [0, 0, -0.65] }, () => {
    const plate = [
      { y: -0.02, radius: 0.155 },
      { y: 0.06, radius: 0.11, upTo: Near },
      { y: 0.1, radius: 0 },
    ];
    b.armoured((lacquer) => b.form(plate, [6, 5, 3], lacquer(1)));
    b.upTo(Near, () => b.spike([0, 0.07, 0], [0, 0.2, 0], { radius: 0.035, sides: 3, paint: PALETTE.bone }));
  });
}

/** Gripped at the origin, with its head up +Y. */
function drawClub(b: MonsterBuilder): void {
  b.form(
    [
      { y: -0.15, radius: 0.035 },
      { y: 0.2, radius: 0.035, paint: CLUB.head, upTo: Middle },
      { y: 0.25, radius: 0.06, upTo: Near },
      { y: 0.82, radius: 0.118 },
      { y: 0.9, radius: 0 },
    ],
    [6, 4, 3],
    CLUB.wood,
  );
  const [rows, studs] = [
    [3, 4],
    [1, 4],
    [0, 0],
  ][b.detail];
  for (let row = 0; row < rows; row++) {
    for (let stud = 0; stud < studs; stud++) {
      b.place({ at: [0, 0.74 - row * 0.15, 0], turn: ((stud + row / 2) / studs) * TAU }, () =>
        b.spike([0, 0, 0.05], [0, 0, 0.2 - row * 0.015], { radius: 0.036, sides: 3, paint: CLUB.stud }),
      );
    }
  }
}

function drawSide(b: MonsterBuilder, bones: SideBones): void {
  drawOniArm(b, bones, BODY, { skin: SKIN, upperGirth: 0.082, lowerGirth: 0.082 });
  drawOniLeg(b, bones, BODY, { skin: SKIN, thighPaint: SKIN, girth: 0.092 });
  b.onBone(Bone.Chest, () => drawPauldron(b));
  const fist = [
    { y: -0.02, radius: 0.06, upTo: Near },
    { y: 0.02, radius: 0.088 },
    { y: 0.1, radius: 0.08, upTo: Near },
    { y: 0.14, radius: 0 },
  ];
  b.upTo(Middle, () => b.onBone(bones.hand, () => b.form(fist, [6, 4, 3], shade(SKIN, 1.1))));
}

/** A hunched red oni with a huge head and a studded club. */
export const GRUNT: MonsterLook = {
  ...GRUNT_MOVES,
  shadowRadius: 0.8,
  glintAt: [-0.3, 1.85, 0],
  draw(b: MonsterBuilder): void {
    b.onBone(Bone.Hips, () => drawLoincloth(b));
    b.onBone(Bone.Chest, () => {
      drawTrunk(b);
      drawRankFlags(b, { at: [0, 0.3, -0.24], turn: [-0.6, 0, 0], scale: 1.15 });
    });
    b.onBone(Bone.Head, () =>
      b.place({ at: [0, 0.06, 0.08], scale: 1.15 }, () =>
        drawOniHead(b, { skin: SKIN, hair: 0x2a1d33, eyes: 0xffd23c, hornLength: 1 }),
      ),
    );
    b.mirror((side) => drawSide(b, bonesOfSide(side)));
    b.onBone(RIGHT.hand, () =>
      b.place({ at: [0, 0.06, 0], turn: [-Math.PI / 2, 0, 0.3], scale: 0.86 }, () =>
        b.telling(Tell.Heats, () => drawClub(b)),
      ),
    );
  },
};
