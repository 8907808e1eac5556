import { CURSE } from '#client/art/effects/curse.ts';
import type { Point } from '#client/art/kit/placement.ts';
import type { LabBuilder } from './lab-builder.ts';
import { GLOWS } from './lab-palette.ts';

const HIDE = 0x241a30;
const VEIN_GLOW = 0.9;
/** How far each talon fans from upright, and its length. The last is the thumb. */
const TALONS = [
  { fan: -0.5, length: 0.85 },
  { fan: -0.17, length: 1 },
  { fan: 0.17, length: 1.05 },
  { fan: 0.48, length: 0.92 },
  { fan: 1.15, length: 0.7 },
] as const;
const TALON: readonly Point[] = [
  [0, 0.04, 0],
  [0, 0.26, -0.03],
  [0, 0.42, 0.04],
  [0, 0.55, 0.2],
];
const FOREARM: readonly Point[] = [
  [0, 0, 0],
  [0.01, 0.2, -0.02],
  [0, 0.38, 0],
  [0, 0.55, 0],
];

/** A black limb with a red vein along each side that is named: 1 for +Z and -1 for -Z. */
function drawVeined(b: LabBuilder, path: readonly Point[], radii: readonly number[], sides: readonly number[]): void {
  b.tube(path, { radius: radii, sides: 5, paint: HIDE, open: true });
  for (const side of sides) {
    const vein = path.map(([x, y, z], at): Point => [
      x + radii[at] * (at % 2 ? 0.3 : -0.3),
      y,
      z + side * radii[at] * 0.78,
    ]);
    const radius = radii.map((each) => each * 0.24);
    b.glowing(VEIN_GLOW, () => b.tube(vein, { radius, sides: 3, paint: CURSE.red, open: true }));
  }
}

/** The curse as it was first cut off: a forearm and a hand, 1 m tall, that clutches towards +Z. */
export function drawSeveredClaw(b: LabBuilder): void {
  drawVeined(b, FOREARM, [0.11, 0.09, 0.07, 0.11], [1, -1]);
  b.blob({ at: [0, 0.55, 0], radius: [0.15, 0.13, 0.08], paint: HIDE });
  for (const { fan, length } of TALONS) {
    b.place({ at: [0, 0.5, 0], turn: [0, 0, fan], scale: length }, () =>
      drawVeined(b, TALON, [0.045, 0.046, 0.034, 0], [1, -1]),
    );
  }
}

function drawFlatLimb(b: LabBuilder, path: readonly Point[], halves: readonly number[]): void {
  const strip = (share: number, z: number, paint: number): void => {
    const edge = (at: number, side: number): Point => [path[at][0] + side * share * halves[at], path[at][1], z];
    for (let at = 1; at < path.length; at++)
      b.quad(edge(at - 1, -1), edge(at - 1, 1), edge(at, 1), edge(at, -1), paint);
  };
  strip(1, 0.004, HIDE);
  b.glowing(VEIN_GLOW, () => strip(0.2, 0.012, CURSE.red));
}

/** The same claw as a flat badge, 1 m tall, on a wall that faces +Z. */
export function drawClawBadge(b: LabBuilder, at: Point, size: number): void {
  b.place({ at, scale: [size, size, 1] }, () => {
    drawFlatLimb(b, [...FOREARM, [0, 0.64, 0]], [0.1, 0.085, 0.07, 0.14, 0.12]);
    for (const { fan, length } of TALONS) {
      const hook = TALON.map(([, y, z]): Point => [z * Math.sign(fan) * 0.6, y, 0]);
      b.place({ at: [0, 0.5, 0.002 + fan / 1000], turn: [0, 0, fan], scale: [length, length, 1] }, () =>
        drawFlatLimb(b, hook, [0.04, 0.042, 0.032, 0]),
      );
    }
  });
}

/** Roots that fan out from the origin over a surface that faces +Z, mostly along +Y. */
export function drawRoots(b: LabBuilder, reach: number): void {
  const { random } = b;
  const thickest = 0.07 + reach * 0.032;
  for (const fan of [-0.75, -0.2, 0.25, 0.8]) {
    const length = reach * (1 - Math.abs(fan) * 0.5) * random.range(0.8, 1);
    const shares = [0, 0.2, 0.4, 0.6, 0.8, 1];
    const path = shares.map((share): Point => [random.range(-0.07, 0.07) * length, share * length, 0.03]);
    const radii = shares.map((share) => thickest * (1 - share));
    b.place({ turn: [0, 0, fan * 0.6] }, () => {
      drawVeined(b, path, radii, [1]);
      for (const at of [1, 2, 3]) {
        const [x, y] = path[at];
        const tip: Point = [x + (at % 2 ? 0.2 : -0.2) * length, y + length * 0.18, 0.08];
        b.spike(path[at], tip, { radius: radii[at] * 0.6, sides: 3, paint: HIDE });
      }
    });
  }
}

/** A knot at the foot of a wall, from which roots climb it and creep over the floor. */
export function drawBlight(b: LabBuilder, height: number): void {
  drawRoots(b, height);
  b.place({ turn: [-Math.PI / 2, Math.PI, 0], scale: [1.4, 1, 0.4] }, () => drawRoots(b, height * 0.55));
  b.blob({ at: [0, 0.15, 0.05], radius: [0.55, 0.5, 0.35], paint: HIDE });
  b.glowing(VEIN_GLOW, () => b.blob({ at: [0.05, 0.3, 0.25], radius: 0.2, paint: CURSE.red }));
  b.light([0, 0.7, 0.9], GLOWS.curse, 3.4, 0.45, 0.7);
}
