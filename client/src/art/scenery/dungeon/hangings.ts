import { PALETTE, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { drawClawBadge } from './curse-growth.ts';
import { drawArrow } from './floor-marks.ts';
import { drawBookRow, drawCandle, drawFlaskRow, flat } from './glassware.ts';
import { drawBones, drawChain, drawCharm, drawFire, drawHoop, drawPipe, drawWheel } from './ironwork.ts';
import type { LabBuilder } from './lab-builder.ts';
import { GLOWS, LAB } from './lab-palette.ts';
import { drawSheet, partsOf } from './stonework.ts';
import type { Hanging, Theme } from './themes.ts';

/** Half the width that a hanging may take. */
const HALF = 1.35;

function drawCase(b: LabBuilder, low: number, high: number, fill: () => void): void {
  drawSheet(b, [-HALF, HALF], [low, high], 0.02, shade(LAB.timber, 0.6));
  b.mirror(() => b.block([HALF, low, 0.14], [0.12, high - low, 0.28], LAB.timber));
  b.block([0, high, 0.16], [HALF * 2 + 0.4, 0.12, 0.36], PALETTE.vermilion);
  for (const [y] of partsOf([low, high], 0.7)) {
    b.block([0, y, 0.15], [HALF * 2, 0.07, 0.3], b.vary(LAB.plank));
    b.place({ at: [0, y + 0.07, 0.15] }, fill);
  }
}

function drawDrawers(b: LabBuilder): void {
  for (const [left, right] of partsOf([-HALF + 0.08, HALF - 0.08], 0.5)) {
    const [x, out] = [(left + right) / 2, b.random.next() < 0.15 ? 0.16 : 0];
    b.block([x, 0.03, out / 2], [right - left - 0.05, 0.54, 0.24 + out], b.vary(0xa05838, 0.25));
    b.panel([x - 0.08, x + 0.08], [0.32, 0.5], 0.125 + out, LAB.paper);
    b.spike([x, 0.2, 0.12 + out], [x, 0.2, 0.2 + out], { radius: 0.06, paint: LAB.brass });
  }
}

/** A scroll that shows the claw, with the alchemist's notes. */
function drawChart(b: LabBuilder, { cloth }: Theme): void {
  drawSheet(b, [-0.95, 0.95], [1.2, 3.9], 0.04, cloth);
  b.glowing(0.15, () => drawSheet(b, [-0.8, 0.8], [1.45, 3.65], 0.05, LAB.paper));
  for (const y of [1.2, 3.9]) b.beam([-1.1, y, 0.07], [1.1, y, 0.07], { width: 0.09, paint: LAB.brass });
  drawClawBadge(b, [-0.15, 1.75, 0.06], 1.4);
  for (const x of [0.52, 0.67]) {
    for (let y = 3.45; y > 1.6 + x; y -= 0.16)
      b.panel([x - b.random.range(0.02, 0.05), x + 0.04], [y - b.random.range(0.04, 0.11), y], 0.06, PALETTE.ink);
  }
  b.panel([0.5, 0.7], [1.58, 1.78], 0.06, PALETTE.vermilion);
}

function drawWeapons(b: LabBuilder): void {
  for (const y of [0.6, 2.2]) b.block([0, y, 0.1], [HALF * 2, 0.14, 0.2], LAB.timber);
  for (const [left, right] of partsOf([-HALF, HALF], 0.54)) {
    b.place({ at: [(left + right) / 2, 0, 0.23], turn: [0, 0, b.random.range(-0.05, 0.05)] }, () => {
      const shaft = b.random.range(2.4, 3);
      b.turned(
        [
          [0, 0.04],
          [shaft - 0.2, 0.04, LAB.brass],
          [shaft, 0.08],
        ],
        4,
        PALETTE.vermilion,
      );
      const blade = flat(0, 0.06, 0.45, 0.14, 0.9, 0).map(([y, radius]) => ({
        y: shaft + y,
        radius,
        depth: 0.02,
        x: y * y * 0.2,
      }));
      b.loft(blade, { sides: 4, paint: 0xd0dcec });
    });
  }
}

function drawTargets(b: LabBuilder): void {
  for (const [x, y] of flat(-0.7, 1.7, 0.7, 2.7)) {
    b.outward([x, y, 0], () => {
      const rings = [
        [0.14, 0.7, PALETTE.bone],
        [0.15, 0.52, PALETTE.ink],
        [0.16, 0.4, PALETTE.bone],
      ] as const;
      b.turned([[0, 0.74], ...rings, [0.17, 0.2, PALETTE.vermilion], [0.18, 0]], 12, LAB.straw, true);
    });
    for (let arrow = 0; arrow < 2; arrow++) {
      const [aside, up] = [x + b.random.range(-0.4, 0.4), y + b.random.range(-0.4, 0.4)];
      drawArrow(b, [aside, up, 0.1], [aside + 0.1, up + 0.15, 0.75]);
    }
  }
}

function drawShackles(b: LabBuilder): void {
  b.mirror(() => {
    b.outward([0.9, 3.2, 0.06], () => drawHoop(b, 0.16, 0.05, LAB.iron, 6));
    drawChain(b, [0.9, 3.1, 0.1], [0.6, 1.8, 0.1]);
    b.outward([0.58, 1.68, 0.1], () => drawHoop(b, 0.13, 0.045, LAB.brass, 6));
  });
  b.place({ at: [0, 0, 0.5] }, () => drawBones(b));
}

/** Days counted in fives, and then the marks of a claw. */
function drawScratches(b: LabBuilder): void {
  for (let five = 0; five < 7; five++) {
    b.place(
      {
        at: [-1.1 + (five % 3) * 0.5, 2.1 - Math.floor(five / 3) * 0.45, 0.008],
        turn: [0, 0, b.random.range(-0.15, 0.15)],
      },
      () => {
        for (const x of [0, 0.08, 0.16, 0.24]) b.panel([x, x + 0.025], [0, 0.3], 0, PALETTE.bone);
        b.place({ turn: [0, 0, 0.6] }, () => b.panel([-0.03, 0.4], [0.02, 0.045], 0, PALETTE.bone));
      },
    );
  }
  for (const x of [0.3, 0.55, 0.8, 1.05]) {
    const gash = (width: number, z: number): [Point, Point, Point, Point] => [
      [x - 0.45, 1.1, z],
      [x + width, 2.1, z],
      [x + 0.15, 3.3 - Math.abs(x - 0.65), z],
      [x - width, 2.2, z],
    ];
    b.quad(...gash(0.09, 0.012), PALETTE.ink);
    b.glowing(1.2, () => b.quad(...gash(0.025, 0.018), GLOWS.curse));
  }
}

function drawValves(b: LabBuilder, { glow }: Theme): void {
  for (const [x, radius] of flat(-0.85, 0.17, 0.85, 0.12))
    drawPipe(
      b,
      [0.06, 1.5, 3, 4.6].map((y) => [x, y, 0.14]),
      radius,
    );
  for (const y of [1.1, 3.3])
    drawPipe(
      b,
      [-0.85, 0, 0.85].map((x) => [x, y, 0.14]),
      0.09,
    );
  b.outward([-0.85, 1.9, 0.36], () => drawWheel(b, 0.32, PALETTE.vermilion));
  b.outward([0.85, 2.4, 0.2], () =>
    b.turned(
      [
        [0, 0.26],
        [0.12, 0.26],
        [0.12, 0.2, PALETTE.bone],
        [0.12, 0],
      ],
      8,
      LAB.brass,
    ),
  );
  b.beam([0.85, 2.4, 0.33], [0.97, 2.53, 0.33], { width: 0.03, paint: PALETTE.ink });
  b.place({ at: [0, 0, 0.14] }, () => {
    b.glowing(1.2, () => b.turned(flat(1.4, 0.2, 3, 0.2), 6, glow, true));
    for (const y of [1.15, 2.1, 2.95]) b.turned(flat(y, 0.25, y + (y === 2.1 ? 0.08 : 0.3), 0.25), 6, LAB.brass);
  });
  b.light([0, 2.2, 0.8], glow, 4.5, 0.7, 1.2);
}

/** A barred opening, lit from far within. */
function drawGrating(b: LabBuilder, half: number, height: number, paint: number, glow: number): void {
  const [bright, dark] = [shade(paint, 0.55), shade(paint, 0.02)];
  b.glowing(glow, () => b.panel([-half, half], [0, height], 0.02, [bright, bright, dark, dark]));
  b.mirror(() => b.block([half + 0.1, 0, 0.08], [0.26, height, 0.24], LAB.iron, 0.04));
  b.block([0, height, 0.1], [half * 2 + 0.7, 0.32, 0.3], LAB.iron, 0.05);
  for (const [x] of partsOf([-half, half], 0.28).slice(1)) b.block([x, 0, 0.2], [0.06, height, 0.06], LAB.lacquer);
  b.block([0, height * 0.4, 0.2], [half * 2, 0.09, 0.09], LAB.lacquer);
}

function drawCell(b: LabBuilder, { glow }: Theme): void {
  drawGrating(b, 1.05, 2.9, glow, 0.8);
  b.place({ at: [b.random.range(-0.5, 0.5), b.random.range(1.7, 2.4), 0.03] }, () =>
    b.glowing(2, () => b.mirror(() => b.triangle([0.07, 0, 0], [0.2, 0.01, 0], [0.25, 0.1, 0], 0xffc030))),
  );
  drawCharm(b, [0.4, 3.15, 0.26], -0.1);
  b.light([0, 0.6, 0.9], glow, 4, 0.5);
}

function drawHearth(b: LabBuilder): void {
  drawGrating(b, 0.9, 1.7, GLOWS.fire, 2);
  b.place({ scale: [1.6, 1, 0.25], at: [0, 0, 0.08] }, () => drawFire(b, [0, 0, 0], 0.7, 2));
  b.light([0, 0.9, 1.6], GLOWS.fire, 5, 0.8);
  const hood = flat(2, 1.7, 3, 0.6, 4.6, 0.5).map(([y, radius]) => ({ y, radius, depth: 0.4 }));
  b.loft(hood, { sides: 4, paint: LAB.copper });
}

/** The face of an oni, over a ledge of candles. */
function drawMask(b: LabBuilder, { cloth }: Theme): void {
  b.outward([0, 2.8, 0], () =>
    b.turned(
      [
        [0, 0.95],
        [0.08, 0.9],
        [0.08, 0.8, cloth],
        [0.08, 0],
      ],
      8,
      LAB.brass,
    ),
  );
  b.blob({ at: [0, 2.75, 0.1], radius: [0.46, 0.58, 0.26], paint: PALETTE.bone, roughness: 0.04, detail: 1 });
  b.block([0, 2.4, 0.28], [0.46, 0.13, 0.1], PALETTE.ink);
  b.spike([0, 2.72, 0.3], [0, 2.66, 0.5], { radius: 0.11, paint: PALETTE.bone });
  b.mirror(() => {
    b.tube(
      [
        [0.25, 3.1, 0.15],
        [0.5, 3.4, 0.2],
        [0.46, 3.85, 0.22],
      ],
      { radius: [0.12, 0.09, 0], sides: 5, paint: LAB.brass },
    );
    b.beam([0.05, 2.9, 0.36], [0.4, 3.08, 0.27], { width: 0.09, paint: PALETTE.ink });
    b.glowing(1.6, () => b.triangle([0.08, 2.8, 0.37], [0.28, 2.8, 0.34], [0.34, 2.95, 0.32], GLOWS.curse));
    b.spike([0.17, 2.4, 0.34], [0.22, 2.66, 0.38], { radius: 0.05, paint: 0xffffff });
  });
  b.block([0, 1.25, 0.14], [1.9, 0.12, 0.3], LAB.timber);
  for (const x of [-0.75, -0.55, 0.1, 0.6, 0.78]) drawCandle(b, [x, 1.37, 0.18], b.random.range(0.12, 0.36));
  b.light([0, 1.8, 0.7], GLOWS.fire, 3, 0.5, 0.7);
}

function drawGears(b: LabBuilder): void {
  b.outward([-0.45, 1.7, 0.14], () => drawWheel(b, 0.85, LAB.brass, 12));
  b.outward([0.7, 3.05, 0.12], () => drawWheel(b, 0.6, LAB.copper, 9));
  b.outward([-0.45, 3.7, 0.1], () => drawWheel(b, 0.4, LAB.verdigris, 8));
  drawChain(b, [1.35, 0.4, 0.12], [1.35, 4.6, 0.12]);
}

/** Bales against the wall, under herbs hung up to dry. */
function drawSacks(b: LabBuilder): void {
  for (const [x, y] of flat(-0.85, 0, 0, 0, 0.85, 0, -0.4, 0.75, 0.45, 0.75)) {
    b.place({ at: [x, y, 0.05], scale: [1, 1, 0.7] }, () => {
      const cloth = b.vary(LAB.straw, 0.25);
      b.turned(
        [
          [0, 0.3],
          [0.2, 0.45],
          [0.38, 0.46, LAB.timber],
          [0.44, 0.46, cloth],
          [0.62, 0.42],
          [0.8, 0.25],
        ],
        7,
        cloth,
      );
    });
  }
  b.block([0, 3.3, 0.15], [HALF * 2, 0.08, 0.08], LAB.timber);
  for (const [x] of partsOf([-1.1, 1.5], 0.42)) {
    const paint = b.random.pick([0x5c8440, 0x9c4430, 0x8c74a4, 0xb0a04c]);
    b.place({ at: [x, 3.3, 0.18] }, () =>
      b.turned(flat(-b.random.range(0.7, 1.1), 0.04, -0.6, 0.17, 0, 0.02), 5, paint),
    );
  }
}

/** Each faces +Z from a wall at z = 0, and stays so close to it that it needs no solid. */
export const HANGINGS: Readonly<Record<Hanging, (b: LabBuilder, theme: Theme) => void>> = {
  bare: (b) => drawCharm(b, [b.random.range(-1, 1), b.random.range(2, 3), 0.01], b.random.range(-0.2, 0.2)),
  jars: (b, { glow }) => {
    drawCase(b, 1.1, 3.2, () => drawFlaskRow(b, HALF - 0.05, glow));
    b.light([0, 2, 0.9], glow, 3.6, 0.4);
  },
  books: (b) => drawCase(b, 0.1, 4.2, () => drawBookRow(b, HALF - 0.05, 0.24)),
  drawers: (b) => drawCase(b, 0.1, 2.9, () => drawDrawers(b)),
  chart: drawChart,
  weapons: drawWeapons,
  targets: drawTargets,
  shackles: drawShackles,
  scratches: drawScratches,
  valves: drawValves,
  hearth: drawHearth,
  cell: drawCell,
  mask: drawMask,
  gears: drawGears,
  sacks: drawSacks,
};
