import { type Brush, fillOutlined, INK, traceDiamond } from '#client/hud/overlay/paint.ts';
import type { Vec2 } from '#shared/core/math.ts';
import type { MapView } from './map-view.ts';

const RIM_MARGIN = 8;

/** One of the places that a stage leads through. */
export function paintWaypoint(brush: Brush, view: MapView, at: Vec2, isPassed: boolean): void {
  traceDiamond(brush, view.place(at), 3, 4.2);
  fillOutlined(brush, isPassed ? INK.good : INK.text);
}

/** Where to head next. It stays on the minimap however far away it is. */
export function paintGoalMark(brush: Brush, view: MapView, at: Vec2): void {
  traceDiamond(brush, view.pin(at, RIM_MARGIN), 4.2, 6);
  fillOutlined(brush, INK.gold);
}
