import { exitOf, nextGoal } from '#client/hud/game/next-goal.ts';
import { type Brush, fillOutlined, INK, paintIcon, traceCircle } from '#client/hud/overlay/paint.ts';
import type { Scene } from '#client/hud/overlay/scene.ts';
import { paintGoalMark, paintWaypoint } from './goal-marks.ts';
import type { MapView } from './map-view.ts';

/** The checkpoints and the exit. The next of them stays on the minimap however far away it is. */
export function paintRoute(brush: Brush, view: MapView, { game }: Scene): void {
  const { route } = game.session.site.level;
  if (!route) return;
  const me = game.watch.me.peek();
  const checkpoints = game.watch.checkpoints.peek();
  for (const [index, { at }] of checkpoints.entries()) paintWaypoint(brush, view, at, index <= me.checkpoint);
  const exit = view.place(exitOf(route).at);
  traceCircle(brush, exit, 8);
  fillOutlined(brush, INK.panel);
  paintIcon(brush, exit, 'gate', 12, INK.gold);
  const goal = nextGoal(route, checkpoints, me);
  if (goal) paintGoalMark(brush, view, goal.at);
}
