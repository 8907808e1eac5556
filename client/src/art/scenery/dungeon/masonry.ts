import type { Masonry, MasonryKind } from '#shared/world/dungeon-fittings.ts';
import { PALETTE, shade } from '#client/art/kit/palette.ts';
import { SIGNALS } from '#client/art/scenery/signals.ts';
import { drawBeam, drawCeiling } from './ceilings.ts';
import { drawRoots } from './curse-growth.ts';
import { drawBrickedExit, drawDoorway } from './doorways.ts';
import { drawSigil } from './floor-marks.ts';
import { drawCandle, flat } from './glassware.ts';
import { drawCharm, drawWheel } from './ironwork.ts';
import type { LabBuilder } from './lab-builder.ts';
import { GLOWS, LAB } from './lab-palette.ts';
import type { RoomPlan } from './room-plan.ts';
import { ashlar, drawCourses, drawPaving, drawSheet, drawTimber, partsOf } from './stonework.ts';
import { drawWall } from './walls.ts';

const STEP_RISE = 0.25;
const STEPS_A_CANDLE = 5;
const RUNNER_HALF = 1.2;
/** A pillar this wide is built of stone, and a thinner one is one timber. */
const STONE_PILLAR = 2;

function drawFloor(b: LabBuilder, { size }: Masonry, { theme }: RoomPlan): void {
  b.place({ at: [0, size.y, 0] }, () => drawPaving(b, size.x, size.z, theme));
}

function drawDais(b: LabBuilder, dais: Masonry, plan: RoomPlan): void {
  const { size } = dais;
  drawFloor(b, dais, plan);
  b.aroundRectangle(size.x / 2, size.z / 2, (half, out, side) => {
    // Its ends are against walls.
    if (side % 2 === 1) return;
    b.place({ at: [0, 0, out] }, () => drawCourses(b, [-half, half], [0, size.y - 0.1], ashlar(b, plan.theme.stone)));
    drawTimber(b, [-half, size.y - 0.09, out - 0.1], [half, size.y - 0.09, out - 0.1], 0.2, 0.26, LAB.brass);
  });
}

/** Each tread crosses the slope of the solid at its middle. */
function drawStairs(b: LabBuilder, { size }: Masonry, { theme }: RoomPlan): void {
  const steps = partsOf([0, size.y], STEP_RISE);
  const run = size.z / steps.length;
  for (const [index, [low, high]] of steps.entries()) {
    const [y, z, rise] = [(low + high) / 2, size.z / 2 - (index + 0.5) * run, high - low];
    for (const [left, right] of partsOf([-size.x / 2, size.x / 2], 1.4 + (index % 2) * 0.4))
      b.block([(left + right) / 2, y - rise, z], [right - left - 0.02, rise, run + 0.04], b.vary(theme.floor[0]), 0.03);
    b.block([0, y - rise, z + 0.015], [RUNNER_HALF * 2, rise + 0.015, run + 0.04], b.vary(theme.cloth, 0.08));
    b.block([0, y, z + run / 2], [RUNNER_HALF * 2 + 0.16, 0.03, 0.07], LAB.brass);
    if (index % STEPS_A_CANDLE !== 2) continue;
    b.mirror(() => {
      for (const [aside, height] of flat(0.35, 0.4, 0.55, 0.22)) drawCandle(b, [size.x / 2 - aside, y, z], height);
      b.light([size.x / 2 - 0.5, y + 0.55, z], GLOWS.fire, 3.6, 0.55, 0.6);
    });
  }
}

function drawRailing(b: LabBuilder, { size }: Masonry): void {
  for (const y of [size.y * 0.45, size.y - 0.07]) b.block([0, y - 0.06, 0], [size.x, 0.13, 0.14], PALETTE.vermilion);
  for (const x of [-size.x / 2, ...partsOf([-size.x / 2, size.x / 2], 1).map(([, right]) => right)]) {
    b.place({ at: [x, 0, 0] }, () =>
      b.turned(
        [
          [0, 0.12],
          [size.y, 0.12, LAB.brass],
          [size.y + 0.12, 0.15],
          [size.y + 0.32, 0],
        ],
        6,
        PALETTE.vermilion,
      ),
    );
  }
}

/** Its cyan studs say that it takes a crystal. */
function drawPillar(b: LabBuilder, { size }: Masonry, { theme, blight }: RoomPlan): void {
  const half = size.x / 2;
  const corner = half * Math.SQRT2;
  const isStone = size.x >= STONE_PILLAR;
  b.turned(flat(0, corner + 0.22, 0.45, corner + 0.22, 0.7, corner), 4, shade(theme.stone, 0.7), true);
  b.turned(flat(size.y - 1.3, corner, size.y - 0.9, corner + 0.3, size.y - 0.6, corner + 0.3), 4, LAB.brass, true);
  b.turned(flat(size.y - 0.6, corner + 0.2, size.y, corner + 1), 4, LAB.timber, true);
  b.around(4, () =>
    b.place({ at: [0, 0, half] }, () => {
      const stoneTo = isStone ? size.y : 2;
      drawCourses(b, [-half, half], [0.6, stoneTo], { ...ashlar(b, theme.stone), course: half * 1.1, length: size.x });
      if (!isStone) drawSheet(b, [-half, half], [stoneTo, size.y], -0.03, theme.post);
      drawTimber(
        b,
        [half - 0.06, 0.6, -0.06],
        [half - 0.06, size.y, -0.06],
        0.2,
        0.2,
        isStone ? theme.post : LAB.lacquer,
      );
      for (let y = 2; y < size.y - 2; y += size.x * 2) {
        b.block([0, y, 0], [size.x + 0.1, 0.36, 0.12], 0x283458);
        b.glowing(0.9, () => b.spike([0, y + 0.18, 0.05], [0, y + 0.18, 0.16], { radius: 0.14, paint: SIGNALS.hold }));
      }
      if (b.random.next() < blight) b.place({ scale: [0.5, 1, 1] }, () => drawRoots(b, size.x * 2.6));
      else drawCharm(b, [b.random.range(-0.3, 0.3), 1.9, 0.01], b.random.range(-0.15, 0.15));
    }),
  );
}

/** An iron tower with a rack up each face, and a deck on top. */
function drawPiston(b: LabBuilder, { size }: Masonry, { theme }: RoomPlan): void {
  const half = size.x / 2;
  const plates = { ...ashlar(b, shade(LAB.iron, 1.7)), course: 1.4, length: 2, ragged: 0 };
  b.place({ at: [0, size.y, 0] }, () => {
    drawPaving(b, size.x, size.z, { ...theme, paving: 'planks', floor: [LAB.plank, LAB.timber] });
    drawSigil(b, half * 0.75, theme.glow);
  });
  b.around(4, () =>
    b.place({ at: [0, 0, half] }, () => {
      drawCourses(b, [-half, half], [0, size.y - 0.3], plates);
      for (const [index, [left, right]] of partsOf([-half, half - 0.3], 0.5).entries()) {
        const paint = index % 2 === 0 ? LAB.brass : LAB.lacquer;
        b.block([(left + right) / 2, size.y - 0.35, -0.14], [right - left, 0.37, 0.3], paint);
      }
      b.mirror(() => {
        for (const [y] of partsOf([0, size.y - 0.4], 0.4)) b.block([half - 0.6, y, 0], [0.5, 0.2, 0.12], LAB.copper);
        b.glowing(1.2, () => b.panel([1.5, 1.62], [0, size.y - 0.6], 0.01, theme.glow));
      });
      b.outward([0, size.y - 2, 0], () => b.place({ scale: [1, 0.4, 1] }, () => drawWheel(b, 1, LAB.brass, 12)));
      b.light([0, size.y - 2, 1.5], GLOWS.fire, 7, 0.6);
    }),
  );
}

/** Each is drawn about the middle of its base, to its own size. */
export const MASONRY_MODELS: Readonly<Record<MasonryKind, (b: LabBuilder, part: Masonry, plan: RoomPlan) => void>> = {
  floor: drawFloor,
  ceiling: drawCeiling,
  wall: drawWall,
  doorway: drawDoorway,
  brickedExit: drawBrickedExit,
  stairs: drawStairs,
  dais: drawDais,
  railing: drawRailing,
  pillar: (b, part, plan) => b.inLayer('furniture', () => drawPillar(b, part, plan)),
  beam: drawBeam,
  piston: drawPiston,
};
