import { BARRIERS } from '#shared/world/mountain-structures.ts';
import { blend, PALETTE, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { MOSS } from './rock-growth.ts';
import type { SceneryBuilder } from './scenery-builder.ts';
import { BARK } from './tree.ts';

const LOG = { rings: 7, heart: 0xe0b878, stubs: 3 } as const;
const WALL = { courses: 4, shortest: 0.6, longest: 1.2, cap: 0.2, paint: 0x968e94, capPaint: 0xc8bcac } as const;

export function drawLog(builder: SceneryBuilder, length: number): void {
  const { random, isNear } = builder;
  const radius = BARRIERS.log.height / 2;
  const rings = Array.from({ length: LOG.rings }, (_, ring) => ({
    y: (ring / (LOG.rings - 1)) * length,
    radius: radius * random.range(1, 1.14),
    paint: builder.vary(shade(BARK, 1.5), 0.2),
  }));
  const ends = (y: number, way: number): { y: number; radius: number; paint: number } => ({
    y: y + way * 0.05,
    radius: radius * 0.8,
    paint: LOG.heart,
  });
  builder.along([-length / 2, radius, 0], [length / 2, radius, 0], () =>
    builder.loft([ends(0, -1), ...rings, { ...ends(length, 0), radius }, ends(length, 1)], {
      sides: isNear ? 9 : 5,
      paint: BARK,
    }),
  );
  for (let stub = 0; isNear && stub < LOG.stubs; stub++) {
    const [x, way] = [((stub + random.range(0.2, 0.8)) / LOG.stubs - 0.5) * length, stub % 2 === 0 ? 1 : -1];
    const path: Point[] = [
      [x, radius, 0],
      [x + 0.2, radius + 0.3, way * 0.5],
    ];
    builder.tube(path, { radius: [0.13, 0.07], sides: 5, paint: shade(BARK, 1.5) });
    builder.blob({
      at: [x - 0.6, radius * 1.6, 0],
      radius: [0.55, 0.17, 0.3],
      paint: shade(MOSS, 0.6),
      topPaint: MOSS,
    });
  }
}

/** Dry stone under pale caps. */
export function drawWall(builder: SceneryBuilder, length: number): void {
  const { random, isNear } = builder;
  const { height, halfThickness } = BARRIERS.wall;
  const courseHeight = (height - WALL.cap) / WALL.courses;
  builder.box({
    at: [0, height / 2 - 0.1, 0],
    size: [length - 0.1, height, halfThickness * 1.7],
    paint: isNear ? PALETTE.ink : WALL.paint,
  });
  for (let course = isNear ? 0 : WALL.courses; course <= WALL.courses; course++) {
    const isCap = course === WALL.courses;
    const tall = isCap ? WALL.cap : courseHeight;
    for (let from = -length / 2; from < length / 2;) {
      const wanted = from + random.range(WALL.shortest, WALL.longest);
      const to = wanted > length / 2 - WALL.shortest / 2 ? length / 2 : wanted;
      const stone = blend(WALL.paint, MOSS, random.next() < 0.3 - course * 0.08 ? 0.5 : 0);
      builder.box({
        at: [(from + to) / 2, course * courseHeight + tall / 2, 0],
        size: [to - from - 0.02, tall - 0.01, halfThickness * 2 + (isCap ? 0.12 : random.range(-0.06, 0.06))],
        paint: builder.vary(isCap ? WALL.capPaint : stone, 0.22),
        bevel: isNear ? 0.05 : 0,
      });
      from = to;
    }
  }
}
