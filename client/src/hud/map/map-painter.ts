import { vec3 } from '#shared/core/math.ts';
import type { Dungeon } from '#shared/world/dungeon.ts';
import type { Level } from '#shared/world/level.ts';
import { DungeonMap } from '#client/hud/dungeon/dungeon-map.ts';
import type { Brush } from '#client/hud/overlay/paint.ts';
import type { Scene } from '#client/hud/overlay/scene.ts';
import { paintTowerMarks } from '#client/hud/towers/tower-marks.ts';
import { paintGlades } from './glade-marks.ts';
import { backdropOf, drawGround } from './ground-picture.ts';
import { paintAreaNames, paintFort, paintHorde, paintParty, paintProps, paintThreats } from './map-marks.ts';
import { MapView } from './map-view.ts';
import { paintRoute } from './route-marks.ts';
import { paintTrails } from './trail-marks.ts';

const PERIOD_MS = 1000 / 30;
const MINIMAP_REACH_METRES = 46;
const DUNGEON_REACH_METRES = 34;
const NIGHT_WASH = '#3a4670';
const NIGHT_SHADE = '#080c2060';

/** Paints the minimap and the large map, when they are on screen. */
export class MapPainter {
  private ground: { readonly level: Level; readonly picture: HTMLCanvasElement } | undefined;
  private rooms: DungeonMap | undefined;
  private lastPeriod = -1;

  paint(scene: Scene): void {
    const period = Math.floor(scene.nowMs / PERIOD_MS);
    if (period === this.lastPeriod) return;
    this.lastPeriod = period;

    const { level } = scene.game.session.site;
    if (level.dungeon) return this.paintDungeon(level.dungeon, scene);
    for (const [kind, layer] of scene.game.maps) {
      const view =
        kind === 'mini'
          ? new MapView(scene.hero, MINIMAP_REACH_METRES, layer.width / 2, true)
          : new MapView(vec3(), level.halfSize, layer.width / 2, false);
      const brush = layer.begin();
      this.paintGround(brush, view, scene);
      for (const paintMarks of [paintProps, paintFort, paintRoute, paintGlades, paintTrails, paintHorde, paintThreats])
        paintMarks(brush, view, scene);
      paintTowerMarks(brush, view, scene);
      if (kind === 'large') paintAreaNames(brush, view, scene);
      paintParty(brush, view, scene);
    }
  }

  private paintDungeon(dungeon: Dungeon, scene: Scene): void {
    if (this.rooms?.dungeon !== dungeon) this.rooms = new DungeonMap(dungeon);
    for (const [kind, layer] of scene.game.maps) {
      const view =
        kind === 'mini'
          ? new MapView(scene.hero, DUNGEON_REACH_METRES, layer.width / 2, true)
          : this.rooms.fit(scene.game.watch.run.peek().rooms, layer.width / 2);
      const brush = layer.begin();
      this.rooms.paint(brush, view, scene);
      for (const paintMarks of [paintHorde, paintParty]) paintMarks(brush, view, scene);
    }
  }

  private paintGround(brush: Brush, view: MapView, { game }: Scene): void {
    const { level } = game.session.site;
    if (this.ground?.level !== level) this.ground = { level, picture: drawGround(level) };
    const span = level.halfSize * 2 * view.scale;
    brush.fillStyle = backdropOf(level);
    brush.fillRect(0, 0, view.radius * 2, view.radius * 2);
    brush.drawImage(this.ground.picture, view.left(-level.halfSize), view.top(-level.halfSize), span, span);
    if (game.watch.run.peek().phase !== 'night') return;
    brush.globalCompositeOperation = 'color';
    brush.fillStyle = NIGHT_WASH;
    brush.fillRect(0, 0, view.radius * 2, view.radius * 2);
    brush.globalCompositeOperation = 'source-over';
    brush.fillStyle = NIGHT_SHADE;
    brush.fillRect(0, 0, view.radius * 2, view.radius * 2);
  }
}
