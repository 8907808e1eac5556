import { PALETTE } from '#client/art/kit/palette.ts';
import { type Point, pointBetween, spanOf } from '#client/art/kit/placement.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const CLOTHS = [0x3a6cc0, 0xf0e6d0, 0xd8402c, 0x4c9c58, 0xf0b83c] as const;
const FLAG = { gap: 0.62, width: 0.72, drop: 0.46, flutter: 0.09, glow: 0.3 } as const;
const SAG_PER_METRE = 0.07;

/** A slack cord of flags. */
export function drawPrayerFlags(builder: SceneryBuilder, from: Point, to: Point): void {
  const span = spanOf(from, to);
  const count = Math.round(span / FLAG.gap);
  const on = (flag: number, drop = 0): Point => {
    const share = flag / count;
    const [x, y, z] = pointBetween(from, to, share);
    return [x, y - 4 * share * (1 - share) * span * SAG_PER_METRE - drop, z];
  };
  const cord = Array.from({ length: 7 }, (_, knot) => on((knot / 6) * count));
  if (builder.isNear) builder.tube(cord, { radius: 0.018, sides: 3, paint: PALETTE.rope, open: true });
  for (let flag = 1; flag < count - 1; flag++) {
    const end = flag + FLAG.width;
    const cloth = (): void =>
      builder.quad(on(flag), on(flag, FLAG.drop), on(end, FLAG.drop), on(end), CLOTHS[flag % CLOTHS.length]);
    const sway = FLAG.flutter / Math.max(1, Math.abs(builder.toModel(on(flag))[1]));
    builder.glowing(FLAG.glow, () => builder.swaying(sway, () => builder.twoSided(cloth)));
  }
}
