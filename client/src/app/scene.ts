import { EffectsView } from '#client/view/effects/effects-view.ts';
import { FortView } from '#client/view/fort/fort-view.ts';
import { NexusView } from '#client/view/fort/nexus-view.ts';
import { PropsView } from '#client/view/fort/props-view.ts';
import { HeroesView } from '#client/view/heroes/heroes-view.ts';
import { HordeView } from '#client/view/horde/horde-view.ts';
import type { Quality } from '#client/view/stage/quality.ts';
import { type StageFrame, StageView } from '#client/view/stage/stage-view.ts';
import type { Vec3 } from '#shared/core/math.ts';
import type { DrawnMonsters } from '#shared/net/monster-columns.ts';
import type { Level } from '#shared/world/level.ts';

/** The share of its health below which the town's lights warn that the Nexus is near death. */
const NEXUS_PERIL = 0.25;

/** Where the camera is and what it looks at. */
export interface Shot {
  readonly position: Vec3;
  readonly target: Vec3;
  readonly roll?: number;
}

export interface SceneFrame extends Omit<StageFrame, 'nexusInPeril'> {
  readonly shot: Shot;
  readonly fieldOfView: number;
  /** 0 to 1. */
  readonly nexusHealth: number;
  readonly monsters: DrawnMonsters | undefined;
}

/** Everything that is drawn. It is made once, and serves the title screen and every room after it. */
export class Scene {
  readonly stage: StageView;
  readonly heroes: HeroesView;
  readonly fort: FortView;
  readonly props: PropsView;
  readonly nexus: NexusView;
  readonly effects: EffectsView;
  private readonly horde: HordeView;
  private quality: Quality;

  constructor(canvas: HTMLCanvasElement, level: Level, quality: Quality) {
    this.quality = quality;
    this.stage = new StageView(canvas, quality);
    const { atmosphere, scene } = this.stage;
    this.heroes = new HeroesView(atmosphere);
    this.horde = new HordeView(atmosphere);
    this.fort = new FortView(atmosphere);
    this.props = new PropsView(atmosphere, level);
    this.nexus = new NexusView(atmosphere, level);
    this.effects = new EffectsView(atmosphere);
    this.horde.setQuality(quality);
    scene.add(...[this.heroes, this.horde, this.fort, this.props, this.nexus, this.effects].map((view) => view.root));
  }

  async setQuality(quality: Quality): Promise<void> {
    if (quality === this.quality) return;
    this.quality = quality;
    this.stage.setQuality(quality);
    this.horde.setQuality(quality);
    await this.stage.warmUp();
  }

  draw(frame: SceneFrame): void {
    const { seconds, dt, shot, nexusHealth, monsters } = frame;
    const { camera } = this.stage;
    camera.position.copy(shot.position);
    camera.lookAt(shot.target.x, shot.target.y, shot.target.z);
    camera.rotateZ(shot.roll ?? 0);
    camera.fov = frame.fieldOfView;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    this.stage.update({ ...frame, nexusInPeril: nexusHealth < NEXUS_PERIL });
    this.horde.root.visible = monsters !== undefined;
    if (monsters) this.horde.update(monsters, camera, seconds);
    this.fort.update(dt, seconds);
    this.props.update(dt);
    this.nexus.update(seconds, dt, nexusHealth);
    this.effects.update(dt, camera);
    this.stage.render();
  }
}
