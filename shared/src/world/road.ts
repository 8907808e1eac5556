import { clamp, lerp, type Vec2, type Vec3, vec3 } from '#shared/core/math.ts';

/** The way that monsters take from their spawner to the base. */
export interface Road {
  /** Its middle line, on the ground, a metre apart: a point's index is how far along it lies. X only ever rises. */
  readonly points: readonly Vec3[];
  readonly halfWidth: number;
}

type Line = readonly Vec2[];

export function roadLength({ points }: Road): number {
  return points.length - 1;
}

/** The place so many metres along the road and `aside` metres to the right of its middle, at the middle's height. */
export function roadPoint({ points }: Road, metres: number, aside = 0, out: Vec3 = vec3()): Vec3 {
  const along = clamp(metres, 0, points.length - 1);
  const index = Math.min(Math.floor(along), points.length - 2);
  const from = points[index];
  const to = points[index + 1];
  out.x = lerp(from.x, to.x, along - index) - (to.z - from.z) * aside;
  out.y = lerp(from.y, to.y, along - index);
  out.z = lerp(from.z, to.z, along - index) + (to.x - from.x) * aside;
  return out;
}

function stretchAt(line: Line, x: number): number {
  let low = 0;
  let high = line.length - 2;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (line[middle].x <= x) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** How far along the road its nearest point to a place lies. */
export function metresAlongRoad({ points }: { readonly points: Line }, x: number, z: number): number {
  const first = stretchAt(points, x);
  let nearest = 0;
  let best = Infinity;
  for (let way = -1; way <= 1; way += 2) {
    for (let index = way < 0 ? first : first + 1; index >= 0 && index < points.length - 1; index += way) {
      const from = points[index];
      const to = points[index + 1];
      // X only rises, so every stretch beyond this one is further off still.
      const gap = way < 0 ? x - to.x : from.x - x;
      if (gap > 0 && gap * gap >= best) break;
      const runX = to.x - from.x;
      const runZ = to.z - from.z;
      const share = clamp(((x - from.x) * runX + (z - from.z) * runZ) / (runX * runX + runZ * runZ), 0, 1);
      const offX = from.x + runX * share - x;
      const offZ = from.z + runZ * share - z;
      if (offX * offX + offZ * offZ >= best) continue;
      best = offX * offX + offZ * offZ;
      nearest = index + share;
    }
  }
  return nearest;
}

/** From a place to the nearest point of the road's middle line, as seen from above. */
export function distanceToRoad(road: { readonly points: Line }, x: number, z: number): number {
  const { points } = road;
  const along = metresAlongRoad(road, x, z);
  const index = Math.min(Math.floor(along), points.length - 2);
  const offX = lerp(points[index].x, points[index + 1].x, along - index) - x;
  const offZ = lerp(points[index].z, points[index + 1].z, along - index) - z;
  return Math.sqrt(offX * offX + offZ * offZ);
}

/** Whether any part of a circle lies on the road. A level with no road has nothing to touch. */
export function touchesRoad(road: Road | undefined, { x, z }: Vec2, radius: number): boolean {
  return road !== undefined && distanceToRoad(road, x, z) < road.halfWidth + radius;
}
