import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';
import { type BufferGeometry, Color, MathUtils } from 'three';
import { angleBetween, TAU } from '#shared/core/math.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { ShapeBuilder } from '#client/art/kit/shape-builder.ts';

interface Ridge {
  readonly radius: number;
  readonly height: number;
  readonly swell: number;
  /** The height of the trees along its crest; 0 for none. */
  readonly trees: number;
}

const RIDGES: readonly Ridge[] = [
  { radius: 270, height: 38, swell: 18, trees: 4 },
  { radius: 400, height: 66, swell: 40, trees: 5 },
  { radius: 600, height: 112, swell: 78, trees: 0 },
  { radius: 900, height: 178, swell: 120, trees: 0 },
];
const STEPS = 400;
const OCTAVES = 4;
/** A dip in the skyline, in which the sun goes down. */
const PASS = { bearing: -0.14, width: 0.4, depth: 0.36 } as const;
const VOLCANO = {
  bearing: 0.7,
  distance: 1150,
  height: 400,
  crater: 46,
  spread: 640,
  sides: 44,
  snowLine: 0.74,
} as const;

/** These models hold a recipe in place of a colour: how far off, how clear of the haze, and how snowy. */
export function recipe(remoteness: number, clearness: number, snow = 0): Color {
  return new Color(remoteness, clearness, snow);
}

export function around(bearing: number, radius: number, y: number): Point {
  return [Math.sin(bearing) * radius, y, -Math.cos(bearing) * radius];
}

function crestHeight(noise: NoiseFunction2D, { radius, height, swell }: Ridge, bearing: number): number {
  let y = height;
  for (let octave = 0; octave < OCTAVES; octave++) {
    const frequency = 1.5 * 2.1 ** octave;
    const peak =
      1 - Math.abs(noise(Math.sin(bearing) * frequency + radius, Math.cos(bearing) * frequency + octave * 9));
    y += (swell * (peak - 0.5) * 0.7) / 2.2 ** octave;
  }
  return (
    y * (1 - PASS.depth * (1 - MathUtils.smoothstep(Math.abs(angleBetween(bearing, PASS.bearing)), 0, PASS.width)))
  );
}

function drawRidge(builder: ShapeBuilder, noise: NoiseFunction2D, ridge: Ridge, remoteness: number): void {
  const { radius, height, trees } = ridge;
  const step = TAU / STEPS;
  const paintAt = (y: number): Color => recipe(remoteness, y / (height * 1.15));
  for (let index = 0; index < STEPS; index++) {
    const [from, to] = [index * step, (index + 1) * step];
    const [left, right] = [crestHeight(noise, ridge, from), crestHeight(noise, ridge, to)];
    builder.quad(
      around(from, radius, 0),
      around(to, radius, 0),
      around(to, radius, right),
      around(from, radius, left),
      [0, 0, right, left].map(paintAt),
    );
    for (let tree = 0; tree < (trees > 0 ? 3 : 0); tree++) {
      const along = (tree + builder.random.next()) / 3;
      const [bearing, foot] = [from + along * step, MathUtils.lerp(left, right, along) - 1];
      const top = foot + trees * builder.random.range(0.7, 1.4);
      builder.triangle(
        around(bearing - step / 4, radius, foot),
        around(bearing + step / 4, radius, foot),
        around(bearing, radius, top),
        paintAt(foot),
      );
    }
  }
}

function drawVolcano(builder: ShapeBuilder): void {
  const { height, crater, spread, sides, snowLine } = VOLCANO;
  const { random } = builder;
  const on = (side: number, rise: number): Point =>
    around((side / sides) * TAU, crater + spread * (1 - rise) ** 1.25, rise * height);
  const gullies = Array.from({ length: sides }, (_, side) => ({
    rim: random.range(0.975, 1),
    snow: snowLine + (side % 2 === 0 ? -1 : 1) * random.range(0, 0.06),
  }));
  for (let side = 0; side < sides; side++) {
    const [here, next] = [gullies[side], gullies[(side + 1) % sides]];
    const sunny = MathUtils.smoothstep(-Math.sin((side / sides) * TAU), -0.25, 0.1);
    const rock = recipe(1 + sunny * 0.06, 1);
    const snow = recipe(1, 1, 0.33 + sunny * 0.36 + random.range(-0.05, 0.05));
    builder.quad(on(side + 1, 0), on(side, 0), on(side, here.snow), on(side + 1, next.snow), [
      recipe(1, 0),
      recipe(1, 0),
      rock,
      rock,
    ]);
    builder.quad(on(side + 1, next.snow), on(side, here.snow), on(side, here.rim), on(side + 1, next.rim), snow);
  }
}

/** Four rings of ridges round the town, and the snow mountain behind them. */
export function createMountainGeometry(): BufferGeometry {
  const builder = new ShapeBuilder({ seed: 4, faceVariation: 0 });
  const noise = createNoise2D(() => builder.random.next());
  for (const [index, ridge] of RIDGES.entries()) drawRidge(builder, noise, ridge, (index / (RIDGES.length - 1)) * 0.92);
  // Flattened along the line of sight, so that its foot stays behind the last ridge.
  builder.place({ at: around(VOLCANO.bearing, VOLCANO.distance, 0), turn: -VOLCANO.bearing, scale: [1, 1, 0.33] }, () =>
    drawVolcano(builder),
  );
  return builder.toGeometry();
}
