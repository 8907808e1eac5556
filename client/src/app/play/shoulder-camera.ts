import { HERO } from '#shared/content/hero.ts';
import { clamp, directionOf, lerp, pointAlong, type Vec3, vec3 } from '#shared/core/math.ts';
import type { Physics } from '#shared/world/physics.ts';

const SHOULDER = { right: 1.15, up: 0.6, back: 4.6 } as const;
/** The middle of the head, which the hero's own collision keeps clear of everything. */
const NECK_HEIGHT = HERO.height - HERO.radius;
/** Covers the corners of the near plane at the widest field of view. */
export const CAMERA_RADIUS = 0.26;
/** The second sweep's ball is a little smaller, so that it never starts in contact where the first one stopped. */
const SHOULDER_RADIUS = CAMERA_RADIUS + 0.04;
const PITCH = { min: -1.35, max: 1.25, start: -0.06 } as const;
const EASE_OUT_RATE = 4;
const HEIGHT_EASE_RATE = 16;
const MAX_HEIGHT_LAG = 0.5;

function between(from: Vec3, to: Vec3, share: number): Vec3 {
  return vec3(lerp(from.x, to.x, share), lerp(from.y, to.y, share), lerp(from.z, to.z, share));
}

/** Comes in at once, since it must never be inside anything, and goes back out gently. */
function easeArm(share: number, free: number, dt: number): number {
  return Math.min(free, lerp(share, 1, 1 - Math.exp(-EASE_OUT_RATE * dt)));
}

/** Looks over the right shoulder, on two arms that shorten against whatever is in their way. */
export class ShoulderCamera {
  yaw = 0;
  pitch: number = PITCH.start;
  position: Vec3 = vec3();
  /** The point on the line of sight beside the hero. Aiming starts here, so that nothing behind them is picked. */
  shoulder: Vec3 = vec3();
  private easedY = 0;
  private sideShare = 1;
  private backShare = 1;

  get direction(): Vec3 {
    return directionOf(this.yaw, this.pitch);
  }

  face(yaw: number): void {
    this.yaw = yaw;
    this.pitch = PITCH.start;
  }

  turn(look: { yaw: number; pitch: number }): void {
    this.yaw += look.yaw;
    this.pitch = clamp(this.pitch + look.pitch, PITCH.min, PITCH.max);
  }

  follow(physics: Physics, feet: Vec3, dt: number): void {
    // The feet take a step in one tick; the eye should not.
    const eased = lerp(this.easedY, feet.y, 1 - Math.exp(-HEIGHT_EASE_RATE * dt));
    this.easedY = clamp(eased, feet.y - MAX_HEIGHT_LAG, feet.y + MAX_HEIGHT_LAG);
    const neck = vec3(feet.x, feet.y + NECK_HEIGHT, feet.z);
    const raised = vec3(feet.x, this.easedY + NECK_HEIGHT + SHOULDER.up, feet.z);
    const side = pointAlong(raised, directionOf(this.yaw - Math.PI / 2, 0), SHOULDER.right);
    this.sideShare = easeArm(this.sideShare, physics.sweepBall(neck, side, SHOULDER_RADIUS), dt);
    this.shoulder = between(neck, side, this.sideShare);
    const back = pointAlong(this.shoulder, this.direction, -SHOULDER.back);
    this.backShare = easeArm(this.backShare, physics.sweepBall(this.shoulder, back, CAMERA_RADIUS), dt);
    this.position = between(this.shoulder, back, this.backShare);
  }
}
