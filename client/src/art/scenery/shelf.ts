import { SHELF, type Shelf, shelfEdge } from '#shared/world/mountain-structures.ts';
import { PALETTE, shade } from '#client/art/kit/palette.ts';
import { type Point, pointBetween } from '#client/art/kit/placement.ts';
import { STONES } from './rock.ts';
import type { SceneryBuilder } from './scenery-builder.ts';
import { SIGNALS } from './signals.ts';

const ROPE = { radius: 0.13, twists: 3, drop: 0.14, glow: 0.7 } as const;
const STREAMER = { folds: 4, halfWidth: 0.11, fold: 0.2, glow: 1.1 } as const;

function drawStreamer(builder: SceneryBuilder): void {
  for (let fold = 0; fold < STREAMER.folds; fold++) {
    builder.place({ at: [(fold % 2) * 0.12, -(fold + 1) * STREAMER.fold, fold * 0.005], turn: [0, 0, 0.3] }, () =>
      builder.twoSided(() => builder.panel([-STREAMER.halfWidth, STREAMER.halfWidth], [-0.13, 0.13], 0, SIGNALS.ledge)),
    );
  }
}

/** A lip of rock, with a white rope and paper streamers along the edge that hands take. */
export function drawShelf(builder: SceneryBuilder, shelf: Shelf): void {
  const edge = shelfEdge(shelf);
  const ring = (y: number, size: number): Point[] => edge.map(({ x, z }) => [x * size, y, z * size - 0.3 * (1 - size)]);
  builder.finished('rock', () =>
    builder.skin(
      [ring(-SHELF.thickness - 0.4, 0.3), ring(-SHELF.thickness, 0.97), ring(0, 1)],
      [shade(STONES[0], 0.7), STONES[2]],
    ),
  );
  const corners = ring(-ROPE.drop, 1.01);
  const twists = builder.isNear ? ROPE.twists * 2 : 1;
  const path = corners.flatMap((corner, index) =>
    index === 0
      ? [corner]
      : Array.from({ length: twists }, (_, twist) => pointBetween(corners[index - 1], corner, (twist + 1) / twists)),
  );
  builder.glowing(ROPE.glow, () =>
    builder.tube(path, {
      radius: path.map((_, knot) => ROPE.radius * (knot % 2 === 0 ? 1 : 0.8)),
      sides: 5,
      paint: path.map((_, knot) => (knot % 3 === 2 ? PALETTE.vermilion : SIGNALS.ledge)),
    }),
  );
  for (const at of corners.slice(1, -1)) {
    builder.place({ at, turn: Math.atan2(at[0] / 2, at[2]) }, () =>
      builder.glowing(STREAMER.glow, () => builder.swaying(0.05, () => drawStreamer(builder))),
    );
  }
}
