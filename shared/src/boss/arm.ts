import { type BossBlowId, GIANT } from '#shared/content/boss.ts';
import {
  clamp,
  directionTo,
  distance,
  dot,
  flatDistance,
  levelled,
  offsetTo,
  pointAlong,
  pointBetween,
  type Vec2,
  type Vec3,
  vec3,
} from '#shared/core/math.ts';
import { fromFrame, turnOf } from '#shared/world/frame.ts';
import type { Stance } from './act.ts';
import { CLIPS, postureAt } from './clips.ts';
import { type BossPose, trunkFrame } from './pose.ts';

/** An elbow never locks straight. */
const MOST_STRETCH = 0.99;
/** The way that the left elbow points, in the trunk's space. */
const ELBOW_OUT = vec3(1, -0.1, -0.8);
/** A fist lands no nearer than this to the giant's middle. */
const CLEARANCE = GIANT.radius + GIANT.fistRadius / 2;

export interface Limb {
  readonly root: Vec3;
  readonly joint: Vec3;
  readonly end: Vec3;
}

/** Two bones from `root`, bent towards `pole`, that end at the target or as near to it as they can. */
export function solveLimb(root: Vec3, target: Vec3, [upper, lower]: readonly [number, number], pole: Vec3): Limb {
  const way = directionTo(root, target);
  const span = clamp(distance(root, target), Math.abs(upper - lower) + 0.01, (upper + lower) * MOST_STRETCH);
  const along = (span * span + upper * upper - lower * lower) / (2 * span);
  const aside = directionTo(vec3(), pointAlong(pole, way, -dot(pole, way)));
  const joint = pointAlong(pointAlong(root, way, along), aside, Math.sqrt(upper * upper - along * along));
  return { root, joint, end: pointAlong(root, way, span) };
}

function strikingShoulder(pose: BossPose): Vec3 {
  return fromFrame(trunkFrame(pose), pointAlong(GIANT.shoulder, GIANT.shrug, pose.shrug));
}

/** The left arm, whose end is the middle of the fist: the clip's own swing, drawn towards the aim by `guide`. */
export function fistArm(pose: BossPose): Limb {
  const frame = trunkFrame(pose);
  const swung = fromFrame(frame, vec3(pose.fistX, pose.fistY, pose.fistZ));
  const target = pointBetween(swung, vec3(pose.aimX, pose.y + GIANT.fistRadius, pose.aimZ), pose.guide);
  const pole = fromFrame(turnOf(frame), ELBOW_OUT);
  return solveLimb(strikingShoulder(pose), target, [GIANT.upperArm, GIANT.forearm], pole);
}

export function glaiveArm(pose: BossPose): Limb {
  const frame = trunkFrame(pose);
  const shoulder = fromFrame(frame, { ...GIANT.shoulder, x: -GIANT.shoulder.x });
  const pole = fromFrame(turnOf(frame), vec3(-ELBOW_OUT.x, -1, ELBOW_OUT.z));
  const grip = fromFrame(frame, vec3(pose.gripX, pose.gripY, pose.gripZ));
  return solveLimb(shoulder, grip, [GIANT.upperArm, GIANT.forearm], pole);
}

/** The circle of floor on which a smash from this stance can land. */
export function reachOf(stance: Stance): { center: Vec3; radius: number } {
  const { smash } = CLIPS;
  const shoulder = strikingShoulder({ ...postureAt(smash, smash.blow?.at ?? 0), ...stance, y: 0, aimX: 0, aimZ: 0 });
  const span = (GIANT.upperArm + GIANT.forearm) * MOST_STRETCH;
  return { center: { ...shoulder, y: 0 }, radius: Math.sqrt(span ** 2 - (shoulder.y - GIANT.fistRadius) ** 2) };
}

/** The place in reach that is nearest to a wish, clear of the giant's own legs. */
export function withinReach(stance: Stance, { x, z }: Vec2): Vec2 {
  const { center, radius } = reachOf(stance);
  const middle = vec3(stance.x, 0, stance.z);
  const wish = vec3(x, 0, z);
  const clear =
    flatDistance(middle, wish) < CLEARANCE ? pointAlong(middle, levelled(offsetTo(middle, wish)), CLEARANCE) : wish;
  return pointBetween(center, clear, Math.min(1, radius / flatDistance(center, clear)));
}

/** The middle of a blow, on the floor, given the pose in which it lands. */
export function blowPoint(id: BossBlowId, pose: BossPose): Vec3 {
  const { x, z } = id === 'fist' ? fistArm(pose).end : pose;
  return vec3(x, pose.y, z);
}
