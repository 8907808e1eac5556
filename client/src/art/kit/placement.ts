import { Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { lerp } from '#shared/core/math.ts';

export type Point = readonly [x: number, y: number, z: number];

export interface Placement {
  readonly at?: Point;
  /** A yaw, or radians about x, y and z. Roll (z) applies first, then pitch (x), then yaw (y). */
  readonly turn?: number | Point;
  readonly scale?: number | Point;
}

const ORIGIN: Point = [0, 0, 0];

export function matrixOf({ at = ORIGIN, turn = 0, scale = 1 }: Placement): Matrix4 {
  const angles = typeof turn === 'number' ? new Euler(0, turn, 0) : new Euler(...turn, 'YXZ');
  const size = typeof scale === 'number' ? new Vector3().setScalar(scale) : new Vector3(...scale);
  return new Matrix4().compose(new Vector3(...at), new Quaternion().setFromEuler(angles), size);
}

/** A frame at `from` whose +Y points at `to` and whose +Z leans towards `forward`. */
export function matrixAlong(from: Point, to: Point, forward: Point): Matrix4 {
  const up = new Vector3(to[0] - from[0], to[1] - from[1], to[2] - from[2]).normalize();
  const side = up.clone().cross(new Vector3(...forward));
  if (side.lengthSq() < 1e-6) side.crossVectors(up, Math.abs(up.y) < 0.9 ? new Vector3(0, 1, 0) : new Vector3(0, 0, 1));
  side.normalize();
  return new Matrix4().makeBasis(side, up, side.clone().cross(up)).setPosition(...from);
}

export function spanOf(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1], to[2] - from[2]);
}

export function pointBetween(from: Point, to: Point, share: number): Point {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)];
}
