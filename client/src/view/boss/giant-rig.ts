import type { Matrix4 } from 'three';
import { type BoneId, LEG } from '#client/art/boss/giant-builder.ts';
import { matrixAlong, matrixOf, type Point } from '#client/art/kit/placement.ts';
import { type Act, actAt, type Stance } from '#shared/boss/act.ts';
import { fistArm, glaiveArm, type Limb, solveLimb } from '#shared/boss/arm.ts';
import { type BossPose, stanceAlong, stepShare, trunkFrame } from '#shared/boss/pose.ts';
import { GIANT } from '#shared/content/boss.ts';
import { clamp, directionOf, flatDistance, offsetTo, pointAlong, raised, type Vec3, vec3 } from '#shared/core/math.ts';
import { fromFrame } from '#shared/world/frame.ts';
import { toWorld } from '#shared/world/solid.ts';

/** A foot rises by this share of the length of its step, up to a limit. */
const STEP_LIFT = { share: 0.4, most: 1.1 } as const;
/** Radians by which the feet and knees turn out. */
const SPLAY = 0.45;
/** Its feet go this much further apart for each metre of a crouch. */
const SPREAD_PER_CROUCH = 0.25;

/** 1 for its left, and -1 for its right. */
type Side = 1 | -1;

export interface Foot {
  readonly at: Vec3;
  readonly yaw: number;
}

function pointOf({ x, y, z }: Vec3): Point {
  return [x, y, z];
}

/** The left foot steps in the first half of an act's step, and the right in the second. */
export function footOf(pose: BossPose, acts: readonly Act[], clock: number, side: Side): Foot {
  const act = actAt(acts, clock);
  const raise = side > 0 ? pose.lift : 0;
  const aside = vec3(side * (GIANT.legs.footAside + pose.crouch * SPREAD_PER_CROUCH + raise), raise, 0);
  const under = ({ x, z, yaw }: Stance): Vec3 => toWorld(vec3(x, pose.y, z), yaw, aside);
  if (!act) return { at: under(pose), yaw: pose.yaw + side * SPLAY };
  const share = clamp(stepShare(act, clock) * 2 - (side > 0 ? 0 : 1), 0, 1);
  const stance = stanceAlong(act, share);
  const length = flatDistance(under(stanceAlong(act, 0)), under(act));
  const lift = Math.min(STEP_LIFT.most, length * STEP_LIFT.share) * 4 * share * (1 - share);
  return { at: raised(under(stance), lift), yaw: stance.yaw + side * SPLAY };
}

/** The two bones of a limb. `front` is the way that each one's +Z should lean. */
function bonesOf({ root, joint, end }: Limb, front: Vec3): [Matrix4, Matrix4] {
  return [
    matrixAlong(pointOf(root), pointOf(joint), pointOf(front)),
    matrixAlong(pointOf(joint), pointOf(end), pointOf(front)),
  ];
}

/** Out through the knee or the elbow, which is never along either bone. */
function bendOf({ root, joint, end }: Limb): Vec3 {
  return offsetTo(pointAlong(root, offsetTo(root, end), 0.5), joint);
}

function legBones(pose: BossPose, foot: Foot, side: Side): [Matrix4, Matrix4, Matrix4] {
  const hip = fromFrame(trunkFrame(pose), { ...LEG.hip, x: side * LEG.hip.x });
  const knee = raised(directionOf(foot.yaw + side * SPLAY, 0), 0.3);
  const leg = solveLimb(hip, raised(foot.at, LEG.ankle), [LEG.thigh, LEG.shin], knee);
  return [...bonesOf(leg, knee), matrixOf({ at: pointOf(raised(leg.end, -LEG.ankle)), turn: foot.yaw })];
}

/** Where every bone is. The trunk and the arms come from the same functions as the solids and the blows. */
export function placeBones(pose: BossPose, feet: readonly Foot[], headTurn: number): Record<BoneId, Matrix4> {
  const frame = trunkFrame(pose);
  const turn: Point = [frame.lean, frame.yaw, 0];
  const [left, right] = [fistArm(pose), glaiveArm(pose)];
  const [leftArm, leftFist] = bonesOf(left, pointAlong(vec3(), bendOf(left), -1));
  const [rightArm, rightFist] = bonesOf(right, pointAlong(vec3(), bendOf(right), -1));
  const [leftThigh, leftShin, leftFoot] = legBones(pose, feet[0], 1);
  const [rightThigh, rightShin, rightFoot] = legBones(pose, feet[1], -1);
  return {
    trunk: matrixOf({ at: pointOf(frame.at), turn }),
    head: matrixOf({
      at: pointOf(fromFrame(frame, GIANT.head.center)),
      turn: [pose.nod, frame.yaw + headTurn, 0],
      scale: GIANT.head.half.x,
    }),
    glaive: matrixOf({ at: pointOf(right.end), turn: [0, frame.yaw, pose.tilt] }),
    leftPlates: matrixOf({ at: pointOf(left.root), turn }),
    rightPlates: matrixOf({ at: pointOf(right.root), turn }),
    leftArm,
    leftFist,
    rightArm,
    rightFist,
    leftThigh,
    leftShin,
    leftFoot,
    rightThigh,
    rightShin,
    rightFoot,
  };
}
