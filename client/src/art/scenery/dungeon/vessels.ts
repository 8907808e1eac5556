import { TAU } from '#shared/core/math.ts';
import { PALETTE, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { drawSeveredClaw } from './curse-growth.ts';
import { drawBrew, drawCandle, drawFlask, drawGlass, flat } from './glassware.ts';
import { drawCharm, drawFire, drawHoop, drawPipe, drawWheel } from './ironwork.ts';
import type { LabBuilder } from './lab-builder.ts';
import { GLOWS, LAB } from './lab-palette.ts';
import { ashlar, drawCourses } from './stonework.ts';
import type { Theme } from './themes.ts';

const TANK = { radius: 0.86, low: 0.7, high: 3 } as const;
const SPECIMEN = 0x1c3038;

/** An oni that is not yet finished, with its knees drawn up. */
function drawUnborn(b: LabBuilder): void {
  b.blob({ at: [0, 0.75, 0], radius: [0.3, 0.42, 0.25], paint: SPECIMEN, turn: [0.3, 0, 0] });
  b.blob({ at: [0, 1.3, 0.16], radius: 0.27, paint: SPECIMEN });
  b.mirror(() => {
    const limb = (...path: Point[]): void => b.tube(path, { radius: [0.13, 0.1, 0.05], sides: 5, paint: SPECIMEN });
    limb([0.15, 0.45, 0], [0.26, 0.55, 0.45], [0.15, 0, 0.2]);
    limb([0.28, 1, 0.05], [0.52, 0.65, 0.1], [0.5, 0.3, 0.3]);
    b.spike([0.13, 1.45, 0.18], [0.3, 1.85, 0.25], { radius: 0.08, paint: PALETTE.bone });
    b.glowing(2, () => b.box({ at: [0.1, 1.3, 0.39], size: [0.1, 0.04, 0.04], turn: [0, 0, 0.4], paint: 0xffd040 }));
  });
}

/** `headroom` is how far its pipe may rise. */
export function drawVat(b: LabBuilder, { glow }: Theme, headroom: number): void {
  const { radius, low, high } = TANK;
  b.turned([...flat(0, 1.2, 0.2, 1.2, 0.3, 1.05), [0.52, 1.05, LAB.brass], ...flat(0.56, 1.1, low, 1.02)], 8, LAB.iron);
  b.turned([[high, 1.02], [high + 0.16, 1.1, LAB.copper], ...flat(high + 0.42, 0.8, high + 0.6, 0.3)], 8, LAB.brass);
  b.inLayer('shell', () => drawBrew(b, radius - 0.06, [low, high], glow));
  b.glowing(1, () => b.turned(flat(low, radius, low + 0.01, 0), 10, glow, true));
  drawGlass(b, flat(low, radius, high, radius), 10, shade(glow, 0.14));
  b.around(4, () => {
    b.beam([0.72, 0.2, 0.72], [0.68, high + 0.2, 0.68], { width: 0.12, paint: LAB.iron });
    b.light([0, 1.3, 1.3], glow, 4.6, 0.3);
  });
  b.light([0, 1.9, 0], glow, 5, 0.45, 1.3);
  b.plume({ at: [0, low, 0], paint: glow, radius: 0.7, rise: high - low });
  b.outward([0, 0.4, 1.06], () => drawWheel(b, 0.17, PALETTE.vermilion));
  drawCharm(b, [0.2, high + 0.1, 1.03], 0.08);
  drawPipe(
    b,
    [3.5, (3.5 + headroom) / 2, headroom].map((y) => [0, y, 0]),
    0.16,
  );
  const isClaw = b.random.next() < 0.35;
  b.place({ at: [0, low + 0.25, 0], turn: b.random.range(-0.7, 0.7), scale: isClaw ? 1.6 : 1 }, () =>
    b.swaying(0.03, () => (isClaw ? drawSeveredClaw(b) : drawUnborn(b))),
  );
}

export function drawClawJar(b: LabBuilder): void {
  const plinth = [...flat(0, 0.85, 0.18, 0.85, 0.28, 0.66, 0.85, 0.62), [0.92, 0.8, LAB.brass], [1.02, 0.8]] as const;
  b.turned(plinth, 4, 0x4c4060);
  b.around(4, () => {
    drawCharm(b, [0, 0.86, 0.48], b.random.range(-0.1, 0.1));
    drawCandle(b, [0.5, 1.02, 0.5], b.random.range(0.1, 0.25));
    b.light([0, 1.4, 1], GLOWS.curse, 4.5, 0.25);
  });
  b.inLayer('shell', () => drawBrew(b, 0.45, [1.02, 2.05], 0xffb890));
  drawGlass(b, flat(1.02, 0.5, 2.05, 0.5, 2.25, 0.36, 2.33, 0.1), 10, 0x503840);
  b.turned(flat(2.3, 0.16, 2.38, 0.06, 2.46, 0.1, 2.6, 0), 6, LAB.brass);
  b.place({ at: [0, 2.05, 0] }, () => drawHoop(b, 0.5, 0.035, LAB.brass));
  b.place({ at: [0, 1.04, 0], scale: 0.98 }, () => drawSeveredClaw(b));
  b.light([0, 1.6, 0], GLOWS.curse, 4, 0.4, 0.9);
  b.plume({ at: [0, 1.1, 0], paint: GLOWS.curse, radius: 0.6, rise: 2.4 });
}

export function drawStill(b: LabBuilder, { glow }: Theme): void {
  b.around(4, () => b.beam([0.62, 0, 0.62], [0.45, 0.8, 0.45], { width: 0.16, paint: LAB.iron }));
  b.turned(flat(0, 0.6, 0.12, 0.55), 8, LAB.iron);
  drawFire(b, [0, 0.1, 0], 0.4, 5);
  const belly = [...flat(0.55, 0.4, 0.8, 0.76), [1.1, 0.84, LAB.brass], [1.22, 0.84, LAB.copper]] as const;
  b.turned([...belly, ...flat(1.55, 0.66, 1.8, 0.26, 1.95, 0.24, 2.15, 0.42, 2.4, 0.3, 2.6, 0.08)], 10, LAB.copper);
  b.outward([0, 1.16, 0.74], () => {
    drawHoop(b, 0.22, 0.07, LAB.brass, 8);
    b.glowing(1.4, () => b.turned(flat(0, 0.22, 0.12, 0), 8, glow, true));
  });
  const coil = Array.from({ length: 26 }, (_, at): Point => {
    const angle = (at / 6) * TAU;
    return [0.72 + Math.cos(angle) * 0.2, 2.3 - at * 0.068, 0.62 + Math.sin(angle) * 0.2];
  });
  b.tube([[0, 2.55, 0], [0.4, 2.7, 0.3], ...coil], { radius: 0.05, sides: 4, paint: LAB.verdigris });
  drawFlask(b, [0.78, 0, 0.8], 1.3, glow);
  b.plume({ at: [0, 2.6, 0], paint: glow, radius: 0.25, rise: 1.6 });
}

/** Its mouth is an oni's. */
export function drawFurnace(b: LabBuilder, _theme: Theme, headroom: number): void {
  const bricks = { ...ashlar(b, LAB.brick), course: 0.33, length: 0.65, bevel: 0.03 };
  b.aroundRectangle(1.3, 1.1, (half, out, side) =>
    b.place({ at: [0, 0, out] }, () => {
      if (side > 0) return drawCourses(b, [-half, half], [0, 2.6], bricks);
      drawCourses(b, [-half, half], [1.6, 2.6], bricks);
      b.mirror(() => drawCourses(b, [0.75, half], [0, 1.6], bricks));
    }),
  );
  b.block([0, 0, 0.1], [2.7, 0.35, 2.3], LAB.iron, 0.06);
  b.glowing(1.5, () => {
    b.panel([-1.2, 1.2], [0.3, 1.7], 0.3, [0xffb030, 0xffb030, 0x901808, 0x901808]);
    b.mirror(() => b.triangle([0.22, 1.92, 1.13], [0.75, 2, 1.13], [0.9, 2.32, 1.13], 0xffc030));
  });
  b.mirror(() => {
    b.beam([0.8, 0.3, 1.1], [0.8, 1.7, 1.1], { width: 0.18, paint: LAB.iron });
    b.beam([0.12, 2, 1.14], [1, 2.45, 1.14], { width: 0.13, paint: LAB.iron });
    for (const x of [0.14, 0.38, 0.62]) {
      b.spike([x, 1.6, 1.1], [x, 1.35 - x * 0.4, 1.12], { radius: 0.12, paint: LAB.brass });
      b.spike([x, 0.35, 1.1], [x, 0.55 + x * 0.3, 1.12], { radius: 0.09, paint: LAB.iron });
    }
    b.spike([0.9, 2.8, 0.8], [1.35, 3.8, 1], { radius: 0.2, sides: 5, paint: LAB.brass });
  });
  b.block([0, 1.55, 1.1], [1.8, 0.2, 0.2], LAB.iron);
  const hood = flat(2.6, 1.95, 2.8, 1.95, 3.4, 1.1, 3.6, 0.6).map(([y, radius]) => ({
    y,
    radius,
    depth: radius * 0.86,
  }));
  b.loft(hood, { sides: 4, paint: LAB.iron });
  drawPipe(
    b,
    [3.5, (3.5 + headroom) / 2, headroom].map((y) => [0, y, 0]),
    0.42,
  );
  drawFire(b, [0, 0.35, 0.7], 0.6, 3);
  b.light([0, 1, 2.8], GLOWS.fire, 6.5, 0.9);
}
