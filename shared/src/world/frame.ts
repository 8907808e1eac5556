import { offsetTo, type Vec3, vec3 } from '#shared/core/math.ts';
import { toWorld } from './solid.ts';

/** Where a rigid thing is: tipped towards its own +Z by `lean`, then turned by `yaw`, with its origin at `at`. */
export interface Frame {
  readonly at: Vec3;
  readonly yaw: number;
  readonly lean: number;
}

function tipped({ x, y, z }: Vec3, lean: number): Vec3 {
  const [sin, cos] = [Math.sin(lean), Math.cos(lean)];
  return vec3(x, y * cos - z * sin, y * sin + z * cos);
}

export function fromFrame({ at, yaw, lean }: Frame, local: Vec3): Vec3 {
  return toWorld(at, yaw, tipped(local, lean));
}

export function intoFrame({ at, yaw, lean }: Frame, point: Vec3): Vec3 {
  return tipped(toWorld(vec3(), -yaw, offsetTo(at, point)), -lean);
}

/** The frame for directions, which are turned and not moved. */
export function turnOf(frame: Frame): Frame {
  return { ...frame, at: vec3() };
}
