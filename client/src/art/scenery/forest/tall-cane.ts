import { TAU } from '#shared/core/math.ts';
import type { Random } from '#shared/core/random.ts';
import { blend, type Paint, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import type { SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';

const STEMS: readonly number[] = [0x6fa648, 0x4f9450, 0x8cb84c, 0x5c9c5c, 0x78ac44, 0xb8b858];
const LEAVES = { shaded: 0x2f7448, sunlit: 0xb4d858, glow: 0.22 } as const;
const JOINT = { paint: 0xe4e8b4, every: 1.15, height: 0.05, count: 5 } as const;
const CANE = { shortest: 10.5, tallest: 15.5, thinnest: 0.07, thickest: 0.125, sunk: 1.6, sway: 0.014 } as const;
/** A frond is a twig with a row of blades hanging from it. From afar, a few large blades stand for them all. */
const CROWN = {
  from: 0.5,
  near: { fronds: 9, blades: 5, length: 0.95 },
  far: { fronds: 6, blades: 2, length: 2 },
} as const;

/** One giant bamboo. The same plan gives the same stem in every detail. */
export interface TallCane {
  readonly x: number;
  readonly z: number;
  readonly height: number;
  readonly radius: number;
  /** How far its tip hangs out. */
  readonly bowX: number;
  readonly bowZ: number;
  readonly paint: number;
}

/** `bow` leans it towards +Z, over whatever lies in front. */
export function planCane(plan: Random, x: number, z: number, bow = 0): TallCane {
  return {
    x,
    z,
    height: plan.range(CANE.shortest, CANE.tallest),
    radius: plan.range(CANE.thinnest, CANE.thickest),
    bowX: plan.range(-1.3, 1.3),
    bowZ: plan.range(-1.3, 1.3) + bow,
    paint: plan.pick(STEMS),
  };
}

function pointOn({ x, z, height, bowX, bowZ }: TallCane, y: number): Point {
  const share = Math.max(0, y) / height;
  const bent = share * 0.25 + share ** 3 * 0.75;
  return [x + bowX * bent, y, z + bowZ * bent];
}

function drawStem(builder: SceneryBuilder, cane: TallCane, isFine: boolean): void {
  const { height, radius, paint } = cane;
  const pitch = JOINT.every * (0.55 + radius * 4.5);
  const joints = Array.from({ length: isFine ? JOINT.count : 0 }, (_, joint) => (joint + 0.6) * pitch);
  const upper = isFine ? [0.62, 0.82, 1] : [0.3, 0.65, 1];
  const levels = [-CANE.sunk, ...joints.flatMap((y) => [y, y + JOINT.height]), ...upper.map((share) => share * height)];
  const paintAt = (y: number): Paint =>
    joints.includes(y) ? JOINT.paint : shade(paint, 0.72 + (0.55 * Math.max(0, y)) / height);
  builder.tube(
    levels.map((y) => pointOn(cane, y)),
    {
      radius: levels.map((y) => radius * (isFine ? 1 : 1.3) * (1 - 0.85 * (Math.max(0, y) / height) ** 2)),
      sides: isFine ? 5 : 3,
      paint: levels.map(paintAt),
      open: true,
    },
  );
}

function drawCrown(builder: SceneryBuilder, cane: TallCane, isFine: boolean): void {
  const { random } = builder;
  const { fronds, blades, length } = isFine ? CROWN.near : CROWN.far;
  for (let frond = 0; frond < fronds; frond++) {
    const rise = (frond + random.next()) / fronds;
    const at = pointOn(cane, cane.height * (CROWN.from + (1 - CROWN.from) * rise));
    const reach = 1.7 - rise;
    builder.place({ at, turn: frond * 2.4 + random.range(0, TAU / 4) }, () => {
      for (let blade = 0; blade < blades; blade++) {
        const along = blade / blades;
        const paint = blend(LEAVES.shaded, LEAVES.sunlit, rise * 0.65 + random.range(0, 0.35));
        const turn: Point = [
          random.range(0.1, 0.8),
          (blade % 2 ? 1 : -1) * random.range(0.2, 0.9),
          random.range(-1, 1),
        ];
        builder.place({ at: [0, along * (0.9 - along) * reach, along * reach], turn, scale: length }, () =>
          builder.twoSided(() => builder.triangle([0, 0, 0], [0.17, 0.04, 0.36], [-0.06, -0.05, 1.1], paint)),
        );
      }
    });
  }
}

export function drawTallCane(builder: SceneryBuilder, cane: TallCane, isFine: boolean = builder.isNear): void {
  builder.swaying(CANE.sway, () =>
    builder.inSet('leaves', LEAVES.glow, () => {
      drawStem(builder, cane, isFine);
      drawCrown(builder, cane, isFine);
    }),
  );
}
