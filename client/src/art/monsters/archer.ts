import { TAU } from '#shared/core/math.ts';
import { drawArrow } from '#client/art/effects/arrow.ts';
import { type Paint, PALETTE, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { Bone, bonesOfSide, LEFT, type SideBones } from '#client/art/rig/biped.ts';
import { ARCHER_MOVES } from './archer-clips.ts';
import { Detail, type MonsterBuilder, Tell } from './monster-builder.ts';
import type { MonsterLook } from './monster-look.ts';
import { drawOniArm, drawOniLeg } from './oni-limbs.ts';
import { drawRankFlags } from './rank-flags.ts';

const { Near, Middle, Far } = Detail;
const { body } = ARCHER_MOVES;
const SKIN = 0xb9d0a6;
const ROBE = 0x5c3a8c;
const STRAW = 0xb8934e;
const EYES = 0x7dff8a;
const BOW_LACQUER = 0xa02420;
/** In the hand's space, where -Z is up: a longbow is gripped a third of the way from its foot. */
const BOW: readonly Point[] = [
  [0, -0.2, 0.85],
  [0, -0.02, 0.5],
  [0, 0.06, 0],
  [0, 0.04, -0.55],
  [0, -0.14, -1.05],
  [0, -0.2, -1.35],
];
const NOCK: Point = [0, -0.82, 0];

/** Rags that hang from a ring and splay outwards. */
function drawFringe(b: MonsterBuilder, from: Point, to: Point, paint: Paint): void {
  const rags = [10, 6, 0][b.detail];
  const half = Math.max(0.07, (from[2] * Math.PI) / rags);
  for (let rag = 0; rag < rags; rag++) {
    const tip: Point = [0, to[1] + (rag % 3) * 0.07, to[2]];
    b.place({ turn: (rag / rags) * TAU }, () =>
      b.triangle([half, from[1], from[2]], [-half, from[1], from[2]], tip, b.vary(paint)),
    );
  }
}

function drawSkirt(b: MonsterBuilder): void {
  b.form(
    [
      { y: -0.46, radius: 0.29, depth: 0.27 },
      { y: 0.02, radius: 0.14, depth: 0.12, paint: PALETTE.gold },
      { y: 0.14, radius: 0.135, depth: 0.115, upTo: Middle },
    ],
    [8, 6, 4],
    ROBE,
  );
  drawFringe(b, [0, -0.43, 0.25], [0, -0.76, 0.33], shade(ROBE, 0.7));
}

function drawTrunk(b: MonsterBuilder): void {
  const trunk = [
    { y: 0.04, radius: 0.115, depth: 0.1 },
    { y: 0.5, radius: 0.22, depth: 0.135 },
    { y: 0.66, radius: 0.05, upTo: Middle },
  ];
  b.form(trunk, [8, 6, 4], ROBE);
  const breastplate = [
    { y: 0.17, radius: 0.16, depth: 0.125 },
    { y: 0.38, radius: 0.21, depth: 0.145 },
  ];
  b.upTo(Middle, () => b.armoured((lacquer) => b.form(breastplate, [8, 6, 4], lacquer(0.9))));
  drawFringe(b, [0, 0.66, 0.08], [0, 0.32, 0.3], STRAW);
}

function drawHat(b: MonsterBuilder): void {
  const sides = [10, 7, 5] as const;
  const rim = [
    { y: 0.06, radius: 0 },
    { y: 0.02, radius: 0.55 },
    { y: 0.075, radius: 0.43, upTo: Middle },
  ];
  b.armoured((lacquer) => b.form(rim, sides, lacquer(0.9)));
  const crown = [
    { y: b.detail === Far ? 0.02 : 0.075, radius: b.detail === Far ? 0.55 : 0.43 },
    { y: 0.17, radius: 0.17, upTo: Near },
    { y: 0.26, radius: 0 },
  ];
  b.form(crown, sides, STRAW);
}

function drawHead(b: MonsterBuilder): void {
  const skull = [
    { y: -0.18, radius: 0.035, z: 0.05 },
    { y: -0.04, radius: 0.115, upTo: Middle },
    { y: 0.13, radius: 0.11 },
  ];
  b.form(skull, [6, 6, 3], PALETTE.bone);
  b.place({ at: [0, 0.05, 0], turn: [-0.22, 0, 0] }, () => drawHat(b));
  b.mirror(() => {
    b.glowing(3, () => b.triangle([0.012, -0.035, 0.112], [0.09, -0.02, 0.085], [0.085, 0.03, 0.085], EYES));
    b.upTo(Middle, () =>
      b.spike([0.12, 0.18, -0.02], [0.23, 0.54, -0.06], { radius: 0.04, sides: 3, paint: PALETTE.bone }),
    );
  });
  b.upTo(Near, () => b.spike([0, -0.06, 0.08], [0, -0.12, 0.27], { radius: 0.035, paint: PALETTE.vermilion }));
}

function drawBow(b: MonsterBuilder): void {
  const [foot, top] = [BOW[0], BOW[BOW.length - 1]];
  if (b.detail === Far) b.tube([foot, BOW[2], top], { radius: [0, 0.06, 0], sides: 3, paint: BOW_LACQUER, open: true });
  b.upTo(Middle, () => {
    const paint = [BOW_LACQUER, PALETTE.bone, BOW_LACQUER];
    b.tube(BOW, {
      radius: [0.012, 0.03, 0.036, 0.032, 0.024, 0.01],
      sides: b.detail === Near ? 4 : 3,
      paint,
      open: true,
    });
    const string = { radius: 0.007, sides: 3, paint: PALETTE.bone, open: true };
    b.telling(Tell.Vanishes, () => b.tube([foot, top], string));
    b.telling(Tell.Appears, () => {
      b.tube([foot, NOCK, top], string);
      b.along(NOCK, [0, 0.5, 0], (length) => drawArrow(b, length));
    });
  });
}

function drawSide(b: MonsterBuilder, bones: SideBones): void {
  drawOniArm(b, bones, body, { skin: SKIN, upperGirth: 0.036, lowerGirth: 0.038 });
  drawOniLeg(b, bones, body, { skin: SKIN, thighPaint: shade(ROBE, 0.6), girth: 0.05 });
  b.upTo(Near, () =>
    b.onBone(bones.hand, () => b.blob({ at: [0, 0.05, 0], radius: 0.055, roughness: 0, paint: SKIN })),
  );
}

/** A stick-thin ghoul under a wide hat, with a bow taller than itself. */
export const ARCHER: MonsterLook = {
  ...ARCHER_MOVES,
  shadowRadius: 0.75,
  glintAt: [0, 1.62, 1.35],
  draw(b: MonsterBuilder): void {
    b.onBone(Bone.Hips, () => drawSkirt(b));
    b.onBone(Bone.Chest, () => {
      drawTrunk(b);
      drawRankFlags(b, { at: [0, 0.4, -0.2], turn: [-0.75, 0, 0], scale: 1.25 });
    });
    b.onBone(Bone.Head, () => b.place({ at: [0, 0.06, 0] }, () => drawHead(b)));
    b.mirror((side) => drawSide(b, bonesOfSide(side)));
    b.onBone(LEFT.hand, () => drawBow(b));
  },
};
