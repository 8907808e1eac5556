import type { MotionKey, ParkourAction } from '#shared/content/parkour.ts';
import { dot, levelWay, offsetTo, pointAlong, pointBetween, raised, type Vec3 } from '#shared/core/math.ts';

/** The three real points to which an action's curve is warped. */
export interface Course {
  readonly start: Vec3;
  readonly ledge: Vec3;
  readonly end: Vec3;
}

/** The level direction in which a course crosses its obstacle. */
export function courseWay({ ledge, end }: Course): Vec3 {
  return levelWay(ledge, end);
}

function warp(course: Course, key: MotionKey): Vec3 {
  const { start, ledge } = course;
  const way = courseWay(course);
  const point = raised(pointAlong(course[key.from], way, key.ahead), key.up);
  // A curve drawn for a tall obstacle must not dip under the start of a low one, or back away from one that is close.
  if (key.from === 'ledge') point.y = Math.max(point.y, start.y);
  const behind = dot(offsetTo(point, start), way);
  return behind > 0 && dot(offsetTo(start, ledge), way) > 0 ? pointAlong(point, way, behind) : point;
}

/** Where the feet are at a share, 0 to 1, of an action. */
export function pointOnCourse({ keys }: ParkourAction, course: Course, time: number): Vec3 {
  const next = keys.find((key) => key.time >= time);
  const last = keys.findLast((key) => key.time < time);
  const from = last?.time ?? 0;
  const share = (time - from) / ((next?.time ?? 1) - from);
  return pointBetween(last ? warp(course, last) : course.start, next ? warp(course, next) : course.end, share);
}
