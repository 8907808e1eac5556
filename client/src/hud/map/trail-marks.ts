import { type Brush, fillOutlined, traceDiamond } from '#client/hud/overlay/paint.ts';
import { pulseOf, type Scene } from '#client/hud/overlay/scene.ts';
import { slotCenter } from '#shared/build/grid.ts';
import { TRAIL_COLOURS } from '#shared/content/horde.ts';
import { isBreakersOnly, unpackTrails } from '#shared/net/trails.ts';
import type { MapView } from './map-view.ts';

const LINE = { width: 2.2, bedWidth: 4.4, bedColour: '#1a0c1466' } as const;
/** Dashes and dots, of the same period, so that colour is not the only difference. */
const DASHES = { horde: [6, 3], breakers: [2, 2.5], period: 9 } as const;
const MARK_RADIUS = 3.6;

/** By day, the horde's ways as marching lines, and a diamond on each piece that it will break. */
export function paintTrails(brush: Brush, view: MapView, scene: Scene): void {
  brush.save();
  brush.lineDashOffset = -pulseOf(scene) * DASHES.period;
  for (const trail of unpackTrails(scene.game.session.state.trails)) {
    const look = isBreakersOnly(trail) ? 'breakers' : 'horde';
    brush.beginPath();
    for (const { x, z } of trail.points) brush.lineTo(view.left(x), view.top(z));
    Object.assign(brush, { lineCap: 'butt', lineWidth: LINE.bedWidth, strokeStyle: LINE.bedColour }).stroke();
    brush.setLineDash(DASHES[look]);
    Object.assign(brush, { lineWidth: LINE.width, strokeStyle: TRAIL_COLOURS[look] }).stroke();
    brush.setLineDash([]);
    for (const slot of trail.pieces) {
      traceDiamond(brush, view.place(slotCenter(slot)), MARK_RADIUS, MARK_RADIUS);
      fillOutlined(brush, TRAIL_COLOURS[look]);
    }
  }
  brush.restore();
}
