import { effect } from '@preact/signals';
import { GameAudio } from '#client/audio/game-audio.ts';
import { exposeForInspection } from '#client/dev/inspection.ts';
import type { HudModel } from '#client/hud/hud-model.ts';
import type { mountHud } from '#client/hud/mount-hud.tsx';
import type { Controls } from '#client/input/controls.ts';
import { settings } from '#client/settings/settings.ts';
import { titleFlight } from '#client/view/stage/flights.ts';
import type { Quality } from '#client/view/stage/quality.ts';
import { STAGES } from '#shared/content/stages.ts';
import { anglesTo } from '#shared/core/math.ts';
import type { Session } from '#shared/session/session.ts';
import type { Level } from '#shared/world/level.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { AutoQuality } from './auto-quality.ts';
import { FAILURES } from './failures.ts';
import { Play } from './play/play.ts';
import { GOLDEN_HOUR } from './play/sky-clock.ts';
import { Rooms } from './rooms.ts';
import { Scene } from './scene.ts';

/** When frames are slower than this, or stop in a hidden tab, a timer keeps the hero stepping. */
const STEP_TIMER_MS = 25;
/** Animation takes no longer stride than this, however long a frame took. */
const MAX_FRAME_SECONDS = 0.25;
const FLIGHT_FIELD_OF_VIEW = 54;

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

/** The frame loop: the title scene while there is no session, and play while there is one. */
export class App {
  readonly audio = new GameAudio(window);
  readonly rooms: Rooms;
  private play: Play | undefined;
  private lastFrameMs = performance.now();

  constructor(
    private readonly page: Page,
    private readonly level: Level,
    private readonly scene: Scene,
    private readonly auto: AutoQuality,
  ) {
    this.rooms = new Rooms(page.model, level);
  }

  async start(): Promise<void> {
    const { canvas, model } = this.page;
    effect(() => this.audio.setVolumes(settings.value.volumes));
    model.session.subscribe((session) => this.sessionChanged(session));
    new ResizeObserver(() => this.scene.stage.resize(innerWidth, innerHeight, devicePixelRatio)).observe(canvas);
    canvas.addEventListener('webglcontextlost', () => (model.notice.value = FAILURES.contextLost));
    canvas.addEventListener('webglcontextrestored', () => (model.notice.value = undefined));
    setInterval(() => this.guard(() => this.stepBetweenFrames()), STEP_TIMER_MS);
    this.awaitFrame();
    await this.rooms.arrive();
  }

  private sessionChanged(session: Session | undefined): void {
    const { model, controls } = this.page;
    this.play?.dispose();
    this.play = session && new Play({ session, scene: this.scene, audio: this.audio, controls, model });
    exposeForInspection(this.play, this.scene, this.audio);
  }

  /** A fault would otherwise repeat on every frame, behind a picture that has stopped. */
  private guard(work: () => void): void {
    const { model, controls } = this.page;
    if (model.screen.peek().kind === 'fatal') return;
    try {
      work();
    } catch (error) {
      reportError(error);
      controls.releaseLock();
      model.screen.value = { kind: 'fatal', message: FAILURES.crash };
    }
  }

  private stepBetweenFrames(): void {
    const nowMs = performance.now();
    if (nowMs - this.lastFrameMs > STEP_TIMER_MS) this.play?.step(nowMs);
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
    if (settings.peek().graphics === 'auto') this.auto.noteFrame(elapsed);
    void this.scene.setQuality(chosenQuality(this.auto));
    if (!this.play) return this.drawTitle(nowMs / 1000, dt);
    this.play.step(nowMs);
    this.play.draw(nowMs, dt);
    this.page.overlay.draw({ nowMs, camera: this.scene.stage.camera, cameraYaw: this.play.camera.yaw });
  }

  private drawTitle(seconds: number, dt: number): void {
    const shot = titleFlight(this.level, settings.peek().reducedMotion ? 0 : seconds);
    const calm = { dt, raining: false, monsters: undefined };
    const sight = { shot, focus: shot.position, fieldOfView: FLIGHT_FIELD_OF_VIEW };
    this.scene.draw({ ...calm, ...sight, seconds, clock: 0, cycle: GOLDEN_HOUR, nexusHealth: 1 });
    const listenerYaw = anglesTo(shot.position, shot.target).yaw;
    this.audio.update({ ...calm, listener: shot.position, listenerYaw, mood: 'title', danger: 0 });
  }
}

export async function loadApp(page: Page): Promise<App> {
  const report = async (progress: number, label: string): Promise<void> => {
    page.model.screen.value = { kind: 'loading', progress, label };
    // Lets the browser paint the label before the next stretch of work.
    await new Promise((resolve) => setTimeout(resolve));
  };
  await report(0.5, 'Raising the town');
  await loadPhysics();
  const level = STAGES.defense.createLevel();
  const auto = new AutoQuality(page.graphicsCard);
  const scene = new Scene(page.canvas, level, chosenQuality(auto));
  scene.stage.resize(innerWidth, innerHeight, devicePixelRatio);
  await scene.stage.setLevel(level, 'defense');
  await report(0.8, 'Lighting the lanterns');
  await scene.stage.warmUp();
  return new App(page, level, scene, auto);
}
