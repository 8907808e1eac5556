import { blend, shade } from '#client/art/kit/palette.ts';
import type { Color } from 'three';
import { MOSS } from '#client/art/scenery/rock-growth.ts';
import type { SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';

export const GRANITE = 0x9c9c98;

/** The paint of one block, which has gone green with this chance. */
export function weathered(builder: SceneryBuilder, mossChance: number): Color {
  return builder.vary(blend(GRANITE, MOSS, builder.random.next() < mossChance ? 0.55 : 0), 0.2);
}

/** A cushion of moss on top of something. */
export function drawMoss(builder: SceneryBuilder, x: number, y: number, z: number, radius: number): void {
  builder.blob({
    at: [x, y, z],
    radius: [radius, radius * 0.22, radius * 0.8],
    paint: shade(MOSS, 0.6),
    topPaint: MOSS,
  });
}
