import { MathUtils, type Quaternion, Vector3 } from 'three';
import { Action } from '#shared/combat/action.ts';
import { HERO } from '#shared/content/hero.ts';
import { angleBetween, clamp, length2, lerp, yawOf } from '#shared/core/math.ts';
import {
  BUILD,
  DOWN,
  GASP,
  GET_UP,
  HIT,
  POINT,
  REVIVE,
  THROW_LEFT,
  THROW_RIGHT,
} from '#client/art/ninja/action-clips.ts';
import { CRYSTAL_THROW, LEAP_OFF, LET_FLY, WALL_KICK, WIRE_SHOT } from '#client/art/ninja/aerial-clips.ts';
import { BLOCK, ON_GUARD, PARRY, SWAP, WARY } from '#client/art/ninja/guard-clips.ts';
import { DRINK, PICK_UP } from '#client/art/ninja/item-clips.ts';
import { FALL, type HeroMarker, IDLE, LAND, RISE, RUN, SPRINT, TAKE_OFF } from '#client/art/ninja/movement-clips.ts';
import { NINJA_BODY, NINJA_STANCE } from '#client/art/ninja/ninja-body.ts';
import { Clip, type Marker } from '#client/art/rig/clip.ts';
import { applyGrips } from '#client/art/rig/grip.ts';
import { PoseFade } from '#client/art/rig/pose-fade.ts';
import { createPose, type Pose, resetPose } from '#client/art/rig/pose.ts';
import { FightAnimator } from './fight-animator.ts';
import type { HeroAction, HeroFrame } from './hero-frame.ts';
import { MoveAnimator } from './move-animator.ts';
import { SwordArm } from './sword-arm.ts';

const { damp, smoothstep } = MathUtils;

/** A clip that plays once over whatever the hero is doing. */
interface OneShot {
  /** Played in turn, or only the last while the right hand is holding on. */
  readonly clips: readonly Clip<HeroMarker>[];
  /** The shares of the clip over which it fades in and out. */
  readonly fadeIn: number;
  readonly fadeOut: number;
  /** Whether the arms follow the aim's pitch while it plays. */
  readonly aims: boolean;
  /** It poses the whole body in flight, so it ends on landing and when another move begins. */
  readonly flies?: boolean;
}

const ONE_SHOTS: Readonly<Record<HeroAction, OneShot>> = {
  throw: { clips: [new Clip(THROW_RIGHT), new Clip(THROW_LEFT)], fadeIn: 0.1, fadeOut: 0.4, aims: true },
  build: { clips: [new Clip(BUILD)], fadeIn: 0.12, fadeOut: 0.4, aims: true },
  hit: { clips: [new Clip(HIT)], fadeIn: 0.01, fadeOut: 0.01, aims: false },
  land: { clips: [new Clip(LAND)], fadeIn: 0.05, fadeOut: 0.01, aims: false },
  jump: { clips: [new Clip(TAKE_OFF)], fadeIn: 0.05, fadeOut: 0.01, aims: false },
  wallKick: { clips: [new Clip(WALL_KICK)], fadeIn: 0, fadeOut: 0.45, aims: false, flies: true },
  letFly: { clips: [new Clip(LET_FLY)], fadeIn: 0, fadeOut: 0.4, aims: false, flies: true },
  leap: { clips: [new Clip(LEAP_OFF)], fadeIn: 0, fadeOut: 0.35, aims: false, flies: true },
  wireShot: { clips: [new Clip(WIRE_SHOT)], fadeIn: 0.15, fadeOut: 0.35, aims: true },
  crystal: { clips: [new Clip(CRYSTAL_THROW)], fadeIn: 0.14, fadeOut: 0.45, aims: true },
  swap: { clips: [new Clip(SWAP)], fadeIn: 0.15, fadeOut: 0.35, aims: false },
  parry: { clips: [new Clip(PARRY)], fadeIn: 0.05, fadeOut: 0.45, aims: false },
  block: { clips: [new Clip(BLOCK)], fadeIn: 0.05, fadeOut: 0.01, aims: false },
  pickUp: { clips: [new Clip(PICK_UP)], fadeIn: 0.25, fadeOut: 0.5, aims: false },
  drink: { clips: [new Clip(DRINK)], fadeIn: 0.2, fadeOut: 0.3, aims: false },
};

const CLIPS = {
  idle: new Clip(IDLE),
  run: new Clip(RUN),
  sprint: new Clip(SPRINT),
  rise: new Clip(RISE),
  fall: new Clip(FALL),
  point: new Clip(POINT),
  revive: new Clip(REVIVE),
  down: new Clip(DOWN),
  gasp: new Clip(GASP),
  getUp: new Clip(GET_UP),
  onGuard: new Clip(ON_GUARD),
  wary: new Clip(WARY),
};

/** How quickly each blend closes on its goal, per second. */
const EASE = { gait: 14, sprint: 7, air: 16, stance: 11, legs: 12, lean: 8 } as const;
/** Moving further than this from straight ahead, the legs run backwards; they change back a little sooner. */
const BACKPEDAL = { from: 1.95, until: 1.7 } as const;
/** Seconds in which a move takes over the body, and in which it hands it back. An action takes over sooner. */
const CUT = { in: 0.11, out: 0.2, act: 0.07 } as const;
const LEAN_PER_TURN = 0.045;
const MAX_LEAN = 0.3;
const [SIDEWAYS, UP] = [new Vector3(1, 0, 0), new Vector3(0, 1, 0)];
const SHOULDER_HEIGHT = new Vector3(0, NINJA_BODY.shoulder[1], 0);

interface Playing {
  readonly action: HeroAction;
  readonly clip: Clip<HeroMarker>;
  progress: number;
}

/** Turns what a hero is doing into a pose, by laying clips over one another from the legs up. */
export class HeroAnimator {
  readonly pose: Pose = createPose(NINJA_STANCE);
  readonly fight: FightAnimator = new FightAnimator();
  readonly sword: SwordArm = new SwordArm();
  private readonly report: (marker: Marker<HeroMarker>) => void;
  private readonly weights = { run: 0, sprint: 0, air: 0, falling: 0, point: 0, revive: 0, sword: 0, wary: 0 };
  private readonly turns = new Map<HeroAction, number>();
  private readonly moves = new MoveAnimator();
  private readonly fade = new PoseFade();
  private playing: Playing[] = [];
  private isHoldingOn = false;
  private seconds = 0;
  private strides = 0;
  private legsYaw = 0;
  private backwards = false;
  /** 1 running forwards and -1 backwards. */
  private heading = 1;
  private lean = 0;
  private yaw: number | undefined;
  private down = false;
  /** Since going down or starting to get up. */
  private downSeconds = Infinity;

  constructor(report: (marker: Marker<HeroMarker>) => void) {
    this.report = report;
  }

  /** How far the right hand is held out to build, from 0 to 1. */
  get pointing(): number {
    return this.down ? 0 : this.weights.point;
  }

  /** Of the whole figure, about its chest. */
  get tilt(): Quaternion {
    return this.moves.tilt;
  }

  play(action: HeroAction): void {
    const turn = this.turns.get(action) ?? 0;
    this.turns.set(action, turn + 1);
    const { clips, flies } = ONE_SHOTS[action];
    if (flies) this.endFlight();
    // The one before plays on beneath, so that a repeat starts from where the body is.
    const previous = this.playing.findLast((shot) => shot.action === action);
    this.playing = this.playing.filter((shot) => shot.action !== action || shot === previous);
    this.playing.push({ action, clip: clips[this.isHoldingOn ? clips.length - 1 : turn % clips.length], progress: 0 });
  }

  update(frame: HeroFrame, dt: number): void {
    this.seconds += dt;
    this.followMove(frame, dt);
    resetPose(this.pose, NINJA_STANCE);
    this.loop(CLIPS.idle, 1);
    this.applyGait(frame, dt);
    this.steerLegs(frame, dt);
    this.applyAir(frame, dt);
    const acting = this.applyFight(frame, dt);
    this.moves.apply(this.pose, frame, dt);
    const throwing = this.applyUpperBody(frame, acting, dt);
    this.leanIntoTurns(frame, dt);
    const swinging = this.sword.swing(this.fight.swinging, frame.act?.action === Action.Strike, this.pose, dt);
    applyGrips(this.pose, NINJA_BODY, [...this.moves.grips(frame, throwing), ...swinging]);
    this.applyDown(frame, dt);
    this.fade.apply(this.pose, dt);
  }

  private followMove(frame: HeroFrame, dt: number): void {
    const { move, grounded } = frame;
    this.isHoldingOn = move !== undefined;
    if (this.moves.follow(frame, dt)) this.fade.cut(move ? CUT.in : CUT.out);
    if ((move || grounded) && this.playing.some(({ action }) => ONE_SHOTS[action].flies)) this.endFlight();
  }

  /** Returns how much of the upper body an action has. */
  private applyFight(frame: HeroFrame, dt: number): number {
    const { weights, fight, sword, pose } = this;
    if (fight.follow(frame, dt)) {
      this.playing = fight.isPlaying ? this.playing.filter(({ action }) => action === 'hit') : this.playing;
      this.fade.cut(fight.isPlaying ? CUT.act : CUT.out);
    }
    const busyLegs = Math.min(1, Math.max(weights.run * 2, weights.air));
    const parry = this.playing.findLast(({ action }) => action === 'parry');
    weights.wary = damp(weights.wary, frame.focused && frame.grounded ? 1 : 0, EASE.stance, dt);
    const trailing = busyLegs * (1 - weights.wary);
    sword.carry(frame, trailing, parry ? 1 - smoothstep(parry.progress, 0.5, 0.9) : 0, dt);
    weights.sword = damp(weights.sword, sword.isDrawn ? 1 - trailing : 0, EASE.stance, dt);
    CLIPS.onGuard.apply(pose, 0, weights.sword);
    this.loop(CLIPS.wary, weights.wary);
    return fight.apply(pose, busyLegs, dt);
  }

  private endFlight(): void {
    this.playing = this.playing.filter(({ action }) => !ONE_SHOTS[action].flies);
    this.fade.cut(CUT.in);
  }

  private loop(clip: Clip<HeroMarker>, weight: number): void {
    clip.apply(this.pose, this.seconds / clip.seconds, weight);
  }

  /** Below running speed the stride shortens and the cadence holds, which keeps the feet from sliding. */
  private applyGait({ vx, vz, grounded, down }: HeroFrame, dt: number): void {
    const { weights } = this;
    const speed = down ? 0 : length2(vx, vz);
    const sprinting = this.backwards ? 0 : smoothstep(speed, HERO.runSpeed, HERO.sprintSpeed);
    weights.run = damp(weights.run, Math.min(1, speed / HERO.runSpeed), EASE.gait, dt);
    weights.sprint = damp(weights.sprint, sprinting, EASE.sprint, dt);
    const before = this.strides;
    if (grounded) this.strides += dt / lerp(CLIPS.run.seconds, CLIPS.sprint.seconds, weights.sprint);
    CLIPS.run.apply(this.pose, this.strides, weights.run);
    CLIPS.sprint.apply(this.pose, this.strides, weights.sprint);
    if (weights.run > 0.2) CLIPS.run.passMarkers(before, this.strides, this.report);
  }

  /** The legs run where the hero is going, wherever the chest faces. */
  private steerLegs({ vx, vz, yaw }: HeroFrame, dt: number): void {
    const { pose } = this;
    const travel = length2(vx, vz) > 0.5 ? angleBetween(yaw, yawOf(vx, vz)) : 0;
    this.backwards = Math.abs(travel) > (this.backwards ? BACKPEDAL.until : BACKPEDAL.from);
    this.legsYaw = damp(this.legsYaw, this.backwards ? angleBetween(Math.PI, travel) : travel, EASE.legs, dt);
    this.heading = damp(this.heading, this.backwards ? -1 : 1, EASE.legs, dt);
    const backing = (1 - this.heading) / 2;
    for (const [foot, ankle] of [
      [pose.leftFoot, pose.leftAnkle],
      [pose.rightFoot, pose.rightAnkle],
    ]) {
      foot.z *= this.heading;
      foot.y = lerp(foot.y, NINJA_STANCE.leftFoot[1], backing * 0.45);
      foot.applyAxisAngle(UP, this.legsYaw);
      ankle.x *= 1 - backing * 0.8;
      ankle.y += this.legsYaw * 0.85;
    }
    pose.hipsTurn.y += this.legsYaw * 0.7;
    pose.chestTurn.y += this.legsYaw * 0.15;
    pose.chestTurn.x *= 1 - backing * 0.8;
  }

  private applyAir({ grounded, vy, move }: HeroFrame, dt: number): void {
    const { weights } = this;
    // Parkour ends on the feet, so it is the run that waits beneath it.
    const footed = grounded || move?.kind === 'parkour';
    weights.air = damp(weights.air, footed ? 0 : 1, grounded ? EASE.air * 1.6 : EASE.air, dt);
    if (!grounded) weights.falling = damp(weights.falling, smoothstep(-vy, -1, 6), EASE.air * 2, dt);
    CLIPS.rise.apply(this.pose, 0, weights.air * (1 - weights.falling ** 4));
    this.loop(CLIPS.fall, weights.air * weights.falling);
  }

  /** Returns how much of the pose is a throw or the like. */
  private applyUpperBody({ building, reviving, aimPitch, move }: HeroFrame, acting: number, dt: number): number {
    const { weights, pose } = this;
    weights.point = damp(weights.point, building && !move && acting === 0 ? 1 - weights.sprint : 0, EASE.stance, dt);
    weights.revive = damp(weights.revive, reviving ? 1 - weights.run : 0, EASE.stance, dt);
    this.loop(CLIPS.point, weights.point);
    this.loop(CLIPS.revive, weights.revive);
    const throwing = this.applyOneShots(dt);
    const aiming = Math.max(weights.point, throwing);
    const pitch = aimPitch * (1 - weights.revive) * (1 - acting);
    pose.headTurn.x -= pitch * lerp(0.4, 0.8, aiming);
    pose.chestTurn.x -= pitch * lerp(0.08, 0.45, aiming);
    for (const hand of [pose.leftHand, pose.rightHand]) {
      hand
        .sub(SHOULDER_HEIGHT)
        .applyAxisAngle(SIDEWAYS, -pitch * 0.5 * aiming)
        .add(SHOULDER_HEIGHT);
    }
    return throwing;
  }

  /** Returns how much of the pose is now aiming. */
  private applyOneShots(dt: number): number {
    let aiming = 0;
    for (const shot of this.playing) {
      const { fadeIn, fadeOut, aims } = ONE_SHOTS[shot.action];
      const before = shot.progress;
      shot.progress += dt / shot.clip.seconds;
      const weight = smoothstep(shot.progress, 0, fadeIn) * smoothstep(1 - shot.progress, 0, fadeOut);
      shot.clip.apply(this.pose, shot.progress, weight);
      shot.clip.passMarkers(before, shot.progress, this.report);
      if (aims) aiming = Math.max(aiming, weight);
    }
    while (this.playing.length > 0 && this.playing[0].progress >= 1) this.playing.shift();
    return aiming;
  }

  private leanIntoTurns({ yaw }: HeroFrame, dt: number): void {
    const turnRate = dt > 0 ? angleBetween(this.yaw ?? yaw, yaw) / dt : 0;
    this.yaw = yaw;
    this.lean = damp(this.lean, clamp(turnRate * LEAN_PER_TURN, -MAX_LEAN, MAX_LEAN) * this.weights.run, EASE.lean, dt);
    this.pose.hips.x += this.lean * 0.4;
    this.pose.hipsTurn.z -= this.lean * 0.7;
    this.pose.chestTurn.z -= this.lean;
  }

  private applyDown({ down }: HeroFrame, dt: number): void {
    if (down !== this.down) this.downSeconds = 0;
    this.down = down;
    const clip = down ? CLIPS.down : CLIPS.getUp;
    const before = this.downSeconds / clip.seconds;
    // Someone who runs off the moment that they can must not be dragged along the ground.
    this.downSeconds += down ? dt : dt * (1 + 1.5 * this.weights.run);
    const progress = this.downSeconds / clip.seconds;
    clip.apply(this.pose, progress, down ? smoothstep(progress, 0, 0.12) : 1 - smoothstep(progress, 0.6, 1));
    clip.passMarkers(before, progress, this.report);
    if (down) this.loop(CLIPS.gasp, smoothstep(progress, 1, 1.5));
  }
}
