import { TAU } from '#shared/core/math.ts';
import { type Paint, PALETTE, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { drawClawBadge } from './curse-growth.ts';
import { flat } from './glassware.ts';
import { drawBones } from './ironwork.ts';
import type { LabBuilder } from './lab-builder.ts';
import { GLOWS, LAB } from './lab-palette.ts';
import { drawSheet } from './stonework.ts';
import type { Litter, Theme } from './themes.ts';

/** Clear of the paving, and below whatever the game paints on the floor. */
const LIFT = 0.012;
const CARPET_BANDS = [0, 0.25, 0.4];

function drawStroke(
  b: LabBuilder,
  [left, right]: readonly number[],
  [near, far]: readonly number[],
  paint: Paint,
): void {
  b.quad([left, LIFT, far], [right, LIFT, far], [right, LIFT, near], [left, LIFT, near], paint, 1);
}

/** An alchemist's circle: the five phases in a star, within the eight trigrams. */
export function drawSigil(b: LabBuilder, radius: number, paint: Paint, glow = 0.9): void {
  const line = 0.025 + radius * 0.004;
  const ring = (at: number, sides = 40): void => b.turned(flat(LIFT, at + line, LIFT, at - line), sides, paint, true);
  const star = radius * 0.7;
  b.inLayer('shell', () =>
    b.glowing(glow, () => {
      for (const share of [1, 0.95, 0.7, 0.2]) ring(radius * share);
      b.around(5, () => {
        const [half, out] = [star * Math.sin(TAU / 5), star * Math.cos(TAU / 5)];
        drawStroke(b, [-half, half], [out - line, out + line], paint);
        b.place({ at: [0, 0, -star * 0.62] }, () => ring(radius * 0.08, 12));
      });
      b.around(8, (trigram) => {
        for (const bar of [0, 1, 2]) {
          const span = [0.76, 0.785].map((share) => radius * (share + bar * 0.052));
          const gap = ((trigram >> bar) & 1) * radius * 0.025;
          b.mirror(() => drawStroke(b, [gap, radius * 0.13], span, paint));
        }
      });
    }),
  );
  b.light([0, 1, 0], paint, radius * 1.6, 0.4 * glow);
  b.plume({ at: [0, 0, 0], paint, radius: radius * 0.9, rise: 2.5 });
}

/** Bordered, and woven with the claw. */
export function drawCarpet(b: LabBuilder, halfWidth: number, halfLength: number, { cloth }: Theme): void {
  b.place({ turn: [-Math.PI / 2, 0, 0] }, () => {
    for (const [layer, inset] of CARPET_BANDS.entries()) {
      const [x, y] = [halfWidth - inset, halfLength - inset];
      drawSheet(b, [-x, x], [-y, y], LIFT + layer * 0.005, layer % 2 === 0 ? cloth : LAB.straw);
    }
    for (const turn of [0, Math.PI]) {
      b.place({ turn: [0, 0, turn] }, () => {
        b.outward([0, halfLength / 2, 0.03], () => b.turned(flat(0, 1.3, 0, 0), 8, LAB.paper, true));
        drawClawBadge(b, [0, halfLength / 2 - 1, 0.03], 2);
      });
    }
  });
}

/** A grating over whatever the room brews. */
function drawDrain(b: LabBuilder, { glow }: Theme): void {
  b.glowing(1, () => b.turned(flat(LIFT, 0.6, LIFT, 0), 8, shade(glow, 0.7), true));
  b.turned(flat(0, 0.8, 0.04, 0.76, 0.04, 0.6, 0, 0.56), 8, LAB.iron, true);
  for (const x of [-0.4, -0.2, 0, 0.2, 0.4]) b.block([x, 0, 0], [0.09, 0.035, 1.25 - x * x * 1.5], LAB.lacquer);
  b.light([0, 0.7, 0], glow, 3.2, 0.5);
  b.plume({ at: [0, 0, 0], paint: glow, radius: 0.5, rise: 1.5 });
}

function strew(b: LabBuilder, count: number, reach: number, draw: () => void): void {
  const { random } = b;
  for (let index = 0; index < count; index++) {
    const at: Point = [random.range(-reach, reach), index * 0.001, random.range(-reach, reach)];
    b.place({ at, turn: random.range(0, TAU) }, draw);
  }
}

function drawPaper(b: LabBuilder): void {
  drawStroke(b, [-0.16, 0.16], [-0.22, 0.22], b.vary(LAB.paper));
  for (const x of [-0.09, 0, 0.09])
    b.place({ at: [x, 0.003, 0] }, () => drawStroke(b, [-0.01, 0.01], [-0.16, b.random.range(0, 0.16)], PALETTE.ink));
}

function drawPuddle(b: LabBuilder, paint: Paint): void {
  const radius = b.random.range(0.15, 0.5);
  const rings = [1, 0].map((share) => ({ y: LIFT, radius: radius * share, depth: radius * share * 0.7 }));
  b.glowing(0.35, () => b.loft(rings, { sides: 9, paint, open: true }));
}

export function drawArrow(b: LabBuilder, tip: Point, tail: Point): void {
  b.along(tip, tail, (length) => {
    b.turned(flat(0, 0.018, length, 0.018), 3, LAB.plank, true);
    b.turned(flat(length - 0.2, 0.02, length, 0.07), 3, PALETTE.bone);
  });
}

/** Each is about 2 m across, and too low to trip over. */
export const LITTER: Readonly<Record<Litter, (b: LabBuilder, theme: Theme) => void>> = {
  papers: (b) => strew(b, 4, 0.7, () => drawPaper(b)),
  straw: (b) => strew(b, 26, 0.6, () => drawStroke(b, [-0.018, 0.018], [-0.3, 0.3], b.vary(LAB.straw, 0.3))),
  bones: drawBones,
  drain: drawDrain,
  spills: (b, { glow }) => strew(b, 4, 0.45, () => drawPuddle(b, shade(glow, 0.4))),
  embers: (b) => {
    strew(b, 7, 0.6, () => b.blob({ radius: b.random.range(0.08, 0.18), paint: LAB.lacquer }));
    b.glowing(1.6, () => strew(b, 6, 0.6, () => b.blob({ radius: 0.06, paint: GLOWS.fire })));
  },
  arrows: (b) => strew(b, 3, 0.7, () => drawArrow(b, [0, 0, 0], [0.45, 0.6, 0])),
  chips: (b, { stone }) =>
    strew(b, 5, 0.6, () => b.blob({ radius: [b.random.range(0.08, 0.22), 0.08, 0.12], paint: b.vary(stone) })),
};
