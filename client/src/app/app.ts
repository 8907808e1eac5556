import { effect } from '@preact/signals';
import { GameAudio } from '#client/audio/game-audio.ts';
import { offerEditor } from '#client/dev/editor-switch.ts';
import { exposeForInspection } from '#client/dev/inspection.ts';
import type { HudModel } from '#client/hud/hud-model.ts';
import type { mountHud } from '#client/hud/mount-hud.tsx';
import type { Controls } from '#client/input/controls.ts';
import { settings } from '#client/settings/settings.ts';
import type { Quality } from '#client/view/stage/quality.ts';
import { anglesTo, type Vec3, vec3 } from '#shared/core/math.ts';
import type { Session } from '#shared/session/session.ts';
import type { Level } from '#shared/world/level.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { AutoQuality } from './auto-quality.ts';
import { heldSeat } from './browser-memory.ts';
import { FAILURES } from './failures.ts';
import { ownSections } from './own-sections.ts';
import type { PlayContext, Stop } from './play/context.ts';
import { Play } from './play/play.ts';
import { Rooms } from './rooms.ts';
import { Scene } from './scene.ts';
import { StageLoader, TITLE_STAGE } from './stage-loader.ts';
import { clearTitleScene, drawTitleScene } from './title-scene.ts';

/** When frames are slower than this, or stop in a hidden tab, a timer keeps the hero stepping. */
const STEP_TIMER_MS = 25;
/** Animation takes no longer stride than this, however long a frame took. */
const MAX_FRAME_SECONDS = 0.25;
/** A hidden tab draws nothing, so what happens would pile up. After this long, play is put away until the next frame. */
const HIDDEN_PLAY_MS = 5000;

// Here, so that a failure counts as one of this module's download.
await loadPhysics();

export interface Page {
  readonly canvas: HTMLCanvasElement;
  readonly model: HudModel;
  readonly controls: Controls;
  readonly overlay: ReturnType<typeof mountHud>;
  readonly graphicsCard: string;
}

function chosenQuality(auto: AutoQuality): Quality {
  const { graphics } = settings.peek();
  return graphics === 'auto' ? auto.quality : graphics;
}

/** The frame loop: the title scene while there is no session, play while there is one, and only sound in between. */
export class App {
  readonly audio = new GameAudio(window);
  readonly rooms: Rooms;
  private play: Play | undefined;
  /** Of the play that was put away. */
  private shelved: Session | undefined;
  private following: readonly Stop[] = [];
  private withdrawEditor: Stop | undefined;
  private lastFrameMs = performance.now();

  constructor(
    private readonly page: Page,
    private readonly loader: StageLoader,
    private readonly scene: Scene,
    private readonly auto: AutoQuality,
  ) {
    this.rooms = new Rooms(page.model, loader.levels);
  }

  async start(): Promise<void> {
    const { canvas, model } = this.page;
    effect(() => this.audio.setVolumes(settings.value.volumes));
    new ResizeObserver(() => this.scene.stage.resize(innerWidth, innerHeight, devicePixelRatio)).observe(canvas);
    canvas.addEventListener('webglcontextlost', () => (model.notice.value = FAILURES.contextLost));
    canvas.addEventListener('webglcontextrestored', () => (model.notice.value = undefined));
    setInterval(() => this.guard(() => this.stepBetweenFrames()), STEP_TIMER_MS);
    this.awaitFrame();
    await this.rooms.arrive();
    model.session.subscribe((session) => this.sessionChanged(session));
  }

  private sessionChanged(session: Session | undefined): void {
    for (const stop of this.following) stop();
    this.loader.awaitServer(TITLE_STAGE, undefined);
    this.following = session
      ? [
          session.on('stage', () => this.changeStage(session)),
          session.on('making', (progress) => this.loader.awaitServer(session.state.settings.stage, progress)),
          // A room that has closed will never finish its level.
          session.on('status', ({ kind }) => kind === 'closed' && this.loader.awaitServer(session.stage, undefined)),
        ]
      : [];
    this.changeStage(session);
  }

  /** Play ends at once, since the site that it stands on is about to be freed. */
  private changeStage(session: Session | undefined): void {
    this.endPlay();
    const entering = this.enterStage(session).catch((error: unknown) => this.crash(error));
    session?.holdFor(entering);
  }

  private async enterStage(session: Session | undefined): Promise<void> {
    const { loader } = this;
    const stage = session?.stage ?? TITLE_STAGE;
    const joining = session && { level: session.site.level, sections: ownSections(session) };
    if (!loader.shows(stage, joining?.level) && !(await loader.load(stage, joining))) return;
    if (session) this.beginPlay(session);
    loader.uncover();
  }

  private beginPlay(session: Session): void {
    const { model, controls } = this.page;
    const context: PlayContext = { session, scene: this.scene, audio: this.audio, controls, model };
    this.shelved = undefined;
    clearTitleScene(this.scene);
    this.play = new Play(context);
    this.withdrawEditor = offerEditor(context, this.play, (error) => this.crash(error));
    exposeForInspection(this.play, this.scene, this.audio);
  }

  private endPlay(): void {
    this.withdrawEditor?.();
    this.play?.dispose();
    this.play = this.shelved = this.withdrawEditor = undefined;
    exposeForInspection(undefined, this.scene, this.audio);
  }

  /** A fault would otherwise repeat on every frame, behind a picture that has stopped. */
  private guard(work: () => void): void {
    if (this.page.model.screen.peek().kind === 'fatal') return;
    try {
      work();
    } catch (error) {
      this.crash(error);
    }
  }

  private crash(error: unknown): void {
    reportError(error);
    this.page.controls.releaseLock();
    this.page.model.screen.value = { kind: 'fatal', message: FAILURES.crash };
  }

  private stepBetweenFrames(): void {
    const nowMs = performance.now();
    const { play } = this;
    const undrawnMs = nowMs - this.lastFrameMs;
    if (undrawnMs > STEP_TIMER_MS) play?.step(nowMs);
    if (!play || !document.hidden || undrawnMs < HIDDEN_PLAY_MS) return;
    this.endPlay();
    this.shelved = play.session;
  }

  private awaitFrame(): void {
    requestAnimationFrame(() =>
      this.guard(() => {
        this.frame(performance.now());
        this.awaitFrame();
      }),
    );
  }

  private frame(nowMs: number): void {
    const elapsed = (nowMs - this.lastFrameMs) / 1000;
    const dt = Math.min(elapsed, MAX_FRAME_SECONDS);
    this.lastFrameMs = nowMs;
    const level = this.loader.ready;
    if (!level) return this.soundTitle(dt, vec3(), 0);
    if (settings.peek().graphics === 'auto') this.auto.noteFrame(elapsed);
    void this.scene.setQuality(chosenQuality(this.auto));
    if (this.shelved) this.beginPlay(this.shelved);
    if (!this.play) return this.drawTitle(level, nowMs / 1000, dt);
    this.play.step(nowMs);
    this.play.draw(nowMs, dt);
    this.play.director?.annotate();
    this.page.overlay.draw({ nowMs, camera: this.scene.stage.camera, cameraYaw: this.play.camera.yaw });
  }

  private drawTitle(level: Level, seconds: number, dt: number): void {
    const shot = drawTitleScene(this.scene, level, seconds, dt);
    this.soundTitle(dt, shot.position, anglesTo(shot.position, shot.target).yaw);
  }

  /** A lobby has the same music, so it plays through a change of stage. */
  private soundTitle(dt: number, listener: Vec3, listenerYaw: number): void {
    this.audio.update({ dt, listener, listenerYaw, mood: 'title', danger: 0, raining: false, monsters: undefined });
  }
}

export async function loadApp(page: Page): Promise<App> {
  page.model.loading.value = { progress: 0.4, label: 'Waking the engine' };
  const auto = new AutoQuality(page.graphicsCard);
  const scene = new Scene(page.canvas, chosenQuality(auto));
  scene.stage.resize(innerWidth, innerHeight, devicePixelRatio);
  const loader = new StageLoader(scene, page.model.loading);
  // After a reload, the room says which stage is needed.
  if (!heldSeat()) await loader.load(TITLE_STAGE);
  return new App(page, loader, scene, auto);
}
