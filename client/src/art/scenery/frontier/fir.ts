import { lerp, TAU } from '#shared/core/math.ts';
import { WILD } from '#shared/world/frontier-structures.ts';
import { shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import type { SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';
import { BARK } from '#client/art/scenery/tree.ts';
import { SNOW } from './snow.ts';

const NEEDLES = 0x2c6258;
const SKIRTS = { near: 6, far: 4, lowest: 1.5, span: 4.3, narrowest: 0.6, height: 1.9, droop: 0.28 } as const;
/** Between two boughs a skirt draws in to this share of their reach. */
const NOTCH = 0.68;
/** How far down a bough its snow lies, from the trunk, at a tip and in a notch. */
const SNOW_LINE = { tip: 0.8, notch: 0.74 } as const;

function drawSkirt(builder: SceneryBuilder, y: number, radius: number, turn: number): void {
  const corners = builder.isNear ? 14 : 8;
  const peak: Point = [0, y + SKIRTS.height, 0];
  const [rim, heart] = [shade(NEEDLES, 1.2), shade(NEEDLES, 0.45)];
  const bough = (index: number): [hem: Point, snow: Point] => {
    const bearing = (index / corners) * TAU + turn;
    const isTip = index % 2 === 0;
    const [out, low] = isTip ? [radius, y - SKIRTS.droop] : [radius * NOTCH, y + 0.1];
    const share = isTip ? SNOW_LINE.tip : SNOW_LINE.notch;
    const at = (reach: number, height: number): Point => [Math.sin(bearing) * reach, height, Math.cos(bearing) * reach];
    return [at(out, low), at(out * share * 1.04, lerp(peak[1], low, share))];
  };
  for (let index = 0; index < corners; index++) {
    const [[hem, snow], [nextHem, nextSnow]] = [bough(index), bough(index + 1)];
    builder.quad(hem, nextHem, nextSnow, snow, rim);
    builder.triangle(snow, nextSnow, peak, [SNOW.light, SNOW.light, SNOW.shade]);
    if (builder.isNear) builder.triangle(nextHem, hem, [0, y + 0.5, 0], heart);
  }
}

/** Tiers of drooping boughs, each under a load of snow. */
export function drawFir(builder: SceneryBuilder): void {
  const { half, height, reach } = WILD.fir;
  builder.spike([0, -0.4, 0], [0, height, 0], { radius: half + 0.08, sides: builder.isNear ? 6 : 3, paint: BARK });
  const skirts = builder.isNear ? SKIRTS.near : SKIRTS.far;
  for (let skirt = 0; skirt < skirts; skirt++) {
    const rise = skirt / (skirts - 1);
    builder.swaying(0.004, () =>
      drawSkirt(builder, SKIRTS.lowest + rise * SKIRTS.span, lerp(reach, SKIRTS.narrowest, rise), skirt),
    );
  }
}
