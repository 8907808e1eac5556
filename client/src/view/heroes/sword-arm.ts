import { Matrix4, Quaternion, Vector3 } from 'three';
import { Action } from '#shared/combat/action.ts';
import { Weapon } from '#shared/content/weapons.ts';
import { easeShare, lerp } from '#shared/core/math.ts';
import { matrixAlong, type Point } from '#client/art/kit/placement.ts';
import { SWING_HEIGHT } from '#client/art/ninja/swings.ts';
import type { Grip, Hand } from '#client/art/rig/grip.ts';
import type { Pose } from '#client/art/rig/pose.ts';
import { NINJA_STANCE } from '#client/art/ninja/ninja-body.ts';
import type { Swinging } from './fight-animator.ts';
import type { HeroFrame } from './hero-frame.ts';

function pointing(tip: Point, edge: Point): Quaternion {
  return new Quaternion().setFromRotationMatrix(matrixAlong([0, 0, 0], tip, edge));
}

/** How the blade lies between strikes, in the figure's space. */
const CARRY = {
  sheathing: pointing([0.3, 0.5, -0.8], [0, 1, 0]),
  ready: pointing([-0.45, 0.72, 0.55], [0, -0.5, 1]),
  trailing: pointing([-0.62, -0.12, -0.75], [0, -1, 0]),
  onWire: pointing([0.8, -0.3, -0.5], [0, -1, 0]),
  guard: pointing([1, 0.2, 0.06], [0, 0.4, 1]),
  parry: pointing([-0.45, 1, 0.1], [-1, 0, 0.5]),
} as const;
/** From the swap until the hand is at the shoulder. */
const SWAP_SECONDS = 0.1;
const EASE = { carry: 22, swing: 70 } as const;
const ARM_METRES = 0.62;
/** The hands cover this share of the blade's arc; the wrists do the rest. */
const HAND_ARC = 0.72;
const THRUST: Readonly<Record<'from' | 'to', Vector3>> = {
  from: new Vector3(-0.32, -0.1, -0.1),
  to: new Vector3(-0.08, 0.1, 1),
};
/** A swing with its plane tipped further than this is made with both hands. */
const TWO_HANDED_ROLL = -1;
const HAND_SPACING = 0.11;
const AHEAD = new Vector3(0, 0, 1);

const [along, edge, flat] = [new Vector3(), new Vector3(), new Vector3()];
const [goal, swung, basis] = [new Quaternion(), new Quaternion(), new Matrix4()];

function onArc(out: Vector3, roll: number, angle: number): Vector3 {
  return out.set(Math.sin(angle), 0, Math.cos(angle)).applyAxisAngle(AHEAD, roll);
}

/** Where the katana is, the way that it points, and the hands that a swing carries with it. */
export class SwordArm {
  /** In the figure's space. */
  readonly blade: Quaternion = CARRY.sheathing.clone();
  isDrawn = false;
  /** The right, unless that holds a wire. */
  hand: Hand = 'rightHand';
  /** How it would lie but for a swing. */
  private readonly rest = CARRY.sheathing.clone();
  private readonly places = [new Vector3(), new Vector3()];
  private changeSeconds = 0;

  /** `trailing` is how much the hero is on the move, and `parrying` how much of a parry is showing. */
  carry(frame: HeroFrame, trailing: number, parrying: number, dt: number): void {
    const { weapon = Weapon.Shuriken, act, move, down, building, reviving } = frame;
    const isNeeded = act?.action === Action.Strike || (act?.action === Action.Guard && weapon !== Weapon.None);
    const hasHand = !down && !building && !reviving && (!move || move.kind === 'wire');
    const isWanted = hasHand && (isNeeded || weapon === Weapon.Katana);
    this.changeSeconds = isWanted === this.isDrawn ? 0 : this.changeSeconds + dt;
    if (isNeeded || !hasHand || this.changeSeconds > SWAP_SECONDS) this.isDrawn = isWanted;
    this.hand = move ? 'leftHand' : 'rightHand';
    if (!isWanted || !this.isDrawn) goal.copy(CARRY.sheathing);
    else if (act?.action === Action.Guard) goal.slerpQuaternions(CARRY.guard, CARRY.parry, parrying);
    else goal.slerpQuaternions(CARRY.ready, move ? CARRY.onWire : CARRY.trailing, move || act ? 1 : trailing);
    this.rest.slerp(goal, easeShare(EASE.carry, dt));
  }

  /** Turns the blade along a swing, which is the claw's unless `isStrike`. Returns the hands' places. */
  swing(swinging: Swinging | undefined, isStrike: boolean, pose: Pose, dt: number): Grip[] {
    goal.copy(this.rest);
    const grips = swinging ? this.sweep(swinging, isStrike, pose) : [];
    this.blade.slerp(goal, easeShare(EASE.swing, dt));
    return grips;
  }

  private sweep({ swing, share, weight }: Swinging, isStrike: boolean, pose: Pose): Grip[] {
    const { roll, from, to, thrusts } = swing;
    const [lead, second] = this.places;
    const angle = lerp(from, to, share);
    if (thrusts) lead.lerpVectors(THRUST.from, THRUST.to, share);
    else onArc(lead, roll, angle * HAND_ARC).multiplyScalar(ARM_METRES);
    lead.add(pose.hips).y += SWING_HEIGHT - NINJA_STANCE.hips[1];
    if (!isStrike) return [{ hand: 'leftHand', at: lead, weight, give: 0 }];
    onArc(along, roll, angle);
    onArc(edge, roll, angle + (Math.sign(to - from) * Math.PI) / 2);
    goal.slerp(swung.setFromRotationMatrix(basis.makeBasis(flat.crossVectors(along, edge), along, edge)), weight);
    const grips: Grip[] = [{ hand: this.hand, at: lead, weight, give: 0 }];
    if (roll < TWO_HANDED_ROLL && this.hand === 'rightHand') {
      grips.push({ hand: 'leftHand', at: second.copy(lead).addScaledVector(along, -HAND_SPACING), weight, give: 0 });
    }
    return grips;
  }
}
