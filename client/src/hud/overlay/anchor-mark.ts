import { TAU } from '#shared/core/math.ts';
import { type Brush, INK, paintArrow, stepFrom, strokeOutlined, traceCircle } from './paint.ts';
import type { Projector } from './projector.ts';
import { pulseOf, type Scene } from './scene.ts';

const RING_RADIUS = 10;
const BARBS = { count: 3, distance: 21, size: 6, throb: 1.5 } as const;

/** Where the wire would take hold: a ring that leaves the crosshair clear, with barbs that point at it. */
export function paintAnchorMark(brush: Brush, projector: Projector, scene: Scene): void {
  const { anchor } = scene;
  const spot = anchor && projector.project(anchor.x, anchor.y, anchor.z);
  if (!spot) return;
  traceCircle(brush, spot, RING_RADIUS);
  strokeOutlined(brush, INK.nexus, 2.25);
  const reach = BARBS.distance + BARBS.throb * Math.sin(pulseOf(scene) * TAU);
  for (let barb = 0; barb < BARBS.count; barb++) {
    const angle = (barb / BARBS.count - 0.25) * TAU;
    paintArrow(brush, stepFrom(spot, angle, reach), angle + Math.PI, BARBS.size, INK.nexus);
  }
}
