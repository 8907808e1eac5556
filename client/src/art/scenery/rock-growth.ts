import { TAU } from '#shared/core/math.ts';
import type { Random } from '#shared/core/random.ts';
import type { Rock } from '#shared/world/mountain-structures.ts';
import { type Paint, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { isSpire, onRock, reliefAt, type RimPoint, rockRandom, rockRim } from './rock-form.ts';
import type { SceneryBuilder } from './scenery-builder.ts';
import { BARK, LEAVES } from './tree.ts';

export const MOSS = 0x6a8a3c;
const NEEDLES = { dark: 0x24483c, light: 0x5c8c48 } as const;
const ROOTS = { gap: 1.5, chance: 0.3, shortest: 1.2, longest: 4.2, step: 0.45, most: 40 } as const;
/** Trees cling only to pillars, and well under their tops, where they are in nobody's way. */
const CLINGERS = { count: 4, highest: 7, lowest: 24, autumn: 0.3 } as const;
const THICKET = { smallest: 1.4, largest: 2.9, autumn: 0.45 } as const;
const FERN = { fronds: 7, length: 0.75, chance: 0.55 } as const;

function drawRoot(builder: SceneryBuilder, rock: Rock, point: RimPoint): void {
  const { random } = builder;
  const length = Math.min(random.range(ROOTS.shortest, ROOTS.longest), rock.height + 1.5);
  const steps = Math.ceil(length / ROOTS.step);
  const path = Array.from({ length: steps + 1 }, (_, step): Point => {
    const [x, y, z] = onRock(rock, point, Math.min(0.15 + step * ROOTS.step, rock.height), step === 0 ? 0 : 0.24);
    const stray = random.range(-0.1, 0.1);
    return [x - point.outZ * stray, Math.min(y, rock.height - step * ROOTS.step), z + point.outX * stray];
  });
  const isVine = random.next() < 0.6;
  const bends = path.filter((_, step) => step % 2 === 0 || step === 1);
  const radius = bends.map((_, bend) => (isVine ? 0.035 : 0.09) * (1 - bend / bends.length));
  builder.tube(bends, { radius, sides: 3, paint: isVine ? NEEDLES.dark : BARK, open: true });
  if (!isVine) return;
  for (const [step, at] of path.entries()) {
    for (const hand of step === 0 ? [] : [-1, 1]) {
      const turn: Point = [-0.4, Math.atan2(point.outX, point.outZ), hand * random.range(0.3, 1.3)];
      builder.place({ at, turn, scale: 0.5 - (0.25 * step) / steps }, () =>
        builder.quad([0, 0, 0], [-0.35, -0.4, 0], [0, -1, 0], [0.35, -0.4, 0], random.pick(LEAVES.green)),
      );
    }
  }
}

/** A crooked tree that reaches out along +Z, with flat pads of foliage. */
function drawClinger(builder: SceneryBuilder, dark: Paint, light: Paint): void {
  const pads: [Point, number][] = [
    [[0, 2, 2.3], 1.25],
    [[1, 1.3, 1.6], 0.95],
    [[-0.9, 1.1, 2.6], 0.85],
  ];
  if (builder.isNear) {
    const trunk: Point[] = [[0, -0.4, -1], [0.2, 0.1, 1], [-0.2, 0.9, 2], pads[0][0]];
    builder.tube(trunk, { radius: [0.24, 0.17, 0.12, 0.05], sides: 4, paint: BARK, open: true });
  }
  for (const [at, size] of builder.isNear ? pads : pads.slice(0, 2)) {
    builder.blob({ at, radius: [size, size * 0.38, size], paint: dark, topPaint: light, roughness: 0.25 });
  }
}

function drawClingers(builder: SceneryBuilder, rock: Rock, plan: Random): void {
  const flanks = rockRim(rock, 3).filter(({ outX }) => Math.abs(outX) > 0.5);
  for (let count = 0; count < CLINGERS.count; count++) {
    const [point, depth] = [plan.pick(flanks), plan.range(CLINGERS.highest, CLINGERS.lowest)];
    const autumn = plan.next() < CLINGERS.autumn ? plan.pick([LEAVES.maple, LEAVES.ginkgo]) : undefined;
    const at = onRock(rock, point, depth, -reliefAt(rock, depth) / 2);
    builder.place({ at, turn: Math.atan2(point.outX, point.outZ), scale: plan.range(0.9, 1.5) }, () =>
      drawClinger(builder, autumn?.[0] ?? NEEDLES.dark, autumn?.[2] ?? NEEDLES.light),
    );
  }
}

function drawFern(builder: SceneryBuilder): void {
  const { random } = builder;
  for (let frond = 0; frond < FERN.fronds; frond++) {
    const paint = builder.vary(LEAVES.green[frond % 2 === 0 ? 1 : 2]);
    const turn: Point = [-random.range(0.3, 1), (frond / FERN.fronds) * TAU, 0];
    builder.place({ turn, scale: FERN.length * random.range(0.7, 1.1) }, () =>
      builder.twoSided(() =>
        builder.quad(
          [0, 0, 0],
          [-0.15, 0.1, 0.55],
          [0, -0.08, 1],
          [0.15, 0.1, 0.55],
          [shade(paint, 0.5), paint, paint, paint],
        ),
      ),
    );
  }
}

/** Ferns and loose stones, too low to be taken for obstacles. */
function drawCorners(builder: SceneryBuilder, rock: Rock): void {
  const { random } = builder;
  for (const corner of rockRim(rock, 6).filter(({ outX }) => Math.abs(outX) > 0.4)) {
    if (random.next() < FERN.chance) builder.place({ at: onRock(rock, corner, 0, -0.3) }, () => drawFern(builder));
    else {
      const size = random.range(0.25, 0.5);
      const at = onRock(rock, corner, 0, -0.5);
      builder.blob({
        at,
        turn: random.range(0, TAU),
        radius: [size, size * 0.55, size * 0.8],
        paint: 0x6c6878,
        topPaint: 0xa89c98,
      });
    }
  }
}

/** A thicket that spills over the edge, and hides how level the top is. */
function drawThicket(builder: SceneryBuilder, rock: Rock, plan: Random): void {
  const leaves = plan.next() < THICKET.autumn ? plan.pick([LEAVES.maple, LEAVES.ginkgo]) : LEAVES.green;
  for (const corner of rockRim(rock, Infinity)) {
    const [paint, topPaint] = plan.next() < 0.5 ? [leaves[0], leaves[2]] : [NEEDLES.dark, NEEDLES.light];
    const size = plan.range(THICKET.smallest, THICKET.largest);
    const at = onRock(rock, corner, plan.range(-0.6, 0.8), -size * 0.35);
    builder.blob({ at, turn: plan.range(0, TAU), radius: [size, size * 0.6, size], paint, topPaint, roughness: 0.25 });
  }
}

/** What grows on a rock. None of it is solid. */
export function drawRockGrowth(builder: SceneryBuilder, rock: Rock): void {
  if (rock.spread > 1 && rock.height > CLINGERS.lowest) drawClingers(builder, rock, rockRandom(rock));
  if (isSpire(rock)) drawThicket(builder, rock, rockRandom(rock));
  if (!builder.isNear || isSpire(rock)) return;
  const chance = rock.top === 'stone' ? ROOTS.chance / 2 : ROOTS.chance;
  const rooted = rockRim(rock, ROOTS.gap).filter(() => builder.random.next() < chance);
  for (const point of rooted.slice(0, ROOTS.most)) drawRoot(builder, rock, point);
  if (rock.kind === 'crag') drawCorners(builder, rock);
}
