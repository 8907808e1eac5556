import { TAU } from '#shared/core/math.ts';
import { PALETTE, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { Bone, bonesOfSide, type SideBones } from '#client/art/rig/biped.ts';
import { BRUTE_MOVES } from './brute-clips.ts';
import { Detail, type MonsterBuilder, Tell } from './monster-builder.ts';
import type { MonsterLook } from './monster-look.ts';
import { drawOniHead } from './oni-head.ts';
import { drawOniArm, drawOniLeg } from './oni-limbs.ts';
import { drawRankFlags } from './rank-flags.ts';

const { Near, Middle } = Detail;
const SKIN = 0x4a90b8;
const BELLY = 0x8dbbd0;
const BREECHES = 0x33263a;
const CRIMSON = 0xb02a25;
const FOREARM_GIRTH = 0.39;
const PAULDRON_SPIKES: readonly (readonly [base: Point, tip: Point])[] = [
  [
    [0, 0.2, 0],
    [0, 0.9, 0],
  ],
  [
    [0.26, 0.15, 0.2],
    [0.46, 0.66, 0.36],
  ],
  [
    [-0.12, 0.15, 0.3],
    [-0.2, 0.66, 0.54],
  ],
  [
    [0.08, 0.15, -0.3],
    [0.14, 0.62, -0.54],
  ],
];

const BODY = BRUTE_MOVES.body;

function drawTrunk(b: MonsterBuilder): void {
  b.form(
    [
      { y: -0.1, radius: 0.5, depth: 0.44 },
      { y: 0.3, radius: 0.64, depth: 0.6, z: 0.12, upTo: Middle },
      { y: 0.7, radius: 0.72, depth: 0.56, z: 0.05, upTo: Near },
      { y: 1.15, radius: 1, depth: 0.68, z: -0.05 },
      { y: 1.55, radius: 0.85, depth: 0.6, z: -0.15 },
      { y: 1.78, radius: 0.35, depth: 0.3, z: -0.15, upTo: Near },
      { y: 1.82, radius: 0, z: -0.15 },
    ],
    [9, 7, 6],
    SKIN,
  );
  const muscle = { detail: b.detail === Near ? 1 : 0, roughness: 0 } as const;
  b.blob({ at: [0, 0.35, 0.42], radius: [0.5, 0.46, 0.38], paint: BELLY, ...muscle });
  b.upTo(Middle, () => {
    b.mirror(() => b.blob({ at: [0.36, 1, 0.42], radius: [0.42, 0.3, 0.26], paint: shade(SKIN, 1.25), ...muscle }));
    for (const y of [0.6, 0.95, 1.3]) {
      b.spike([0, y, -0.36 - y * 0.2], [0, y + 0.2, -0.62 - y * 0.36], { radius: 0.13, paint: PALETTE.bone });
    }
  });
}

function drawBeads(b: MonsterBuilder): void {
  const beads = 11;
  for (let bead = 0; bead < beads; bead++) {
    const angle = (bead / (beads - 1) - 0.5) * 3.8;
    const at: Point = [Math.sin(angle) * 0.52, 1.38 - Math.cos(angle) * 0.48, 0.47 + Math.cos(angle) * 0.22];
    const rings = [
      { y: -0.11, radius: 0 },
      { y: -0.045, radius: 0.1 },
      { y: 0.045, radius: 0.1, upTo: Near },
      { y: 0.11, radius: 0 },
    ];
    b.place({ at }, () => b.form(rings, [5, 3, 3], CRIMSON));
  }
}

function drawPauldron(b: MonsterBuilder): void {
  const sides = [7, 6, 5] as const;
  b.form(
    [
      { y: -0.1, radius: 0.58 },
      { y: -0.02, radius: 0.57 },
    ],
    sides,
    PALETTE.gold,
  );
  const dome = [
    { y: -0.02, radius: 0.57 },
    { y: 0.24, radius: 0.44 },
    { y: 0.42, radius: 0 },
  ];
  b.armoured((lacquer) => b.form(dome, sides, lacquer(0.5)));
  for (const [base, tip] of PAULDRON_SPIKES.slice(0, [4, 3, 2][b.detail])) {
    b.spike(base, tip, { radius: 0.12, sides: b.detail === Near ? 5 : 3, paint: PALETTE.bone });
  }
}

function drawWaist(b: MonsterBuilder): void {
  b.form(
    [
      { y: -0.43, radius: 0.72, depth: 0.6 },
      { y: -0.1, radius: 0.62, depth: 0.54, paint: PALETTE.bone },
      { y: 0, radius: 0.71, depth: 0.64, z: 0.03, upTo: Middle },
      { y: 0.12, radius: 0.56, depth: 0.52, z: 0.03 },
    ],
    [9, 7, 5],
    BREECHES,
  );
  b.box({ at: [0, -0.43, 0.66], turn: [-0.12, 0, 0], size: [0.46, 0.7, 0.05], paint: CRIMSON });
}

function drawFist(b: MonsterBuilder): void {
  b.form(
    [
      { y: -0.14, radius: 0.26, upTo: Near },
      { y: 0, radius: 0.42, depth: 0.36 },
      { y: 0.32, radius: 0.39, depth: 0.33 },
      { y: 0.42, radius: 0 },
    ],
    [6, 6, 4],
    SKIN,
  );
  for (let finger = 0; finger < (b.detail === Detail.Far ? 0 : 4); finger++) {
    const at: Point = [(finger - 1.5) * 0.18, 0.24, -0.24];
    b.box({
      at,
      turn: [0.12, 0, 0],
      size: [0.165, 0.45, 0.27],
      bevel: b.detail === Near ? 0.04 : 0,
      paint: shade(SKIN, 1.2),
    });
  }
}

function drawSide(b: MonsterBuilder, bones: SideBones): void {
  drawOniArm(b, bones, BODY, { skin: SKIN, upperGirth: 0.28, lowerGirth: FOREARM_GIRTH });
  drawOniLeg(b, bones, BODY, { skin: SKIN, thighPaint: BREECHES, girth: 0.25 });
  b.onBone(bones.hand, () => b.telling(Tell.Heats, () => drawFist(b)));
  b.onBone(Bone.Chest, () => b.place({ at: [1, 1.42, -0.05], turn: [0, 0, -0.5] }, () => drawPauldron(b)));
  const studs = [6, 4, 0][b.detail];
  for (let stud = 0; stud < studs; stud++) {
    b.onBone(bones.forearm, () =>
      b.place({ at: [0, BODY.forearm * 0.66, 0], turn: (stud / studs) * TAU }, () =>
        b.spike([0, 0, FOREARM_GIRTH * 0.8], [0, -0.04, FOREARM_GIRTH * 1.6], {
          radius: 0.09,
          sides: 3,
          paint: PALETTE.bone,
        }),
      ),
    );
  }
}

/** A blue oni as wide as it is tall, with a small sunken head and fists like anvils. */
export const BRUTE: MonsterLook = {
  ...BRUTE_MOVES,
  shadowRadius: 2.1,
  glintAt: [0, 3.3, 0.7],
  draw(b: MonsterBuilder): void {
    b.onBone(Bone.Hips, () => drawWaist(b));
    b.onBone(Bone.Chest, () => {
      drawTrunk(b);
      drawRankFlags(b, { at: [0, 1, -0.72], turn: [-0.45, 0, 0], scale: 2.1 });
      b.upTo(Middle, () => drawBeads(b));
    });
    b.onBone(Bone.Head, () =>
      b.place({ at: [0, 0.03, 0.16], scale: 1.65 }, () =>
        drawOniHead(b, { skin: SKIN, hair: 0xefe8da, eyes: 0xffb020, hornLength: 0.7 }),
      ),
    );
    b.mirror((side) => drawSide(b, bonesOfSide(side)));
  },
};
