import type { Rock } from '#shared/world/mountain-structures.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { onRock, reliefAt, type RockSide } from './rock-form.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const FALL = {
  spring: 4,
  drops: 8,
  narrowest: 0.12,
  widest: 0.36,
  clearance: 0.5,
  paint: 0xc4e4f4,
  glow: 0.45,
} as const;

/** A spring that spills from a cleft and widens on its way down one side of a rock. */
export function drawWaterfall(builder: SceneryBuilder, rock: Rock, side: RockSide): void {
  const outlines = Array.from({ length: FALL.drops + 1 }, (_, drop): Point[] => {
    const share = (1 - drop / FALL.drops) ** 2;
    const depth = FALL.spring + (rock.height - FALL.spring) * share;
    const half = FALL.narrowest + (FALL.widest - FALL.narrowest) * Math.sqrt(share);
    const out = share === 0 ? -0.3 : reliefAt(rock, depth) + FALL.clearance;
    const on = (across: number, forward: number): Point => onRock(rock, side.at(0.5 + across * half), depth, forward);
    return [on(-1, -0.6), on(-0.8, out), on(0.8, out), on(1, -0.6)];
  });
  builder.finished('water', () => builder.glowing(FALL.glow, () => builder.skin(outlines, [FALL.paint], true)));
}
