import type { Signal } from '@preact/signals';
import type { Loading } from '#client/hud/hud-model.ts';
import type { StageId } from '#shared/content/stages.ts';
import { lerp } from '#shared/core/math.ts';
import { levelFor } from '#shared/session/level-cache.ts';
import type { LevelCache } from '#shared/session/session.ts';
import type { Level } from '#shared/world/level.ts';
import type { Scene } from './scene.ts';

/** The stage that stands behind the title screen. */
export const TITLE_STAGE: StageId = 'defense';

/** The share of the bar that building the models fills. Compiling their shaders has the rest. */
const BUILDING_SHARE = 0.85;
/** The share of the bar that the server fills, when it has a level to make first. */
const MAKING_SHARE = 0.3;

/** Lets the browser paint before the next stretch of work. */
function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Swaps the stage that the scene draws for another, behind the loading screen. */
export class StageLoader {
  /** Shared with each session, so that a level is made once for the page. */
  readonly levels: LevelCache = {};
  /** What the scene draws. Undefined until it can be drawn. */
  ready: Level | undefined;
  private latest: symbol | undefined;
  /** The loading screen of a level that the server is making. */
  private awaited: Loading | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly loading: Signal<Loading | undefined>,
  ) {}

  shows(stage: StageId, level: Level | undefined = this.levels[stage]): boolean {
    return this.ready !== undefined && this.ready === level;
  }

  /** Keeps the loading screen up while the server makes a stage's level, and until it is told of no progress. */
  awaitServer(stage: StageId, progress: number | undefined): void {
    this.awaited =
      progress === undefined ? undefined : { progress: progress * MAKING_SHARE, label: 'Charting the land', stage };
    if (this.ready) this.uncover();
  }

  /** Takes the loading screen down, unless the server is at work. */
  uncover(): void {
    this.loading.value = this.awaited;
  }

  /**
   * `joining` names the stage on the screen, and gives the room's level and the sections that the player needs first.
   * The answer is false if a later call took over.
   */
  async load(stage: StageId, joining?: { level: Level; sections: readonly string[] }): Promise<boolean> {
    const { scene, loading } = this;
    const turn = Symbol(stage);
    const from = loading.peek()?.progress ?? 0;
    const report = (share: number, label: string): void => {
      if (this.latest === turn) loading.value = { progress: lerp(from, 1, share), label, stage: joining && stage };
    };
    this.latest = turn;
    this.ready = undefined;
    report(0, 'Clearing the way');
    await pause();
    if (this.latest !== turn) return false;
    const level = joining?.level ?? levelFor(this.levels, stage);
    await scene.setLevel(level, stage, (share) => report(share * BUILDING_SHARE, 'Raising the land'));
    if (this.latest !== turn) return false;
    if (joining) scene.stage.setSections(joining.sections);
    report(BUILDING_SHARE, 'Lighting the lanterns');
    await pause();
    await scene.stage.warmUp();
    if (this.latest !== turn) return false;
    this.ready = level;
    return true;
  }
}
