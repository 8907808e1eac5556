import { type Vec3, vec3 } from '#shared/core/math.ts';
import { DUNGEON_GRID } from '#shared/world/dungeon.ts';
import type { Bounds } from '#shared/world/solid.ts';
import { type Exit, QUARTER, type RoomTemplate } from './template.ts';

/** Where a template's origin lies, and by how many quarters it is turned. No trigonometry, so every engine agrees. */
export interface Pose {
  readonly at: Vec3;
  readonly turns: number;
}

const SINES = [0, 1, 0, -1];

export function posePoint({ at, turns }: Pose, { x, y, z }: Vec3): Vec3 {
  const sin = SINES[turns % 4];
  const cos = SINES[(turns + 1) % 4];
  return vec3(at.x + x * cos + z * sin, at.y + y, at.z - x * sin + z * cos);
}

export function poseThing<Thing extends { readonly at: Vec3; readonly yaw: number }>(pose: Pose, thing: Thing): Thing {
  return { ...thing, at: posePoint(pose, thing.at), yaw: thing.yaw + pose.turns * QUARTER };
}

export function poseExit(pose: Pose, { at, turns }: Exit): Exit {
  return { at: posePoint(pose, at), turns: (turns + pose.turns) % 4 };
}

export function poseBox(pose: Pose, { min, max }: Bounds): Bounds {
  const [a, b] = [posePoint(pose, min), posePoint(pose, max)];
  return {
    min: vec3(Math.min(a.x, b.x), a.y, Math.min(a.z, b.z)),
    max: vec3(Math.max(a.x, b.x), b.y, Math.max(a.z, b.z)),
  };
}

/** The pose in which a template's `entrance` meets an `exit` of another room. */
export function poseAgainst(exit: Exit, entrance: Exit): Pose {
  const turns = (exit.turns - entrance.turns + 6) % 4;
  const { x, y, z } = posePoint({ at: vec3(), turns }, entrance.at);
  return { at: vec3(exit.at.x - x, exit.at.y - y, exit.at.z - z), turns };
}

/** The storey under an elevator, into which its piston sinks. */
export function shaftOf({ at, width }: NonNullable<RoomTemplate['elevator']>): Bounds {
  const half = width / 2;
  return { min: vec3(at.x - half, -DUNGEON_GRID.storey, at.z - half), max: vec3(at.x + half, 0, at.z + half) };
}

export function footprintOf({ boxes, elevator }: RoomTemplate, pose: Pose): Bounds[] {
  return (elevator ? [...boxes, shaftOf(elevator)] : boxes).map((box) => poseBox(pose, box));
}

/** The storeys on which a room has exits, lowest first. */
export function floorsOf({ exits }: RoomTemplate, { at }: Pose): number[] {
  return [...new Set(exits.map((exit) => (at.y + exit.at.y) / DUNGEON_GRID.storey))].toSorted((a, b) => a - b);
}
