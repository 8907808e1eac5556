import { GIANT } from '#shared/content/boss.ts';
import { clamp, easeInOut, lerp, offsetTo, type Vec3, vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { type Frame, fromFrame } from '#shared/world/frame.ts';
import { type Act, actSeconds, type Lair, type Stance } from './act.ts';
import { blendNumbers, CLIPS, type Posture, postureAt } from './clips.ts';

/** An act takes over from the last in this long, so one can cut another short. */
const FADE_TICKS = ticksOf(0.4);

/** The whole giant at one moment. `y` is its floor. */
export type BossPose = Posture & Readonly<Stance & { y: number; aimX: number; aimZ: number }>;

/** The stance that is a share of the way through an act's step. */
export function stanceAlong({ fromX, fromZ, fromYaw, x, z, yaw }: Act, share: number): Stance {
  const eased = easeInOut(clamp(share, 0, 1));
  return { x: lerp(fromX, x, eased), z: lerp(fromZ, z, eased), yaw: lerp(fromYaw, yaw, eased) };
}

export function stepShare(act: Act, clock: number): number {
  return actSeconds(act, clock) / CLIPS[act.id].stepSeconds;
}

function poseOfAct(lair: Lair, acts: readonly Act[], index: number, clock: number): BossPose {
  const act = acts[index];
  const posture = postureAt(CLIPS[act.id], actSeconds(act, clock));
  const pose = { ...posture, ...stanceAlong(act, stepShare(act, clock)), y: lair.at.y, aimX: act.aimX, aimZ: act.aimZ };
  const faded = (clock - act.fromTick) / FADE_TICKS;
  if (index === 0 || faded >= 1) return pose;
  const before = poseOfAct(lair, acts, index - 1, clock);
  // A fist that is fading out of its guidance leaves from where it struck.
  return { ...blendNumbers(pose, before, pose, easeInOut(faded)), aimX: before.aimX, aimZ: before.aimZ };
}

/** The one source of the giant's solids, its blows and its picture. The clock may have a fraction. */
export function poseAt(lair: Lair, acts: readonly Act[], clock: number): BossPose {
  const index = acts.findLastIndex(({ fromTick }) => fromTick <= clock);
  if (acts.length > 0) return poseOfAct(lair, acts, Math.max(0, index), clock);
  const { at, yaw } = lair;
  return { ...postureAt(CLIPS.rise, 0), x: at.x, y: at.y, z: at.z, yaw, aimX: at.x, aimZ: at.z };
}

/** The trunk leans about its waist. */
export function trunkFrame({ x, y, z, yaw, twist, crouch, lean }: BossPose): Frame {
  const turned = { at: vec3(), yaw: yaw + twist, lean };
  const waist = vec3(x, y + GIANT.waist.y - crouch, z);
  return { ...turned, at: offsetTo(fromFrame(turned, vec3(0, GIANT.waist.y, 0)), waist) };
}

export function eyesOf(pose: BossPose): Vec3 {
  return fromFrame(trunkFrame(pose), GIANT.eyes);
}
