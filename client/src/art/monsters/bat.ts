import { PALETTE, shade } from '#client/art/kit/palette.ts';
import { type Point, pointBetween } from '#client/art/kit/placement.ts';
import { Bone, bonesOfSide, type SideBones } from '#client/art/rig/biped.ts';
import { BAT_MOVES } from './bat-clips.ts';
import { Detail, type MonsterBuilder, Tell } from './monster-builder.ts';
import type { MonsterLook } from './monster-look.ts';
import { drawRankFlags } from './rank-flags.ts';

const { Near, Middle, Far } = Detail;
const { upperArm, forearm } = BAT_MOVES.body;
const FUR = 0x3a2650;
const MEMBRANE = 0xc03a6a;
const EYES = 0xffb020;
const WRIST: Point = [0, 0, 0];
/** In the hand's space. The last lies on the wrist's hinge, where it meets the inner membrane. */
const FINGERTIPS: readonly Point[] = [
  [0, 0.76, 0.02],
  [0, 0.5, 0.46],
  [0, 0, 0.66],
];
/** How far the membrane's edge is drawn in between two fingers. */
const SCALLOP = 0.26;

function drawWeb(b: MonsterBuilder, root: Point, from: Point, to: Point): void {
  const edge = pointBetween(pointBetween(from, to, 0.5), root, SCALLOP);
  const dark = shade(MEMBRANE, 0.4);
  b.glowing(0.3, () =>
    b.twoSided(() => {
      b.triangle(root, from, edge, [dark, MEMBRANE, MEMBRANE]);
      b.triangle(root, edge, to, [dark, shade(MEMBRANE, 0.75), shade(MEMBRANE, 0.75)]);
    }),
  );
}

function drawWing(b: MonsterBuilder, bones: SideBones): void {
  b.onBone(bones.forearm, () =>
    b.place({ at: [0, forearm, 0] }, () => {
      const [shoulder, hip]: Point[] = [
        [0, -forearm - upperArm, 0],
        [0, -forearm - upperArm, 0.4],
      ];
      drawWeb(b, WRIST, FINGERTIPS[2], hip);
      b.twoSided(() => b.triangle(WRIST, hip, shoulder, shade(MEMBRANE, 0.45)));
      b.armoured((lacquer) => b.spike(WRIST, shoulder, { radius: 0.06, sides: 3, paint: lacquer(1) }));
    }),
  );
  b.onBone(bones.hand, () => {
    drawWeb(b, WRIST, FINGERTIPS[0], FINGERTIPS[1]);
    drawWeb(b, WRIST, FINGERTIPS[1], FINGERTIPS[2]);
    b.upTo(Middle, () => {
      for (const tip of FINGERTIPS) b.spike(WRIST, tip, { radius: 0.028, sides: 3, paint: FUR });
      b.spike(WRIST, [0, 0.03, -0.2], { radius: 0.035, sides: 3, paint: PALETTE.bone });
    });
  });
}

function drawTrunk(b: MonsterBuilder): void {
  const trunk = [
    { y: -0.3, radius: 0 },
    { y: -0.14, radius: 0.12, upTo: Middle },
    { y: 0.1, radius: 0.18 },
    { y: 0.28, radius: 0.07 },
  ];
  b.form(trunk, [6, 5, 3], FUR);
  const girdle = [
    { y: -0.1, radius: 0.15 },
    { y: 0.1, radius: 0.2 },
  ];
  b.armoured((lacquer) => b.form(girdle, [6, 5, 3], lacquer(0.9)));
}

function drawTail(b: MonsterBuilder): void {
  const tail: Point[] = [
    [0, -0.2, 0],
    [0, -0.5, -0.14],
    [0.08, -0.72, -0.05],
  ];
  b.tube(tail, { radius: [0.05, 0.025, 0], sides: 3, paint: FUR, open: true });
  b.mirror(() => b.spike([0.08, -0.16, 0.03], [0.16, -0.45, 0.1], { radius: 0.04, sides: 3, paint: FUR }));
}

function drawHead(b: MonsterBuilder): void {
  const skull = [
    { y: -0.13, radius: 0, z: 0.08 },
    { y: -0.05, radius: 0.15, z: 0.02, upTo: Near },
    { y: 0.04, radius: 0.165, depth: 0.15 },
    { y: 0.15, radius: 0 },
  ];
  b.form(skull, [6, 6, 4], FUR);
  b.mirror(() => {
    b.spike([0.08, 0.05, -0.02], [0.2, 0.4, -0.04], { radius: 0.085, sides: 3, paint: FUR });
    b.glowing(b.detail === Far ? 3 : 2.4, () =>
      b.triangle([0.02, -0.01, 0.165], [0.11, 0, 0.14], [0.125, 0.07, 0.125], EYES),
    );
    b.upTo(Middle, () =>
      b.telling(Tell.Heats, () =>
        b.spike([0.045, -0.06, 0.14], [0.04, -0.2, 0.15], { radius: 0.024, sides: 3, paint: PALETTE.bone }),
      ),
    );
  });
}

/** A small dark body between great scalloped wings. */
export const BAT: MonsterLook = {
  ...BAT_MOVES,
  shadowRadius: 0,
  glintAt: [0, 1.2, 0],
  draw(b: MonsterBuilder): void {
    b.upTo(Middle, () => b.onBone(Bone.Hips, () => drawTail(b)));
    b.onBone(Bone.Chest, () => {
      drawTrunk(b);
      // Its flags hang as a tail, clear of the wings.
      drawRankFlags(b, { at: [0, -0.05, -0.08], turn: [0.35, 0, Math.PI], scale: 0.85 });
    });
    b.onBone(Bone.Head, () => drawHead(b));
    b.mirror((side) => drawWing(b, bonesOfSide(side)));
  },
};
