import { type Paint, PALETTE, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import type { LabBuilder, Profile } from './lab-builder.ts';
import { GLOWS, LAB } from './lab-palette.ts';

const SIDES = 6;
const POTIONS = [GLOWS.brew, GLOWS.violet, GLOWS.fire, GLOWS.curse, GLOWS.spirit, GLOWS.jade] as const;
const COVERS = [0x8c2c34, 0x2c4c7c, 0x3c6448, 0xb08c4c, 0x54386c, 0xd8c8a0] as const;

/** Each vessel as far as it is filled, and from there up. About 0.4 m tall. */
const VESSELS: readonly (readonly [liquid: Profile, glass: Profile])[] = [
  [flat(0, 0.07, 0.08, 0.15, 0.18, 0.15), flat(0.18, 0.15, 0.27, 0.045, 0.42, 0.045)],
  [flat(0, 0.15, 0.16, 0.09), flat(0.16, 0.09, 0.27, 0.04, 0.38, 0.05)],
  [flat(0, 0.07, 0.3, 0.07), flat(0.3, 0.07, 0.4, 0.07, 0.46, 0.035)],
  [flat(0, 0.12, 0.2, 0.13), flat(0.2, 0.13, 0.28, 0.1)],
];

/** A profile from its heights and radii in turn. */
export function flat(...figures: number[]): Profile {
  return Array.from({ length: figures.length / 2 }, (_, at) => [figures[at * 2], figures[at * 2 + 1]]);
}

/** A stoppered vessel, mostly of the room's own brew. */
export function drawFlask(b: LabBuilder, at: Point, scale: number, brew: Paint): void {
  const [liquid, glass] = b.random.pick(VESSELS);
  const [top, mouth] = glass[glass.length - 1];
  const paint = b.random.next() < 0.5 ? brew : b.random.pick(POTIONS);
  b.place({ at, scale, turn: b.random.range(0, 1) }, () => {
    b.glowing(0.9, () => b.turned(liquid, SIDES, paint, true));
    b.glowing(0.15, () => b.turned(glass, SIDES, LAB.glass, true));
    b.turned(flat(top, mouth * 1.15, top + 0.05, mouth * 1.15, top + 0.06, 0), SIDES, PALETTE.leather, true);
  });
}

/** Vessels along x, on a board at the origin. */
export function drawFlaskRow(b: LabBuilder, half: number, brew: Paint): void {
  for (let x = -half + 0.2; x < half - 0.15; x += b.random.range(0.32, 0.58))
    drawFlask(b, [x, 0, 0], b.random.range(0.85, 1.25), brew);
}

/** Books, and now and then a heap of scrolls, along x. */
export function drawBookRow(b: LabBuilder, half: number, depth: number): void {
  const { random } = b;
  for (let x = -half + 0.05; x < half - 0.3;) {
    if (random.next() < 0.12 && x < half - 0.55) {
      for (const [aside, y] of flat(0.1, 0.09, 0.3, 0.09, 0.2, 0.26)) {
        const ends: Point[] = [-depth / 2, depth / 2].map((z) => [x + aside, y, z]);
        b.tube(ends, { radius: 0.1, sides: 5, paint: b.vary(LAB.paper) });
      }
      x += 0.46;
      continue;
    }
    const [width, height] = [random.range(0.12, 0.24), random.range(0.34, 0.52)];
    b.block([x + width / 2, 0, 0], [width * 0.92, height, depth], b.vary(random.pick(COVERS), 0.25));
    b.panel([x + width * 0.25, x + width * 0.75], [height * 0.55, height * 0.85], depth / 2 + 0.005, LAB.paper);
    x += width + (random.next() < 0.1 ? 0.2 : 0);
  }
}

export function drawCandle(b: LabBuilder, at: Point, height: number): void {
  b.place({ at }, () => {
    b.glowing(0.3, () => b.turned(flat(0, 0.055, height, 0.04), 5, PALETTE.bone));
    b.glowing(2.2, () => b.turned(flat(height, 0.01, height + 0.05, 0.04, height + 0.2, 0), 4, 0xffc040, true));
  });
}

/** A round flask over a burner, whose neck bends down along +X to a second. */
export function drawRetort(b: LabBuilder, brew: Paint): void {
  b.around(3, () => b.beam([0, 0, 0.24], [0, 0.36, 0.14], { width: 0.03, paint: LAB.brass }));
  drawCandle(b, [0, 0, 0], 0.1);
  b.glowing(1, () => b.turned(flat(0.32, 0.1, 0.42, 0.25, 0.58, 0.27), 8, brew, true));
  const neck: Point[] = [
    [0, 0.74, 0],
    [0.06, 0.95, 0],
    [0.3, 0.98, 0],
    [0.8, 0.42, 0],
  ];
  b.glowing(0.2, () => {
    b.turned(flat(0.58, 0.27, 0.72, 0.19, 0.8, 0.07), 8, LAB.glass, true);
    b.tube(neck, { radius: [0.08, 0.07, 0.05, 0.02], sides: 5, paint: shade(LAB.glass, 0.9) });
  });
  drawFlask(b, [0.8, 0, 0], 1, brew);
  b.light([0, 0.6, 0.1], brew, 4, 0.55, 0.8);
  b.plume({ at: [0, 0.8, 0], paint: brew, radius: 0.2, rise: 1.2 });
}

/** A clear jacket that catches the light at its edges. */
export function drawGlass(b: LabBuilder, profile: Profile, sides: number, tint: Paint): void {
  b.inLayer('sheer', () => b.turned(profile, sides, tint, true));
}

/** The far side of a vessel, seen from within, so that what floats in it stands dark against its glow. */
export function drawBrew(b: LabBuilder, radius: number, [low, high]: readonly [number, number], brew: Paint): void {
  const [deep, bright] = [shade(brew, 0.08), shade(brew, 0.7)];
  const half = radius * Math.tan(Math.PI / 10);
  b.glowing(1.1, () => b.around(10, () => b.panel([half, -half], [low, high], radius, [bright, bright, deep, deep])));
}
