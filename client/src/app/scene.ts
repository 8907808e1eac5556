import { BossView } from '#client/view/boss/boss-view.ts';
import { EffectsView } from '#client/view/effects/effects-view.ts';
import { FortView } from '#client/view/fort/fort-view.ts';
import { NexusView } from '#client/view/fort/nexus-view.ts';
import { PropsView } from '#client/view/fort/props-view.ts';
import { HeroesView } from '#client/view/heroes/heroes-view.ts';
import { HordeView } from '#client/view/horde/horde-view.ts';
import type { Quality } from '#client/view/stage/quality.ts';
import { type StageFrame, StageView } from '#client/view/stage/stage-view.ts';
import { TrailsView } from '#client/view/trails/trails-view.ts';
import { TowersView } from '#client/view/towers/towers-view.ts';
import type { StageId } from '#shared/content/stages.ts';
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
  /** As `state.trails` has them. */
  readonly trails?: string;
  /** The ids of the route's sections to draw. The same array means no change. */
  readonly sections?: readonly string[];
}

/** Everything that is drawn. It is made once, and serves the title screen and every room and stage after it. */
export class Scene {
  readonly stage: StageView;
  readonly heroes: HeroesView;
  readonly fort: FortView;
  readonly towers: TowersView;
  readonly effects: EffectsView;
  /** These go with their level, if it has such things. */
  props: PropsView | undefined;
  nexus: NexusView | undefined;
  boss: BossView | undefined;
  private trails: TrailsView | undefined;
  private readonly horde: HordeView;
  private quality: Quality;
  private sections: readonly string[] | undefined;

  constructor(canvas: HTMLCanvasElement, quality: Quality) {
    this.quality = quality;
    this.stage = new StageView(canvas, quality);
    const { atmosphere, scene } = this.stage;
    this.heroes = new HeroesView(atmosphere);
    this.horde = new HordeView(atmosphere);
    this.fort = new FortView(atmosphere);
    this.towers = new TowersView(atmosphere);
    this.effects = new EffectsView(atmosphere);
    this.horde.setQuality(quality);
    scene.add(...[this.heroes, this.horde, this.fort, this.towers, this.effects].map((view) => view.root));
  }

  /** Frees all that belongs to the last level, and builds this one. `stage.warmUp` should follow. */
  async setLevel(level: Level, stageId: StageId, onProgress: (progress: number) => void): Promise<void> {
    const { atmosphere, scene } = this.stage;
    const old = [this.boss, this.props, this.nexus, this.trails];
    this.trails = level.nexus && new TrailsView(level);
    this.props = level.props.length > 0 ? new PropsView(atmosphere, level) : undefined;
    this.boss = level.lair && new BossView(atmosphere, level.lair);
    this.nexus = level.nexus && new NexusView(atmosphere, level);
    this.sections = undefined;
    for (const view of [this.boss, this.props, this.nexus, this.trails]) if (view) scene.add(view.root);
    await this.stage.setLevel(level, stageId, onProgress);
    // Only now is it certain that none of their shaders is being compiled.
    for (const view of old) view?.dispose();
  }

  async setQuality(quality: Quality): Promise<void> {
    if (quality === this.quality) return;
    this.quality = quality;
    this.stage.setQuality(quality);
    this.horde.setQuality(quality);
    await this.stage.warmUp();
  }

  draw(frame: SceneFrame): void {
    const { seconds, dt, shot, nexusHealth, monsters, sections } = frame;
    const { camera } = this.stage;
    camera.position.copy(shot.position);
    camera.lookAt(shot.target.x, shot.target.y, shot.target.z);
    camera.rotateZ(shot.roll ?? 0);
    camera.fov = frame.fieldOfView;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    if (sections && sections !== this.sections) this.stage.setSections(sections);
    this.sections = sections;
    this.stage.update({ ...frame, nexusInPeril: this.nexus !== undefined && nexusHealth < NEXUS_PERIL });
    this.horde.root.visible = monsters !== undefined;
    if (monsters) this.horde.update(monsters, camera, seconds);
    this.fort.update(dt, seconds);
    this.towers.update(dt, seconds);
    this.props?.update(dt);
    this.trails?.update(frame.trails ?? '', dt);
    this.nexus?.update(seconds, dt, nexusHealth);
    this.effects.update(dt, camera);
    this.stage.render();
  }
}
