import { MathUtils, Quaternion, Vector3 } from 'three';
import { HERO } from '#shared/content/hero.ts';
import { PARKOUR_ACTION_IDS } from '#shared/content/parkour.ts';
import { easeShare, pointAlong, raised, type Vec3, vec3 } from '#shared/core/math.ts';
import { HANG_ON, REACH_LEFT, REACH_RIGHT, SWING } from '#client/art/ninja/aerial-clips.ts';
import { PARKOUR_CLIPS } from '#client/art/ninja/parkour-clips.ts';
import { Clip } from '#client/art/rig/clip.ts';
import type { Grip, Hand } from '#client/art/rig/grip.ts';
import type { Pose } from '#client/art/rig/pose.ts';
import type { HeroFrame, HeroMove } from './hero-frame.ts';

const { damp, smoothstep } = MathUtils;

type MoveOf<Kind extends HeroMove['kind']> = Extract<HeroMove, { kind: Kind }>;

const PARKOUR = new Map(PARKOUR_ACTION_IDS.map((action) => [action, new Clip(PARKOUR_CLIPS[action])]));
const REACHES = { leftHand: new Clip(REACH_LEFT), rightHand: new Clip(REACH_RIGHT) };
const CLIPS = { swing: new Clip(SWING), hang: new Clip(HANG_ON) };

/** The shares of an action over which a hand closes on the ledge and leaves it. */
const GRASP_FADE = { in: 0.18, out: 0.16 } as const;
/** Where a wrist lies: above a ledge, and beside, under and in front of a hold's point on the wall. */
const WRIST = { overLedge: 0.05, besideHold: 0.085, underHold: 0.06, outFromHold: 0.17 } as const;
/** How far the body goes out of its way for a grip. A hero may hang half a metre further out than usual. */
const GIVE = { ledge: 0.45, hold: 0.65 } as const;
/** A hold further to one side than this is taken with that side's hand. Otherwise the hands take turns. */
const SIDEWAYS_REACH = 0.5;
/** The body lies this share of the way from upright to the rope's line, and closes on that at these rates. */
const LEAN = { share: 0.7, onRate: 9, offRate: 6 } as const;
/** The vertical speed at either end of the swing's clip, and how quickly the legs follow. */
const SWING_LEGS = { speed: 9, rate: 6 } as const;

const UP = new Vector3(0, 1, 0);
const UPRIGHT = new Quaternion();
const [line, wanted, undo] = [new Vector3(), new Quaternion(), new Quaternion()];

/** The whole-body moves: parkour, the wire and climbing. Each is a clip, and says what the hands must hold. */
export class MoveAnimator {
  /** Of the whole figure, about its chest. */
  readonly tilt = new Quaternion();
  private last: HeroMove | undefined;
  private lead: Hand = 'rightHand';
  private swing = 0.5;
  private seconds = 0;

  /** Notes this frame's move, and tells whether it is another than the last frame's. */
  follow(frame: HeroFrame, dt: number): boolean {
    const [before, { move }] = [this.last, frame];
    this.last = move;
    this.seconds += dt;
    this.lean(frame, dt);
    if (move?.kind === 'parkour' && before?.kind === 'parkour') return move.progress < before.progress - 0.5;
    if (move?.kind !== 'hang') return move?.kind !== before?.kind;
    if (before?.kind === 'hang' && before.id === move.id) return false;
    const aside = this.toFigure(frame, move.hold).x;
    const leftLeads = Math.abs(aside) > SIDEWAYS_REACH ? aside > 0 : this.lead === 'rightHand';
    this.lead = leftLeads ? 'leftHand' : 'rightHand';
    return true;
  }

  apply(pose: Pose, { move, vy }: HeroFrame, dt: number): void {
    this.swing = damp(this.swing, smoothstep(vy, -SWING_LEGS.speed, SWING_LEGS.speed), SWING_LEGS.rate, dt);
    if (move?.kind === 'parkour') PARKOUR.get(move.action)?.apply(pose, move.progress);
    else if (move?.kind === 'wire') CLIPS.swing.apply(pose, this.swing);
    else if (move) {
      CLIPS.hang.apply(pose, this.seconds / CLIPS.hang.seconds);
      REACHES[this.lead].apply(pose, move.progress, 1 - smoothstep(move.progress, 0.75, 1));
    }
  }

  /** `throwing` is how far, 0 to 1, the left hand is wanted for something else. */
  grips(frame: HeroFrame, throwing: number): Grip[] {
    const { move } = frame;
    if (move?.kind === 'parkour') return this.ledgeGrips(frame, move);
    if (move?.kind === 'wire')
      return [{ hand: 'rightHand', at: this.toFigure(frame, move.anchor), weight: 1, give: 0 }];
    return move ? this.holdGrips(frame, move, throwing) : [];
  }

  private ledgeGrips(frame: HeroFrame, { action, progress, ledge, way }: MoveOf<'parkour'>): Grip[] {
    return PARKOUR_CLIPS[action].grasps.map(({ hand, from, until, aside, ahead }) => {
      const place = pointAlong(pointAlong(raised(ledge, WRIST.overLedge), way, ahead), leftOf(way), aside);
      const closed = smoothstep(progress, from - GRASP_FADE.in, from);
      const weight = closed * (1 - smoothstep(progress, until, Math.min(1, until + GRASP_FADE.out)));
      return { hand, at: this.toFigure(frame, place), weight, give: GIVE.ledge * closed };
    });
  }

  private holdGrips(frame: HeroFrame, { hold, out, progress }: MoveOf<'hang'>, throwing: number): Grip[] {
    const middle = pointAlong(raised(hold, -WRIST.underHold), out, WRIST.outFromHold);
    const arrived = smoothstep(progress, 0.55, 1);
    return (['leftHand', 'rightHand'] as const).map((hand) => {
      const isLeft = hand === 'leftHand';
      const place = pointAlong(middle, leftOf(out), isLeft ? -WRIST.besideHold : WRIST.besideHold);
      const weight = (hand === this.lead ? 1 : arrived) * (isLeft ? 1 - throwing : 1);
      return { hand, at: this.toFigure(frame, place), weight, give: GIVE.hold * arrived };
    });
  }

  private lean(frame: HeroFrame, dt: number): void {
    const { move } = frame;
    wanted.identity();
    if (move?.kind === 'wire') {
      fromChest(frame, move.anchor, line);
      // A rope that leads downwards lays the hero flat, and no further.
      line.y = Math.max(line.y, 0.01);
      wanted.setFromUnitVectors(UP, line.normalize()).slerp(UPRIGHT, 1 - LEAN.share);
    }
    this.tilt.slerp(wanted, easeShare(move?.kind === 'wire' ? LEAN.onRate : LEAN.offRate, dt));
  }

  private toFigure(frame: HeroFrame, place: Vec3): Vector3 {
    const upright = fromChest(frame, place, new Vector3()).applyQuaternion(undo.copy(this.tilt).invert());
    return upright.addScaledVector(UP, HERO.chestHeight);
  }
}

function leftOf(way: Vec3): Vec3 {
  return vec3(way.z, 0, -way.x);
}

/** The way from the chest to a place in the world, turned as the hero is. */
function fromChest({ x, y, z, yaw }: HeroFrame, place: Vec3, out: Vector3): Vector3 {
  return out.set(place.x - x, place.y - y - HERO.chestHeight, place.z - z).applyAxisAngle(UP, -yaw);
}
