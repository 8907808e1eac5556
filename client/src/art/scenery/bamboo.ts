import { TAU } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { BAMBOO } from '#shared/world/structures.ts';
import type { Paint } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const CANES = { count: 9, shortest: 7, tallest: 11.5, joints: 8, lean: 2.4, radius: 0.085 } as const;
const CANE_PAINTS: readonly Paint[] = [0x7fa040, 0x5f8a3c, 0x9db04c];
const LEAF_PAINTS: readonly Paint[] = [0x5f8f38, 0x86ab40, 0x3f7038];
const JOINT = 0xd8d79a;
const SPRAYS = { near: 20, far: 7, leaves: 4 } as const;

/** The place on a cane at a share of its height. */
type Cane = (share: number) => Point;

function drawCane(builder: SceneryBuilder, cane: Cane, paint: Paint): void {
  const shares = builder.isNear
    ? Array.from({ length: CANES.joints + 1 }, (_, joint) => [
        joint / CANES.joints,
        joint / CANES.joints + 0.007,
      ]).flat()
    : [0, 0.4, 0.7, 1];
  builder.tube(shares.map(cane), {
    radius: shares.map((share) => CANES.radius * (1 - share * 0.75)),
    sides: builder.isNear ? 5 : 3,
    paint: shares.map((_, stretch) => (builder.isNear && stretch % 2 === 0 ? JOINT : paint)),
    open: true,
  });
}

function drawSpray(builder: SceneryBuilder, cane: Cane): void {
  const { random, isNear } = builder;
  const [x, y, z] = cane(random.range(0.42, 1.02));
  const bearing = random.range(0, TAU);
  const out = random.range(0.1, 0.7);
  for (let leaf = 0; leaf < SPRAYS.leaves; leaf++) {
    builder.place(
      {
        at: [x + Math.sin(bearing) * out, y, z + Math.cos(bearing) * out],
        turn: [random.range(0, 0.9), bearing + (leaf - 1.5) * 0.55, random.range(-1, 1)],
        scale: random.range(0.6, 1) * (isNear ? 1 : 1.6),
      },
      () =>
        builder.twoSided(() => builder.triangle([-0.09, 0, 0.2], [0.09, 0, 0.12], [0, 0, 1], random.pick(LEAF_PAINTS))),
    );
  }
}

/** A clump of canes that fan out from one root. */
export function drawBamboo(builder: SceneryBuilder): void {
  // Its own generator, so that the near and the far model have the same canes.
  const plan = createRandom(CANES.count);
  for (let index = 0; index < CANES.count; index++) {
    const bearing = index * 2.4;
    const spread = Math.sqrt((index + 0.5) / CANES.count);
    const height = plan.range(CANES.shortest, CANES.tallest);
    const cane: Cane = (share) => {
      const out = spread * (BAMBOO.half + CANES.lean * share * share);
      return [Math.sin(bearing) * out, height * share - 0.2, Math.cos(bearing) * out];
    };
    const paint = plan.pick(CANE_PAINTS);
    builder.swaying(0.02, () => {
      drawCane(builder, cane, paint);
      builder.inSet('leaves', 0.12, () => {
        for (let spray = 0; spray < (builder.isNear ? SPRAYS.near : SPRAYS.far); spray++) drawSpray(builder, cane);
      });
    });
  }
}
