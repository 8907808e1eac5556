import { type Point, spanOf } from '#client/art/kit/placement.ts';
import type { Proportions } from '#client/art/rig/biped.ts';
import { mirrorStance, type Stance } from '#client/art/rig/pose.ts';

/** A body at rest. Poses measured by its limbs suit any body, so one clip can serve every kind. */
export interface Figure {
  readonly body: Proportions;
  readonly stance: Stance;
}

/** What the left side does, the right does too. */
export function both(left: Partial<Stance>): Partial<Stance> {
  return { ...mirrorStance(left), ...left };
}

export function offset(point: Point, [x, y, z]: Point, scale = 1): Point {
  return [point[0] + x * scale, point[1] + y * scale, point[2] + z * scale];
}

export function armOf({ body }: Figure): number {
  return body.upperArm + body.forearm;
}

export function legOf({ body }: Figure): number {
  return body.thigh + body.shin;
}

/** The left hand, so many arms' lengths out, up and forward from its shoulder. */
export function reach(figure: Figure, by: Point): Point {
  return offset(figure.body.shoulder, by, armOf(figure));
}

/** A channel of the stance, moved by so many legs' lengths. */
export function shifted(figure: Figure, channel: 'hips' | 'leftFoot' | 'rightFoot', by: Point): Point {
  return offset(figure.stance[channel], by, legOf(figure));
}

/** From the ground to the neck. */
export function statureOf({ body, stance }: Figure): number {
  return stance.hips[1] + spanOf([0, 0, 0], body.neck);
}
