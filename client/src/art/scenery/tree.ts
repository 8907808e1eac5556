import { TAU } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { type Foliage, TRUNK } from '#shared/world/structures.ts';
import type { Paint } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

type LeafPaints = readonly [dark: Paint, middle: Paint, light: Paint];

export const LEAVES: Readonly<Record<Foliage, LeafPaints>> = {
  green: [0x28503c, 0x4a7a3c, 0x86a440],
  cherry: [0xb85a7c, 0xf0a0b0, 0xffd0d4],
  maple: [0x8a1f24, 0xd8452a, 0xf58a34],
  ginkgo: [0xa86a1c, 0xe8a82c, 0xffd458],
};

export const BARK = 0x644a40;
const CROWN = { clumps: 13, branches: 8, radius: 2.7, bottom: 3.1, height: 2.6, turnEach: 2.4 } as const;
const CLUMP = { radius: [1, 0.5, 1], farRadius: [1.28, 0.66, 1.28], nearLeaves: 84, farLeaves: 6 } as const;
const LEAF_GLOW = 0.125;
const SWAY = 0.012;

function drawLooseLeaf(builder: SceneryBuilder, [dark, middle, light]: LeafPaints): void {
  const { random, isNear } = builder;
  const up = random.range(-0.55, 1);
  const bearing = random.range(0, TAU);
  const out = Math.sqrt(1 - up * up) * random.range(1, 1.45);
  const paint = random.pick(up > 0.2 ? [middle, light] : [dark, middle]);
  builder.place(
    {
      at: [Math.sin(bearing) * out, up * 0.66, Math.cos(bearing) * out],
      turn: [random.range(-0.9, 0.9), random.range(0, TAU), random.range(-0.7, 0.7)],
      scale: random.range(0.18, 0.33) * (isNear ? 1 : 2),
    },
    () => builder.twoSided(() => builder.quad([0, 0, -0.5], [-0.4, 0, 0], [0, 0, 0.6], [0.4, 0, 0], paint)),
  );
}

function drawClump(builder: SceneryBuilder, paints: LeafPaints): void {
  const { isNear } = builder;
  builder.blob({
    radius: isNear ? CLUMP.radius : CLUMP.farRadius,
    turn: builder.random.range(0, TAU),
    paint: paints[0],
    topPaint: paints[1],
    detail: isNear ? 1 : 0,
    roughness: 0.22,
  });
  for (let leaf = 0; leaf < (isNear ? CLUMP.nearLeaves : CLUMP.farLeaves); leaf++) drawLooseLeaf(builder, paints);
}

export function drawTree(builder: SceneryBuilder, foliage: Foliage): void {
  builder.tube(
    [
      [0, -0.3, 0],
      [0.04, 0.5, 0],
      [0.16, 1.6, 0.08],
      [-0.04, TRUNK.height, 0],
      [0.2, 4.4, 0],
    ],
    {
      radius: [TRUNK.half + 0.2, TRUNK.half, 0.23, 0.17, 0.06],
      sides: 6,
      paint: BARK,
      open: true,
    },
  );
  // Its own generator, so that the near and the far model have the same crown.
  const plan = createRandom(foliage.length);
  for (let clump = 0; clump < CROWN.clumps; clump++) {
    const rise = clump / (CROWN.clumps - 1);
    const out = CROWN.radius * Math.sqrt(1 - rise * 0.95) * plan.range(0.75, 1.05);
    const bearing = clump * CROWN.turnEach;
    const at: Point = [Math.sin(bearing) * out, CROWN.bottom + rise * CROWN.height, Math.cos(bearing) * out];
    if (clump < CROWN.branches) {
      const elbow: Point = [at[0] * 0.55, at[1] - 0.7, at[2] * 0.5];
      builder.tube([[0.1, 1.8 + rise * 2, 0], elbow, at], {
        radius: [0.13, 0.08, 0.03],
        sides: builder.isNear ? 5 : 3,
        paint: BARK,
        open: true,
      });
    }
    builder.inSet('leaves', LEAF_GLOW, () =>
      builder.swaying(SWAY, () => builder.place({ at }, () => drawClump(builder, LEAVES[foliage]))),
    );
  }
}
