import type { MapView } from '#client/hud/map/map-view.ts';
import { type Brush, fillOutlined, INK, paintBar, traceCircle, traceDiamond } from '#client/hud/overlay/paint.ts';
import type { Projector } from '#client/hud/overlay/projector.ts';
import type { Scene } from '#client/hud/overlay/scene.ts';
import { towerFullHealth } from '#shared/build/tower-figures.ts';
import { TOWER_BODY, type TowerKind, TOWERS } from '#shared/content/towers.ts';
import { clamp } from '#shared/core/math.ts';

export const MAP_COLOURS: Readonly<Record<TowerKind, string>> = {
  cannon: '#f6ecd9',
  rocket: '#ffa040',
  laser: '#6febff',
  solar: '#ffe45a',
};
const MAP_RADIUS = 3.2;
const BAR = { headroom: 0.9, width: 46, height: 5, goneMetres: 60, lowShare: 0.35 } as const;
/** The panel stands this many metres to the side of its tower's middle, and this many pixels clear of the HUD's edges. */
const PANEL = { aside: 1.5, top: 90, bottom: 120, side: 24 } as const;

/** A bar shows for a while after a blow, and for as long as a tower is near to falling. */
export function paintTowerBars(brush: Brush, projector: Projector, { game, nowMs }: Scene): void {
  const struck = new Set<number>();
  game.towers.struck.forEach(nowMs, (_mark, _age, slot) => struck.add(slot));
  for (const tower of game.towers.standing.peek().values()) {
    const share = tower.health / towerFullHealth(tower);
    const isLow = share < BAR.lowShare;
    if (!isLow && !struck.has(tower.slot)) continue;
    const spot = projector.project(tower.x, tower.y + TOWER_BODY.height + BAR.headroom, tower.z);
    if (!spot || spot.depth > BAR.goneMetres) continue;
    paintBar(brush, spot, share, { width: BAR.width, height: BAR.height, colour: isLow ? INK.danger : INK.gold });
  }
}

/** Keeps the panel beside its tower, and wholly on the screen. */
export function placeTowerPanel(_brush: Brush, projector: Projector, { game, cameraYaw }: Scene): void {
  const { panel, standing } = game.towers;
  const tower = panel && standing.peek().get(panel.slot);
  if (!tower) return;
  const { element } = panel;
  const spot = projector.pin(
    tower.x - Math.cos(cameraYaw) * PANEL.aside,
    tower.y + TOWER_BODY.pivotHeight,
    tower.z + Math.sin(cameraYaw) * PANEL.aside,
  );
  const unit = innerWidth / projector.width;
  const [width, height] = [element.offsetWidth / unit, element.offsetHeight / unit];
  const x = clamp(spot.x, PANEL.side, projector.width - width - PANEL.side);
  const y = clamp(spot.y - height / 2, PANEL.top, projector.height - height - PANEL.bottom);
  element.style.translate = `${Math.round(x * unit)}px ${Math.round(y * unit)}px`;
}

/** Armed towers are round, and the rest diamonds. */
export function paintTowerMarks(brush: Brush, view: MapView, { game }: Scene): void {
  for (const tower of game.towers.standing.peek().values()) {
    const at = view.place(tower);
    if (TOWERS[tower.kind].weapon) traceCircle(brush, at, MAP_RADIUS);
    else traceDiamond(brush, at, MAP_RADIUS + 1, MAP_RADIUS + 1);
    fillOutlined(brush, MAP_COLOURS[tower.kind]);
  }
}
