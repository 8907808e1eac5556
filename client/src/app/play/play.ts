import { Callbacks } from '@colyseus/sdk';
import { ownSections } from '#client/app/own-sections.ts';
import type { Shot } from '#client/app/scene.ts';
import { settings } from '#client/settings/settings.ts';
import { introFlight } from '#client/view/stage/flights.ts';
import { NEXUS } from '#shared/content/defense.ts';
import { clamp, pointAlong, vec3 } from '#shared/core/math.ts';
import { isUnderWay, type Phase } from '#shared/net/state.ts';
import { chestOf, velocityOf } from '#shared/player/body.ts';
import type { Pose, Session } from '#shared/session/session.ts';
import { BossMirror } from './boss/boss-mirror.ts';
import { CameraShake } from './camera-shake.ts';
import type { PlayContext, Stop } from './context.ts';
import { CourseFeedback } from './course-feedback.ts';
import { DungeonFeedback } from './dungeon-feedback.ts';
import { Feedback } from './feedback.ts';
import { FortMirror } from './fort-mirror.ts';
import { Fray } from './fray/fray.ts';
import { HordeWatch } from './horde-watch.ts';
import { Intent } from './intent.ts';
import { SpeedSense } from './moves/speed-sense.ts';
import { PartyMirror } from './party-mirror.ts';
import { bearingOf, ShoulderCamera } from './shoulder-camera.ts';
import { SkyClock } from './sky-clock.ts';
import { Spectator } from './spectator.ts';
import { TowerMirror } from './towers/tower-mirror.ts';

const INTRO_MS = 8000;
const DAWN_BURN_MS = 1500;

/** Something that takes the camera and the controls from the player. */
export interface Director {
  readonly shot: Shot;
  /** Those of the route to draw. */
  readonly sections: readonly string[];
  steer(look: { yaw: number; pitch: number }, dt: number): void;
  /** Called once its picture has been drawn. */
  annotate(): void;
}

/** A player's time in one stage of a room: the controls going in, and the picture and sound coming out. */
export class Play {
  readonly session: Session;
  readonly camera = new ShoulderCamera();
  director: Director | undefined;
  private readonly shake = new CameraShake();
  private readonly speed = new SpeedSense();
  private readonly feet: Pose = { ...vec3(), yaw: 0 };
  /** One of these two has the controls. */
  private readonly intent: Intent | undefined;
  private readonly spectator: Spectator | undefined;
  private readonly party: PartyMirror;
  private readonly fray: Fray;
  private readonly horde: HordeWatch;
  private readonly sky: SkyClock;
  private readonly towers: TowerMirror;
  private readonly boss: BossMirror;
  private readonly dungeon: DungeonFeedback;
  private readonly parts: readonly { dispose(): void }[];
  private readonly stops: readonly Stop[];
  private introFromMs = 0;
  private hasFlownRoute = false;
  private dawnMs = -Infinity;
  private lastStepMs = performance.now();

  constructor(private readonly context: PlayContext) {
    const { session, scene } = context;
    this.session = session;
    this.camera.face(session.hero.yaw);
    const steering = session.isSpectating
      ? (this.spectator = new Spectator(context, this.camera))
      : (this.intent = new Intent(context, this.camera));
    this.party = new PartyMirror(context);
    this.fray = new Fray(context, this.party, this.shake);
    this.horde = new HordeWatch(scene.effects);
    this.sky = new SkyClock(session.state);
    this.towers = new TowerMirror(context, this.shake);
    this.dungeon = new DungeonFeedback(context, this.shake);
    this.boss = new BossMirror(context, this.party, this.shake);
    this.parts = [
      this.boss,
      this.dungeon,
      this.towers,
      steering,
      this.party,
      new FortMirror(context, this.shake),
      this.fray,
      new CourseFeedback(context, this.camera),
      new Feedback(context, this.party, this.shake),
    ];
    const callbacks = Callbacks.get(session.room);
    this.stops = [
      callbacks.listen('run', () => this.runBegan(), false),
      callbacks.listen('phase', (_phase, before) => this.phaseEnded(before), false),
    ];
  }

  /** Everything but the drawing, so that playing does not depend on the frame rate. */
  step(nowMs: number): void {
    const { session, controls, model } = this.context;
    const dt = (nowMs - this.lastStepMs) / 1000;
    this.lastStepMs = nowMs;
    if (nowMs - this.introFromMs > INTRO_MS) model.intro.value = false;
    const watching = model.intro.peek() || this.director !== undefined;
    const look = controls.takeLook();
    if (!watching && this.intent) this.camera.turn(look);
    this.director?.steer(look, dt);
    session.advance(nowMs, (input) => (watching ? controls.endStep() : this.intent?.fill(input)));
    session.sampleMonsters(nowMs);
    const { site, hero, me } = session;
    this.spectator?.steer(look, dt);
    session.pose(me, this.feet);
    if (!this.intent) return;
    // The camera must clear the movers as they are drawn, and the aim must find them as the next step will.
    site.setClock(session.drawn(me).clock);
    this.camera.follow(site.physics, this.feet, dt, bearingOf(hero, site));
    site.setClock(hero.clock);
    this.intent.look();
  }

  draw(nowMs: number, dt: number): void {
    const { session, scene, audio } = this.context;
    const { state, monsters } = session;
    const { raining, phase } = state;
    const shot = this.director?.shot ?? this.spectator?.shot ?? this.shot(nowMs, dt);
    const subject = this.spectator?.followed ?? session.me;
    const nexusHealth = state.nexusHealth / NEXUS.health;
    const cycle = this.sky.advance(state, dt);
    this.towers.update(dt);
    this.intent?.showGhost();
    this.intent?.showAnchor();
    const { clock } = session.drawn(session.me);
    this.party.draw(state.paused ? 0 : dt, clock, shot.position, {
      building: this.intent?.build.active ?? false,
      aimPitch: this.intent?.aim.pitch ?? 0,
    });
    this.fray.draw(state.paused ? 0 : dt, shot.position);
    this.boss.draw(state.paused ? 0 : dt, clock, this.feet);
    this.horde.update(monsters, this.feet, nowMs - this.dawnMs < DAWN_BURN_MS);
    this.dungeon.update(this.feet, clock);
    const fieldOfView = this.feelSpeed(dt);
    scene.draw({
      seconds: nowMs / 1000,
      dt,
      clock,
      cycle,
      raining,
      focus: this.director ? shot.position : this.feet,
      checkpoint: subject.checkpoint,
      trails: state.trails,
      rooms: state.rooms,
      sections: this.director?.sections ?? ownSections(session, subject),
      shot,
      fieldOfView,
      nexusHealth,
      monsters,
    });
    const danger = Math.max(this.horde.danger, phase === 'night' ? 1 - nexusHealth : 0);
    const mood = phase === 'lobby' ? 'title' : phase;
    const { rush } = this.speed;
    audio.update({
      dt,
      listener: this.feet,
      listenerYaw: this.camera.yaw,
      mood,
      danger,
      ...this.boss.music,
      raining,
      rush,
      monsters,
      haunt: this.dungeon.haunt,
    });
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    for (const part of this.parts) part.dispose();
    this.context.model.intro.value = false;
  }

  private runBegan(): void {
    const { session, model } = this.context;
    this.camera.face(session.me.hero.yaw);
    if (this.intent) this.intent.build.active = false;
    this.introFromMs = performance.now();
    // A course's clock runs through the flight, so a second attempt does without it.
    const isWanted = !settings.peek().reducedMotion && model.editor.peek() === 'closed' && !this.hasFlownRoute;
    model.intro.value = isWanted && isUnderWay(session.state) && !session.state.paused;
    this.hasFlownRoute ||= model.intro.peek() && session.site.level.route !== undefined;
  }

  private phaseEnded(phase: Phase): void {
    if (phase === 'night') this.dawnMs = performance.now();
  }

  private shot(nowMs: number, dt: number): Shot {
    const { session, model } = this.context;
    if (model.intro.peek()) return introFlight(session.site.level, clamp((nowMs - this.introFromMs) / INTRO_MS, 0, 1));
    const { position, direction } = this.camera;
    const steady = { position, target: pointAlong(position, direction, 1) };
    return settings.peek().reducedMotion ? steady : this.shake.apply(steady, nowMs / 1000, dt);
  }

  /** Returns the field of view. */
  private feelSpeed(dt: number): number {
    const { session, scene } = this.context;
    const { fieldOfView, reducedMotion } = settings.peek();
    this.speed.update(session.hero, reducedMotion || session.state.paused, dt);
    scene.effects.wind(chestOf(this.feet), velocityOf(session.hero), this.speed.rush, dt);
    return fieldOfView + this.speed.widening;
  }
}
