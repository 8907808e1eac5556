import { PROPS } from '#shared/content/props.ts';
import { TAU } from '#shared/core/math.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { Order, type PartBuilder } from '#client/art/pieces/part-builder.ts';

const CLAY = 0xc0714a;
const GLAZE = 0x2f7f86;
const SIDES = 8;
/** Height and radius as shares of the pot's own, and the paint from there up. */
const PROFILE = [
  { y: 0, radius: 0.55, paint: CLAY },
  { y: 0.25, radius: 0.92, paint: CLAY },
  { y: 0.52, radius: 1.08, paint: PALETTE.bone },
  { y: 0.57, radius: 1.06, paint: GLAZE },
  { y: 0.76, radius: 0.82, paint: GLAZE },
  { y: 0.86, radius: 0.48, paint: PALETTE.rope },
  { y: 0.9, radius: 0.5, paint: GLAZE },
  { y: 1, radius: 0.68, paint: GLAZE },
] as const;
/** The rings at which it cracks across. Every other side cracks at the second set, so that no two shards are alike. */
const CRACKS = [
  [0, 2, 5, 7],
  [0, 1, 4, 7],
] as const;

function drawShard(b: PartBuilder, from: number, to: number): void {
  const { half } = PROPS.pot;
  const middle: Point = [0, (PROFILE[from].y + PROFILE[to].y) * half.y, half.x * 0.8];
  const corner = (side: number, ring: number): Point => [
    side * Math.sin(Math.PI / SIDES) * PROFILE[ring].radius * half.x,
    PROFILE[ring].y * half.y * 2 - middle[1],
    Math.cos(Math.PI / SIDES) * PROFILE[ring].radius * half.x - middle[2],
  ];
  b.part(middle, Order.Frame, () =>
    b.twoSided(() => {
      for (let ring = from; ring < to; ring++)
        b.quad(corner(-1, ring), corner(1, ring), corner(1, ring + 1), corner(-1, ring + 1), PROFILE[ring].paint);
    }),
  );
}

/** A clay jar with a glazed shoulder, made of the shards that it will break into. */
export function drawPot(b: PartBuilder): void {
  for (let side = 0; side < SIDES; side++) {
    const cracks = CRACKS[side % 2];
    b.place({ turn: (side / SIDES) * TAU }, () => {
      for (let shard = 1; shard < cracks.length; shard++) drawShard(b, cracks[shard - 1], cracks[shard]);
    });
  }
}
