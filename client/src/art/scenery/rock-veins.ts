import { clamp } from '#shared/core/math.ts';
import type { Random } from '#shared/core/random.ts';
import type { Rock } from '#shared/world/mountain-structures.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { drawCrystalCluster } from './crystal-cluster.ts';
import { onRock, rockRandom, type RockSide, rockSides } from './rock-form.ts';
import type { SceneryBuilder } from './scenery-builder.ts';
import { SIGNALS } from './signals.ts';

const VEIN = { gap: 2.3, deepest: 17, step: 0.9, wander: 0.55, radius: 0.085, glow: 1.5, out: 0.07 } as const;
const BRANCH = { chance: 0.45, reach: 0.75 } as const;
/** Small, so that nobody takes one for a hold. */
const STUD = { chance: 0.16, size: 0.36 } as const;
const LIGHT = { narrowestSide: 3, depth: 5, out: 1.6, reach: 9 } as const;

function drawVein(builder: SceneryBuilder, rock: Rock, side: RockSide, start: number, plan: Random): void {
  const deepest = Math.min(VEIN.deepest, rock.height) - 0.1;
  const steps = Math.ceil(deepest / VEIN.step);
  const on = (along: number, depth: number): Point =>
    onRock(rock, side.at(clamp(along / side.length, 0.03, 0.97)), clamp(depth, 0.2, deepest), VEIN.out);
  const streak = (path: Point[], radius: number[]): void =>
    builder.glowing(VEIN.glow, () => builder.tube(path, { radius, sides: 3, paint: SIGNALS.hold, open: true }));
  const knots = Array.from({ length: steps + 1 }, (_, step) => ({
    along: start + plan.range(-VEIN.wander, VEIN.wander),
    depth: (step / steps) * deepest,
    radius: VEIN.radius * plan.range(0.45, 1.3),
    branch: plan.next() < BRANCH.chance ? plan.pick([-1, 1]) * BRANCH.reach : 0,
    hasStud: plan.next() < STUD.chance,
  }));
  const drawn = knots.filter((_, step) => builder.isNear || step % 2 === 0 || step === steps);
  streak(
    drawn.map(({ along, depth }) => on(along, depth)),
    drawn.map(({ radius }) => radius),
  );
  if (!builder.isNear) return;
  const { outX, outZ } = side.at(0);
  for (const { along, depth, radius, branch, hasStud } of knots.slice(1, -1)) {
    const at = on(along, depth);
    if (branch !== 0)
      streak([at, on(along + branch, depth - 0.25), on(along + branch * 1.5, depth - 0.95)], [radius, radius / 2, 0]);
    if (!hasStud) continue;
    builder.place({ at, turn: [1.1, Math.atan2(outX, outZ), 0], scale: STUD.size }, () =>
      drawCrystalCluster(builder, SIGNALS.hold, 3),
    );
  }
}

/** The glowing seams that say that a crystal will hold. */
export function drawVeins(builder: SceneryBuilder, rock: Rock): void {
  const plan = rockRandom(rock);
  for (const side of rockSides(rock)) {
    const veins = Math.max(1, Math.round(side.length / VEIN.gap));
    for (let vein = 0; vein < veins; vein++) drawVein(builder, rock, side, ((vein + 0.5) / veins) * side.length, plan);
    if (side.length < LIGHT.narrowestSide || rock.height < VEIN.deepest) continue;
    const at = onRock(rock, side.at(0.5), LIGHT.depth, LIGHT.out);
    builder.lamp({ at, set: 'fixed', paint: SIGNALS.hold, reach: LIGHT.reach, brightness: 0.6, halo: 0 });
  }
}
