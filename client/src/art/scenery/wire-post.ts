import { TAU } from '#shared/core/math.ts';
import { WIRE_POST, type WirePost } from '#shared/world/mountain-structures.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { drawPrayerFlags } from './prayer-flags.ts';
import type { SceneryBuilder } from './scenery-builder.ts';
import { SIGNALS } from './signals.ts';

const RING = { links: 14, thickness: 0.13, glow: 1.3, rays: 4, halo: 1.3 } as const;
/** A dark hoop round the gold, without which it is lost against a bright sky. */
const RIM = { out: 0.22, thickness: 0.13, rayLength: 0.55 } as const;
const LACQUER_GLOW = 0.18;

function drawRing(builder: SceneryBuilder): void {
  const radius = WIRE_POST.ringRadius;
  const around = (share: number, out: number): Point => [0, Math.cos(share * TAU) * out, Math.sin(share * TAU) * out];
  const hoop = (out: number): Point[] =>
    Array.from({ length: RING.links + 2 }, (_, link) => around(link / RING.links, out));
  builder.glowing(RING.glow, () =>
    builder.tube(hoop(radius), { radius: RING.thickness, sides: 5, paint: SIGNALS.wire, open: true }),
  );
  const rim = radius + RIM.out;
  builder.tube(hoop(rim), { radius: RIM.thickness, sides: 4, paint: PALETTE.ink, open: true });
  for (let ray = 0; ray < RING.rays; ray++) {
    const share = ray / RING.rays;
    builder.glowing(LACQUER_GLOW * 3, () =>
      builder.spike(around(share, rim), around(share, rim + RIM.rayLength), { radius: 0.2, paint: PALETTE.vermilion }),
    );
  }
  builder.lamp({ at: [0, 0, 0], set: 'fixed', paint: SIGNALS.wire, reach: 7, brightness: 0.5, halo: RING.halo });
}

export function drawWirePost(builder: SceneryBuilder, { height, reach }: WirePost): void {
  const { half, armHalf, drop, ringRadius } = WIRE_POST;
  const armY = height + drop;
  const lacquer = { width: armHalf * 2, paint: PALETTE.vermilion };
  builder.loft(
    [
      { y: -0.1, radius: half * 3.4 },
      { y: 0.3, radius: half * 2.8 },
      { y: 0.36, radius: half * 1.8, paint: PALETTE.ink },
      { y: 1, radius: half * 1.7 },
    ],
    { sides: 4, paint: PALETTE.stone },
  );
  builder.glowing(LACQUER_GLOW, () => {
    builder.beam([0, 0, 0], [0, armY + 0.9, 0], { ...lacquer, width: half * 2 });
    builder.beam([0, armY, -1.1], [0, armY, reach + armHalf], lacquer);
    builder.beam([0, armY - 1.9, 0], [0, armY, 2.1], { ...lacquer, width: armHalf * 1.3 });
  });
  builder.box({ at: [0, armY + armHalf + 0.05, reach / 2 - 0.45], size: [0.54, 0.1, reach + 1.5], paint: PALETTE.ink });
  const horn: Point[] = [
    [0, armY, reach],
    [0, armY + 0.1, reach + 0.6],
    [0, armY + 0.65, reach + 1.05],
  ];
  builder.tube(horn, { radius: [0.27, 0.2, 0], sides: 4, paint: PALETTE.gold });
  builder.loft(
    [
      { y: armY + 0.9, radius: 0.75 },
      { y: armY + 1.15, radius: 0.25, paint: PALETTE.gold },
      { y: armY + 1.7, radius: 0 },
    ],
    { sides: 4, paint: PALETTE.ink },
  );
  builder.beam([0, height + ringRadius, reach], [0, armY, reach], { width: 0.09, paint: PALETTE.rope });
  for (const hand of [-1, 1]) drawPrayerFlags(builder, [0, armY, -1], [hand * 1.3, 0.4, -1.2]);
  builder.place({ at: [0, height, reach] }, () => drawRing(builder));
}
