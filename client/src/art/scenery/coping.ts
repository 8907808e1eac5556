import { lerp } from '#shared/core/math.ts';
import { type Paint, PALETTE, shade } from '#client/art/kit/palette.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

export interface Coping {
  readonly halfLength: number;
  readonly halfDepth: number;
  readonly eaveY: number;
  readonly rise: number;
  /** Taken in turn by the strips that run down the slopes. */
  readonly paints: readonly Paint[];
}

const STRIP = { near: 0.4, far: 1.2 } as const;

/** A small two-sided roof along X, for the tops of walls, wells and stalls. */
export function drawCoping(builder: SceneryBuilder, { halfLength, halfDepth, eaveY, rise, paints }: Coping): void {
  const strips = Math.ceil((halfLength * 2) / (builder.isNear || halfLength < 2 ? STRIP.near : STRIP.far));
  const peak = eaveY + rise;
  for (const turn of [0, Math.PI]) {
    builder.place({ turn }, () => {
      for (let strip = 0; strip < strips; strip++) {
        const [left, right] = [strip, strip + 1].map((edge) => lerp(-halfLength, halfLength, edge / strips));
        const paint = builder.vary(paints[strip % paints.length], 0.1);
        builder.quad([left, eaveY, halfDepth], [right, eaveY, halfDepth], [right, peak, 0], [left, peak, 0], paint);
        builder.panel([left, right], [eaveY - 0.14, eaveY], halfDepth, shade(paint, 1.3));
      }
      builder.triangle(
        [halfLength, eaveY, halfDepth],
        [halfLength, eaveY, -halfDepth],
        [halfLength, peak, 0],
        PALETTE.timber,
      );
    });
  }
  builder.box({ at: [0, eaveY - 0.06, 0], size: [halfLength * 2, 0.1, halfDepth * 2 - 0.04], paint: PALETTE.timber });
  builder.box({ at: [0, peak, 0], size: [halfLength * 2 + 0.2, 0.16, 0.2], paint: shade(paints[0], 0.6) });
}
