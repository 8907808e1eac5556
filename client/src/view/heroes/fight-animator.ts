import { MathUtils, Quaternion, Vector3 } from 'three';
import { Action } from '#shared/combat/action.ts';
import { LOB_IDS, type LobId } from '#shared/content/items.ts';
import { SKILL_IDS } from '#shared/content/skills.ts';
import { KATANA_CHAIN } from '#shared/content/weapons.ts';
import { angleBetween, TAU } from '#shared/core/math.ts';
import { DODGES, GUARD_UP } from '#client/art/ninja/guard-clips.ts';
import { LOB_FORMS } from '#client/art/ninja/item-clips.ts';
import type { HeroClip, HeroMarker } from '#client/art/ninja/movement-clips.ts';
import { SKILL_FORMS } from '#client/art/ninja/skill-clips.ts';
import { SETTLE, STRIKE_CLIPS } from '#client/art/ninja/strike-clips.ts';
import { SWEEP, type Swing, SWINGS } from '#client/art/ninja/swings.ts';
import { Clip } from '#client/art/rig/clip.ts';
import { createPose, type Pose } from '#client/art/rig/pose.ts';
import { NINJA_STANCE } from '#client/art/ninja/ninja-body.ts';
import type { HeroAct, HeroFrame } from './hero-frame.ts';

const { damp, smoothstep } = MathUtils;

/** How one action is played. */
interface Performance {
  readonly clip: Clip<HeroMarker>;
  /** Seconds at the end of its clip over which it gives the body back. Without, it holds for as long as the action. */
  readonly release?: number;
  /** Seconds for which it has the legs even of a hero who is moving. */
  readonly planted?: number;
  readonly swing?: Swing;
  readonly hitSeconds?: number;
  readonly somersaults?: number;
  readonly sink?: number;
  readonly clawSize?: number;
  readonly holds?: LobId;
}

/** A swing under way. `share` of its arc is behind it, and it has `weight` of the arm. */
export interface Swinging {
  readonly swing: Swing;
  readonly share: number;
  readonly weight: number;
}

const play = (data: HeroClip): Clip<HeroMarker> => new Clip(data);
const SKILLS = SKILL_IDS.map((id) => SKILL_FORMS[id]);
const RELEASES = SKILLS.map(({ release, clawSize, swing }) => ({ clip: play(release), clawSize, swing }));

/** By action and then its key. A dodge's key is its quarter of the compass. */
const PERFORMANCES: Readonly<Record<Action, readonly (Performance | undefined)[]>> = {
  [Action.None]: [],
  [Action.Strike]: KATANA_CHAIN.strikes.map(({ hitSeconds, lockSeconds }, key) => {
    return {
      clip: play(STRIKE_CLIPS[key]),
      release: SETTLE.release,
      planted: lockSeconds,
      swing: SWINGS[key],
      hitSeconds,
    };
  }),
  [Action.Guard]: [{ clip: play(GUARD_UP) }],
  [Action.Dodge]: DODGES.map(({ clip, ...tumble }) => ({ clip: play(clip), planted: Infinity, ...tumble })),
  [Action.Aim]: LOB_IDS.map((id) => ({ clip: play(LOB_FORMS[id].aim), holds: id })),
  [Action.Lob]: LOB_IDS.map((id) => ({ clip: play(LOB_FORMS[id].release), release: 0.22 })),
  [Action.Cast]: SKILLS.map(({ cast }) => cast && { clip: play(cast), clawSize: 1 }),
  [Action.Release]: RELEASES.map((skill) => ({ ...skill, release: 0.1, hitSeconds: SWEEP.before })),
  [Action.Dash]: RELEASES.map(({ clip }) => ({ clip, planted: Infinity })),
};

const LEGS = ['hips', 'hipsTurn', 'leftFoot', 'rightFoot', 'leftAnkle', 'rightAnkle'] as const;
/** An action whose age falls by more than a correction could explain has begun again. */
const RESTART_SECONDS = 0.1;
/** After a hit-stop the animation runs this much faster, until it has caught up. */
const CATCH_UP = 1.6;
const CLAW_EASE = { grow: 40, shrink: 12 } as const;
const [SIDEWAYS, UP] = [new Vector3(1, 0, 0), new Vector3(0, 1, 0)];

/** Plays a hero's action: a strike, a guard, a dodge, a throw or a skill. It follows their state, and needs no events. */
export class FightAnimator {
  /** Of the whole figure about its chest, and the metres by which it is lowered. */
  readonly tumble: Quaternion = new Quaternion();
  sink = 0;
  clawSize = 0;
  swinging: Swinging | undefined;
  private readonly legs: Pose = createPose(NINJA_STANCE);
  private act: HeroAct | undefined;
  private performance: Performance | undefined;
  private seconds = 0;
  private stopSeconds = 0;
  private behindSeconds = 0;

  /** The item in the left hand. */
  get holds(): LobId | undefined {
    return this.performance?.holds;
  }

  get isPlaying(): boolean {
    return this.performance !== undefined;
  }

  /** Holds the pose still, as a blow bites. */
  stop(seconds: number): void {
    this.stopSeconds = seconds;
  }

  /** Returns whether another action has taken over. */
  follow({ act, yaw }: HeroFrame, dt: number): boolean {
    const before = this.act;
    this.act = act;
    const isSame = act?.action === before?.action && act?.key === before?.key;
    if (isSame && (act?.seconds ?? 0) > (before?.seconds ?? 0) - RESTART_SECONDS) {
      this.advance(dt);
      return false;
    }
    const quarter = Math.round(angleBetween(yaw, act?.yaw ?? 0) / (TAU / 4));
    this.performance = act && PERFORMANCES[act.action].at(act.action === Action.Dodge ? quarter : act.key);
    this.seconds = act?.seconds ?? 0;
    this.stopSeconds = this.behindSeconds = 0;
    return true;
  }

  /** `busyLegs` is how much the legs are wanted for running or flight. Returns its share of the upper body. */
  apply(pose: Pose, busyLegs: number, dt: number): number {
    const { clip, release, planted = 0, swing, hitSeconds = 0, clawSize = 0 } = this.performance ?? {};
    const { seconds, legs } = this;
    const weight = !clip ? 0 : release ? smoothstep(clip.seconds - seconds, 0, release) : 1;
    this.clawSize = damp(this.clawSize, clawSize, clawSize > this.clawSize ? CLAW_EASE.grow : CLAW_EASE.shrink, dt);
    const share = smoothstep(seconds, hitSeconds - SWEEP.before, hitSeconds + SWEEP.after);
    this.swinging = swing && { swing, share, weight };
    this.turn(hitSeconds);
    if (!clip) return 0;
    for (const channel of LEGS) legs[channel].copy(pose[channel]);
    clip.apply(pose, seconds / clip.seconds, weight);
    const kept = seconds < planted ? 0 : busyLegs * smoothstep(seconds - planted, 0, SETTLE.hold);
    for (const channel of LEGS) pose[channel].lerp(legs[channel], planted > 0 ? kept : busyLegs);
    return weight;
  }

  private advance(dt: number): void {
    const stopped = Math.min(dt, this.stopSeconds);
    const regained = Math.min(this.behindSeconds, (dt - stopped) * (CATCH_UP - 1));
    this.stopSeconds -= stopped;
    this.behindSeconds += stopped - regained;
    this.seconds += dt - stopped + regained;
  }

  private turn(hitSeconds: number): void {
    const { clip, swing, somersaults = 0, sink = 0 } = this.performance ?? {};
    const over = smoothstep(this.seconds / (clip?.seconds ?? 1), 0, 0.9);
    this.sink = sink * Math.min(1, 2.2 * Math.sin(over * Math.PI));
    if (swing?.spin) {
      const spun = smoothstep(this.seconds, hitSeconds - SWEEP.before * 2, hitSeconds + SWEEP.after * 2.5);
      this.tumble.setFromAxisAngle(UP, swing.spin * spun);
    } else {
      this.tumble.setFromAxisAngle(SIDEWAYS, somersaults * TAU * over);
    }
  }
}
