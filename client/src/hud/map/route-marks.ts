import { exitOf, nextGoal } from '#client/hud/game/next-goal.ts';
import { type Brush, fillOutlined, INK, paintIcon, traceCircle, traceDiamond } from '#client/hud/overlay/paint.ts';
import type { Scene } from '#client/hud/overlay/scene.ts';
import type { MapView } from './map-view.ts';

const RIM_MARGIN = 8;

/** The checkpoints and the exit. The next of them stays on the minimap however far away it is. */
export function paintRoute(brush: Brush, view: MapView, { game }: Scene): void {
  const { route } = game.session.site.level;
  if (!route) return;
  const me = game.watch.me.peek();
  const checkpoints = game.watch.checkpoints.peek();
  for (const [index, { at }] of checkpoints.entries()) {
    traceDiamond(brush, view.place(at), 3, 4.2);
    fillOutlined(brush, index <= me.checkpoint ? INK.good : INK.text);
  }
  const exit = view.place(exitOf(route).at);
  traceCircle(brush, exit, 8);
  fillOutlined(brush, INK.panel);
  paintIcon(brush, exit, 'gate', 12, INK.gold);
  const goal = nextGoal(route, checkpoints, me);
  if (!goal) return;
  traceDiamond(brush, view.pin(goal.at, RIM_MARGIN), 4.2, 6);
  fillOutlined(brush, INK.gold);
}
