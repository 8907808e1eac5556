import { clamp, distance, dot, offsetTo, pointBetween, type Vec3 } from '#shared/core/math.ts';

function distanceToStretch(point: Vec3, from: Vec3, to: Vec3): number {
  const way = offsetTo(from, to);
  const share = clamp(dot(offsetTo(from, point), way) / (dot(way, way) || 1), 0, 1);
  return distance(point, pointBetween(from, to, share));
}

export function distanceToLine(point: Vec3, line: readonly Vec3[]): number {
  return Math.min(...line.map((to, at) => distanceToStretch(point, line[Math.max(0, at - 1)], to)));
}

/** Leaves out every corner that the line can do without and stay within `tolerance` of where it was. */
export function simplify(line: readonly Vec3[], tolerance: number): Vec3[] {
  if (line.length < 3) return [...line];
  const ends = [line[0], line[line.length - 1]];
  const strays = line.map((point) => distanceToStretch(point, ends[0], ends[1]));
  const worst = strays.indexOf(Math.max(...strays));
  if (strays[worst] <= tolerance) return ends;
  return [...simplify(line.slice(0, worst + 1), tolerance), ...simplify(line.slice(worst), tolerance).slice(1)];
}
