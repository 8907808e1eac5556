import { DOORWAY, type Masonry } from '#shared/world/dungeon-fittings.ts';
import { type Paint, PALETTE, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { drawPaperLantern, PAPER } from '#client/art/scenery/paper-lantern.ts';
import { drawClawBadge, drawRoots } from './curse-growth.ts';
import { drawCharm } from './ironwork.ts';
import type { LabBuilder } from './lab-builder.ts';
import { GLOWS, LAB } from './lab-palette.ts';
import type { RoomPlan } from './room-plan.ts';
import { ashlar, drawCourses, drawTimber, partsOf } from './stonework.ts';
import { drawUpperWall, WALL } from './walls.ts';

const HALF = DOORWAY.width / 2;
const JAMB = { width: 0.7, depth: 0.66, z: 0.12 } as const;
const ROOF = { half: 2.6, y: 5.05, run: 0.95, drop: 0.42, tiles: 11 } as const;
const WEATHERED = 0x5c4444;

function drawFrame(b: LabBuilder, doorway: Masonry, plan: RoomPlan, paint: Paint): void {
  const half = doorway.size.x / 2;
  b.place({ at: [0, 0, WALL.face] }, () => drawUpperWall(b, [-half, half], WALL.rail, doorway.size.y, plan.theme));
  b.mirror((side) => {
    const x = HALF + JAMB.width / 2;
    plan.claimPost(doorway, side * half);
    drawTimber(b, [x, 0, JAMB.z], [x, doorway.size.y, JAMB.z], JAMB.width, JAMB.depth, paint);
    b.block([x + 0.04, 0, JAMB.z], [JAMB.width + 0.12, 0.8, JAMB.depth + 0.12], LAB.lacquer, 0.05);
    b.block([x, 0.8, JAMB.z], [JAMB.width + 0.05, 0.14, JAMB.depth + 0.05], LAB.brass);
    // The groove in which the gate runs.
    b.block([HALF + 0.2, 0, -WALL.face], [0.36, DOORWAY.height, 0.12], LAB.lacquer);
  });
  b.block([0, DOORWAY.height, JAMB.z + 0.02], [DOORWAY.width + 2, 0.5, JAMB.depth + 0.1], paint, 0.04);
}

function drawHood(b: LabBuilder): void {
  const { half, y, run, drop, tiles } = ROOF;
  b.block([0, y - 0.32, WALL.face + run * 0.4], [half * 1.8, 0.24, run * 0.8], LAB.timber, 0.04);
  for (const [left, right] of partsOf([-half, half], (half * 2) / tiles)) {
    const x = (left + right) / 2;
    const lift = (x / half) ** 4 * 0.3;
    const slope: Point[] = [
      [x, y + drop + lift, WALL.face],
      [x, y + drop * 0.3 + lift, WALL.face + run / 2],
      [x, y + lift * 1.3, WALL.face + run],
    ];
    b.tube(slope, { radius: (right - left) * 0.62, sides: 5, paint: b.vary(PALETTE.tile) });
    b.blob({ at: [x, y + lift * 1.3, WALL.face + run + 0.03], radius: [0.12, 0.12, 0.05], paint: LAB.brass });
  }
}

function drawRope(b: LabBuilder, y: number, z: number): void {
  const sag = (x: number): number => y - 0.4 * (1 - (x / 1.9) ** 2);
  const path = [-1.9, -1.2, -0.4, 0.4, 1.2, 1.9].map((x): Point => [x, sag(x), z]);
  b.tube(path, { radius: [0.05, 0.1, 0.14, 0.14, 0.1, 0.05], sides: 5, paint: PALETTE.rope });
  for (const x of [-1.1, 0, 1.1]) drawCharm(b, [x, sag(x) - 0.05, z + 0.1], x * 0.05);
}

/** A lit gate with a tiled hood. The boss's is black, and the curse grows out of it. */
export function drawDoorway(b: LabBuilder, doorway: Masonry, plan: RoomPlan): void {
  const isBoss = plan.leadsToBoss(doorway);
  drawFrame(b, doorway, plan, isBoss ? LAB.lacquer : PALETTE.vermilion);
  drawHood(b);
  b.block([0, -0.1, 0], [DOORWAY.width, 0.115, doorway.size.z], shade(LAB.brass, 0.6));
  b.mirror(() => {
    const lantern: Point = [HALF + 0.75, 3.75, WALL.face + 0.7];
    drawPaperLantern(b, lantern, 1.25, isBoss ? GLOWS.curse : PAPER.amber, 0);
    b.beam([lantern[0], 4.4, lantern[2]], [lantern[0], ROOF.y, lantern[2]], { width: 0.04, paint: PALETTE.ink });
    b.light([HALF + 0.3, 3.2, WALL.face + 1.3], isBoss ? GLOWS.curse : GLOWS.fire, 5, 0.55);
    if (isBoss) b.place({ at: [HALF + 0.5, 0, WALL.face + 0.22], turn: [0, 0, -0.2] }, () => drawRoots(b, 6));
  });
  if (!isBoss) return;
  b.glowing(1.1, () =>
    b.outward([0, 6.3, WALL.face + 0.3], () =>
      b.turned(
        [
          [0, 1],
          [0, 0],
        ],
        12,
        0xff7848,
        true,
      ),
    ),
  );
  drawClawBadge(b, [0, 5.5, WALL.face + 0.32], 1.6);
}

/** Cold, roped off and bricked in haste, so that nobody takes it for a door. */
export function drawBrickedExit(b: LabBuilder, exit: Masonry, plan: RoomPlan): void {
  const bricks = { ...ashlar(b, LAB.brick), course: 0.3, length: 0.62, ragged: 0.1, bevel: 0.03 };
  drawFrame(b, exit, plan, WEATHERED);
  b.place({ at: [0, 0, WALL.face] }, () => drawCourses(b, [-HALF, HALF], [0, DOORWAY.height], bricks));
  drawRope(b, 3.7, WALL.face + 0.28);
  b.light([0, 2.5, 2], GLOWS.moon, 5, 0.4);
  for (let left = 0; left < 4; left++) {
    const at: Point = [b.random.range(-1.3, 1.3), 0.07, WALL.face + b.random.range(0.2, 0.7)];
    b.box({ at, turn: b.random.range(0, 3), size: [0.55, 0.16, 0.26], paint: b.vary(LAB.brick) });
    drawCharm(b, [left * 0.7 - 1.05, b.random.range(1.4, 2.4), WALL.face + 0.01], b.random.range(-0.3, 0.3));
  }
}

/** A portcullis, shut, in the middle of its doorway. */
export function drawGate(b: LabBuilder): void {
  const bar = shade(LAB.iron, 1.6);
  for (const [left, right] of partsOf([-HALF, HALF], 0.42)) {
    const x = (left + right) / 2;
    b.block([x, 0.35, 0], [0.14, DOORWAY.height - 0.35, 0.14], bar);
    b.spike([x, 0.4, 0], [x, 0, 0], { radius: 0.13, paint: LAB.brass });
  }
  for (const y of [0.7, 1.5, 2.9, 3.7]) b.block([0, y, 0], [DOORWAY.width, 0.18, 0.22], LAB.timber);
  b.around(2, () => {
    b.glowing(0.5, () =>
      b.outward([0, 2.3, 0.12], () =>
        b.turned(
          [
            [-0.1, 0.7],
            [0, 0.7],
            [0, 0.58, LAB.paper],
            [0, 0],
          ],
          8,
          LAB.brass,
        ),
      ),
    );
    drawClawBadge(b, [0, 1.82, 0.13], 0.95);
    b.light([0, 3, 1.5], GLOWS.fire, 6, 0.7);
  });
}
