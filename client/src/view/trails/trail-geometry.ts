import { BufferGeometry, Float32BufferAttribute } from 'three';
import { Part, type Slot, slotCenter, slotPart } from '#shared/build/grid.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import { distance, levelled, offsetTo, pointAlong, pointBetween, raised, type Vec3, vec3 } from '#shared/core/math.ts';
import { isBreakersOnly, type Trail } from '#shared/net/trails.ts';
import { type Terrain, terrainHeight } from '#shared/world/terrain.ts';

const RIBBON = { halfWidth: 0.7, lift: 0.2, stretchMetres: 0.75 } as const;
/** A mark stands this far off the middle of a piece, which clears its posts and lanterns. */
const MARK = { radius: 1.35, standOff: 0.36 } as const;
const EAST = vec3(1, 0, 0);
const UP = vec3(0, 1, 0);
const SOUTH = vec3(0, 0, 1);

interface Strips {
  readonly positions: number[];
  readonly coordinates: number[];
  readonly indices: number[];
}

/** Adds a strip's next two corners, and the quad that joins them to the last two if there is to be one. */
function addRung(strips: Strips, ends: readonly Vec3[], rest: readonly number[], joined: boolean): void {
  const first = strips.positions.length / 3;
  for (const [hand, { x, y, z }] of ends.entries()) {
    strips.positions.push(x, y, z);
    strips.coordinates.push(hand * 2 - 1, ...rest);
  }
  if (joined) strips.indices.push(first - 2, first - 1, first, first, first - 1, first + 1);
}

/** Corners near enough together to follow the ground, with the sharp ones rounded. */
function resample(points: readonly Vec3[]): Vec3[] {
  const close = points.flatMap((to, at) => {
    const from = points[Math.max(0, at - 1)];
    const stretches = Math.max(1, Math.round(distance(from, to) / RIBBON.stretchMetres));
    return Array.from({ length: stretches }, (_, stretch) => pointBetween(from, to, (stretch + 1) / stretches));
  });
  return close.map((point, at) => {
    if (at === 0 || at === close.length - 1) return point;
    return pointBetween(point, pointBetween(close[at - 1], close[at + 1], 0.5), 0.5);
  });
}

function addRibbon(strips: Strips, trail: Trail, terrain: Terrain): void {
  const points = resample(trail.points);
  // Counted back from the Nexus, so that the arrows of trails that have merged march in step.
  let along = 0;
  for (let at = points.length - 1; at >= 0; at--) {
    const next = points[Math.min(points.length - 1, at + 1)];
    const { x, z } = levelled(offsetTo(points[Math.max(0, at - 1)], next));
    const ends = [-1, 1].map((hand) => {
      const end = pointAlong(points[at], vec3(z, 0, -x), hand * RIBBON.halfWidth);
      return vec3(end.x, Math.max(end.y, terrainHeight(terrain, end.x, end.z)) + RIBBON.lift, end.z);
    });
    along -= distance(points[at], next);
    addRung(strips, ends, [along, 0, Number(isBreakersOnly(trail))], at < points.length - 1);
  }
}

function addMark(strips: Strips, middle: Vec3, across: Vec3, along: Vec3, breakers: boolean): void {
  for (const rung of [-1, 1]) {
    const edge = pointAlong(middle, along, rung * MARK.radius);
    const ends = [-1, 1].map((hand) => pointAlong(edge, across, hand * MARK.radius));
    addRung(strips, ends, [rung, 1, Number(breakers)], rung > 0);
  }
}

/** A wall is marked on both faces, and anything else from above. */
function markPiece(strips: Strips, slot: Slot, breakers: boolean): void {
  const middle = slotCenter(slot);
  const part = slotPart(slot);
  if (part === Part.West || part === Part.North) {
    const [across, out] = part === Part.West ? [SOUTH, EAST] : [EAST, SOUTH];
    for (const face of [-1, 1]) addMark(strips, pointAlong(middle, out, face * MARK.standOff), across, UP, breakers);
  } else {
    addMark(strips, raised(middle, BUILDING.roofRise), EAST, SOUTH, breakers);
  }
}

/** Every trail's ribbon, and one mark for each piece that any of them breaks. */
export function buildTrailGeometry(trails: readonly Trail[], terrain: Terrain): BufferGeometry {
  const strips: Strips = { positions: [], coordinates: [], indices: [] };
  for (const trail of trails) addRibbon(strips, trail, terrain);
  for (const slot of new Set(trails.flatMap(({ pieces }) => pieces))) {
    markPiece(strips, slot, trails.filter(({ pieces }) => pieces.includes(slot)).every(isBreakersOnly));
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(strips.positions, 3))
    .setAttribute('trail', new Float32BufferAttribute(strips.coordinates, 4))
    .setIndex(strips.indices);
}
