import { clamp, lerp } from '#shared/core/math.ts';
import { BRIDGE, bridgeJoints, type Walkway } from '#shared/world/mountain-structures.ts';
import { PALETTE, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { drawPaperLantern, PAPER } from './paper-lantern.ts';
import { drawPrayerFlags } from './prayer-flags.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const PLANK = { nearPitch: 0.42, farPitch: 1, thickness: 0.11 } as const;
const POST = { height: 3.3, radius: 0.17, back: 0.25 } as const;
const RAIL = { height: 1.05, radius: 0.05, ties: 16 } as const;

type Deck = (x: number, share: number, up?: number) => Point;

function drawPost(builder: SceneryBuilder): void {
  const { height, radius } = POST;
  builder.loft(
    [
      { y: -0.8, radius: radius * 1.3, paint: PALETTE.timber },
      { y: 0.4, radius: radius * 1.15, paint: PALETTE.vermilion },
      { y: RAIL.height - 0.15, radius, paint: PALETTE.rope },
      { y: RAIL.height, radius: radius * 1.4 },
      { y: RAIL.height + 0.15, radius, paint: PALETTE.vermilion },
      { y: height, radius: radius * 0.8, paint: PALETTE.gold },
      { y: height + 0.16, radius: radius * 1.15 },
      { y: height + 0.48, radius: 0 },
    ],
    { sides: builder.isNear ? 7 : 4, paint: PALETTE.timber },
  );
  builder.beam([0, height - 0.3, 0], [0.7, height - 0.2, 0], { width: 0.07, paint: PALETTE.timber });
  drawPaperLantern(builder, [0.6, height - 0.72, 0], 0.85, PAPER.red, 0.5);
}

function drawSide(builder: SceneryBuilder, { width, length, rise }: Walkway, deck: Deck): void {
  const x = width / 2;
  const rope = (path: Point[], radius: number): void =>
    builder.tube(path, { radius, sides: builder.isNear ? 5 : 3, paint: PALETTE.rope, open: true });
  const line = (across: number, up: number): Point[] =>
    Array.from({ length: BRIDGE.spans + 1 }, (_, joint) => deck(across, joint / BRIDGE.spans, up));
  rope(line(x, RAIL.height), RAIL.radius);
  builder.tube(line(x - 0.3, -BRIDGE.thickness + 0.04), { radius: 0.12, sides: 4, paint: PALETTE.timber });
  for (let tie = 1; builder.isNear && tie <= RAIL.ties; tie++) {
    const [low, high] = tie % 2 === 0 ? [tie - 1, tie] : [tie, tie - 1];
    rope([deck(x - 0.08, low / RAIL.ties), deck(x, high / RAIL.ties, RAIL.height)], RAIL.radius / 2);
  }
  const ends: Point[] = [
    [x, 0, -POST.back],
    [x, rise, length + POST.back],
  ];
  for (const at of ends) builder.place({ at }, () => drawPost(builder));
  drawPrayerFlags(builder, deck(x, 0, POST.height - 0.1), deck(x, 1, POST.height - 0.1));
}

export function drawBridge(builder: SceneryBuilder, bridge: Walkway): void {
  const { random, isNear } = builder;
  const joints = bridgeJoints(bridge);
  const deck: Deck = (x, share, up = 0) => {
    const span = clamp(Math.floor(share * BRIDGE.spans), 0, BRIDGE.spans - 1);
    return [x, lerp(joints[span].y, joints[span + 1].y, share * BRIDGE.spans - span) + up, bridge.length * share];
  };
  const planks = Math.round(bridge.length / (isNear ? PLANK.nearPitch : PLANK.farPitch));
  for (let plank = 0; plank < planks; plank++) {
    const [from, to] = [0.06, 0.94].map((edge) => deck(0, (plank + edge) / planks, -PLANK.thickness / 2));
    builder.box({
      at: [random.range(-0.08, 0.08), (from[1] + to[1]) / 2, (from[2] + to[2]) / 2],
      turn: [-Math.atan2(to[1] - from[1], to[2] - from[2]), random.range(-0.015, 0.015), 0],
      size: [bridge.width + random.range(0.1, 0.4), PLANK.thickness, to[2] - from[2]],
      paint: builder.vary(shade(PALETTE.wood, 0.75), 0.28),
    });
  }
  builder.mirror(() => drawSide(builder, bridge, deck));
}
