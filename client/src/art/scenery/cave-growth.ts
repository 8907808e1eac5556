import { TAU } from '#shared/core/math.ts';
import type { Rock } from '#shared/world/mountain-structures.ts';
import { shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { drawCrystalCluster } from './crystal-cluster.ts';
import { drawOutcrop } from './mountainside.ts';
import { STONES } from './rock.ts';
import { onRock, rockRandom, rockRim } from './rock-form.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const AMETHYST = 0x8858ff;
const GLOWCAP = 0x78f0a0;
const WALL = { gap: 2.6, highest: 3, lowest: 20, smallest: 1.4, largest: 3.6, lampEach: 3 } as const;
const ROOF = { squareMetresEach: 16, longest: 3.6, glowWorms: 2, squareMetresACrag: 40, tallestCrag: 13 } as const;

/** A clump of bell-shaped caps, about 1 m tall. */
function drawGlowcaps(builder: SceneryBuilder, count: number): void {
  const { random } = builder;
  const rings = [
    { y: -0.1, radius: 0.06, paint: shade(0xd8f0d0, 0.3) },
    { y: 0.68, radius: 0.04, paint: shade(GLOWCAP, 0.3) },
    { y: 0.64, radius: 0.27, paint: GLOWCAP },
    { y: 0.86, radius: 0.19 },
    { y: 1, radius: 0 },
  ];
  for (let cap = 0; cap < count; cap++) {
    const turn: Point = [cap === 0 ? 0 : random.range(0.3, 0.7), (cap / (count - 1)) * TAU, 0];
    builder.place({ turn, scale: cap === 0 ? 1 : random.range(0.45, 0.75) }, () =>
      builder.glowing(0.9, () => builder.loft(rings, { sides: builder.isNear ? 6 : 4, paint: GLOWCAP, open: true })),
    );
  }
}

/** Crystals and glowcaps on the side of a wall that looks along `hand` times X. */
export function drawCaveWallGrowth(builder: SceneryBuilder, wall: Rock, hand: number): void {
  const plan = rockRandom(wall);
  const places = rockRim(wall, WALL.gap).filter(({ outX }) => outX * hand > 0.8);
  for (const [index, point] of places.entries()) {
    const [depth, scale] = [plan.range(WALL.highest, WALL.lowest), plan.range(WALL.smallest, WALL.largest)];
    const isCrystal = plan.next() < 0.65;
    const turn: Point = [isCrystal ? plan.range(0.6, 1.3) : 0.55, Math.atan2(point.outX, point.outZ), 0];
    builder.place({ at: onRock(wall, point, depth, -0.1), turn, scale: isCrystal ? scale : scale * 0.7 }, () => {
      if (isCrystal) drawCrystalCluster(builder, AMETHYST, builder.isNear ? 6 : 3);
      else drawGlowcaps(builder, builder.isNear ? 4 : 2);
      if (index % WALL.lampEach !== 0) return;
      const paint = isCrystal ? AMETHYST : GLOWCAP;
      builder.lamp({
        at: [0, 0.8, 0],
        set: 'fixed',
        paint,
        reach: 15,
        brightness: isCrystal ? 1.5 : 0.7,
        halo: scale * 1.5,
      });
    });
  }
}

/** Glowcaps at the corners of a floor, which show where its edges are. */
export function drawCaveFloorGrowth(builder: SceneryBuilder, floor: Rock): void {
  const corners = rockRim(floor, 5).filter(({ outX }) => Math.abs(outX) > 0.5);
  for (const [index, corner] of corners.entries()) {
    builder.place({ at: onRock(floor, corner, 0, -0.25), scale: builder.random.range(0.45, 0.8) }, () => {
      drawGlowcaps(builder, builder.isNear ? 4 : 2);
      if (index % 5 === 0)
        builder.lamp({ at: [0, 1.2, 0], set: 'fixed', paint: GLOWCAP, reach: 7, brightness: 0.55, halo: 0 });
    });
  }
}

/** Stalactites and glow-worms under a roof, and crags heaped on it. */
export function drawCaveRoofGrowth(builder: SceneryBuilder, roof: Rock): void {
  const plan = rockRandom(roof);
  const [halfX, halfZ] = (['x', 'z'] as const).map((axis) => Math.max(...roof.outline.map((corner) => corner[axis])));
  const anywhere = (y: number): Point => [plan.range(-0.8, 0.8) * halfX, y, plan.range(-1, 1) * halfZ];
  for (let count = 0; count < (halfX * halfZ * 4) / ROOF.squareMetresACrag; count++) {
    const [x, , z] = anywhere(0);
    const rise = plan.range(0.2, 1) * ROOF.tallestCrag * (1.1 - Math.abs(x / halfX));
    builder.place(
      { at: [x * 1.2, roof.height + rise, z], turn: plan.range(0, TAU), scale: [1.2, (rise + 2) / 14, 1.2] },
      () => drawOutcrop(builder, plan),
    );
  }
  for (let count = 0; count < (halfX * halfZ * 4) / ROOF.squareMetresEach; count++) {
    const [x, y, z] = anywhere(0.3);
    const length = ROOF.longest * plan.range(0.3, 1) * (0.6 + Math.abs(x / halfX));
    const rings = [
      { x, z, y: y - length, radius: 0 },
      { x, z, y: y - length * 0.4, radius: length * 0.14 },
      { x, z, y, radius: length * 0.45 },
    ];
    builder.finished('rock', () => builder.loft(rings, { sides: 5, paint: plan.pick(STONES), open: true }));
    for (let worm = 0; worm < ROOF.glowWorms; worm++) {
      const at = anywhere(-plan.range(0.3, 1.8));
      builder.glowing(2, () =>
        builder.spike(at, [at[0], at[1] + 0.4, at[2]], { radius: 0.06, sides: 3, paint: GLOWCAP }),
      );
    }
  }
}
