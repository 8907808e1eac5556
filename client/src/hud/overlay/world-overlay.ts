import type { ReadonlySignal } from '@preact/signals';
import type { PerspectiveCamera } from 'three';
import { settings } from '#client/settings/settings.ts';
import type { Pose } from '#shared/session/session.ts';
import { paintSealMark } from '#client/hud/boss/seal-mark.ts';
import type { Game } from '#client/hud/game/game.ts';
import type { PlayerView } from '#client/hud/game/views.ts';
import type { HudModel } from '#client/hud/hud-model.ts';
import { MapPainter } from '#client/hud/map/map-painter.ts';
import { SignBoard } from '#client/hud/signs/sign-board.ts';
import { paintTowerBars, placeTowerPanel } from '#client/hud/towers/tower-marks.ts';
import { paintAnchorMark } from './anchor-mark.ts';
import { paintHitMarkers, paintWounds } from './combat-marks.ts';
import { paintDamageNumbers } from './damage-numbers.ts';
import { paintAimLine, paintTargetMark } from './fight-marks.ts';
import { paintMonsterBars, paintNexusBar, paintPieceBars } from './health-bars.ts';
import { Layer } from './layer.ts';
import { paintGoal, paintPings, paintTeammates } from './markers.ts';
import { MonsterBars } from './monster-bars.ts';
import { Projector } from './projector.ts';
import type { Scene } from './scene.ts';

export interface OverlayFrame {
  readonly nowMs: number;
  /** As it was just rendered. */
  readonly camera: PerspectiveCamera;
  readonly cameraYaw: number;
}

/** From back to front. */
const PAINTERS = [
  paintPieceBars,
  paintTowerBars,
  placeTowerPanel,
  paintNexusBar,
  paintGoal,
  paintSealMark,
  paintTeammates,
  paintPings,
  paintAnchorMark,
  paintAimLine,
  paintTargetMark,
  paintDamageNumbers,
  paintWounds,
  paintHitMarkers,
] as const;

/** The part of the HUD that follows things in the world, and so is painted for each frame: bars, markers and maps. */
export class WorldOverlay {
  /** The horde's bars have a canvas to themselves, since they are painted less often than the rest. */
  private readonly hordeLayer: Layer;
  private readonly markerLayer: Layer;
  private readonly projector = new Projector();
  private readonly monsterBars = new MonsterBars();
  private readonly mapPainter = new MapPainter();
  private readonly signBoard = new SignBoard();

  /** `shown` is undefined whenever there is nothing to paint. */
  constructor(
    parent: HTMLElement,
    private readonly shown: ReadonlySignal<Game | undefined>,
    private readonly model: HudModel,
  ) {
    const addLayer = (): Layer => {
      const canvas = Object.assign(document.createElement('canvas'), { className: 'overlay', ariaHidden: 'true' });
      return new Layer(parent.appendChild(canvas));
    };
    this.hordeLayer = addLayer();
    this.markerLayer = addLayer();
    shown.subscribe(() => {
      this.hordeLayer.clear();
      this.markerLayer.clear();
    });
  }

  /** For when the window or the interface scale has changed. */
  fit(): void {
    for (const layer of [this.hordeLayer, this.markerLayer, ...(this.shown.peek()?.maps.values() ?? [])]) layer.fit();
  }

  draw({ nowMs, camera, cameraYaw }: OverlayFrame): void {
    const game = this.shown.peek();
    if (!game) return;
    const scene = composeScene(game, nowMs, cameraYaw, this.model);
    game.standAt(scene.hero);
    this.projector.aim(camera, this.markerLayer.width, this.markerLayer.height);

    const { monsters, site } = game.session;
    const bars = this.monsterBars.layOut(nowMs, monsters, this.projector, site.physics);
    if (bars?.length === 0) this.hordeLayer.clear();
    else if (bars) paintMonsterBars(this.hordeLayer.begin(), bars);

    const brush = this.markerLayer.begin();
    for (const paint of PAINTERS) paint(brush, this.projector, scene);
    this.mapPainter.paint(scene);
    this.signBoard.update(this.projector, scene);
  }
}

function composeScene(game: Game, nowMs: number, cameraYaw: number, { anchor, boss, fight }: HudModel): Scene {
  const me = game.watch.me.peek();
  const poseOf = ({ source }: PlayerView): Pose => game.session.pose(source, { x: 0, y: 0, z: 0, yaw: 0 });
  const teammates = game.watch.players
    .peek()
    .filter((player) => player !== me)
    .map((player) => ({ player, pose: poseOf(player) }));
  const { reducedMotion } = settings.peek();
  return {
    game,
    nowMs,
    cameraYaw,
    hero: poseOf(me),
    teammates,
    anchor: anchor.peek(),
    seal: boss.seal.peek(),
    fight,
    reducedMotion,
  };
}
