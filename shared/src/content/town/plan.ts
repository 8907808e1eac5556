import { clamp, length2, TAU, type Vec2, vec3 } from '#shared/core/math.ts';
import type { Area, Paving, Side, Spawner } from '#shared/world/level.ts';
import { disc, path } from '#shared/world/paving.ts';
import { toWorld } from '#shared/world/solid.ts';
import { createTerrain, type Terrain } from '#shared/world/terrain.ts';

export const HALF_SIZE = 100;
/** Within this distance of the Nexus on X and Z the ground is level and empty, for the fort. */
export const FORT_HALF = 21;
export const STREET_RADIUS = 5;

const TERRAIN = { cells: 104, cellSize: 2 } as const;
const RISE = { height: 2, slopeRun: 7.5 } as const;
const RING_LANE = { distance: 52, corner: 38, radius: 2.4 } as const;
const SPAWNER = { distance: 88, halfAcross: 8, halfAlong: 6 } as const;

/** Each street's plan is written for the north one, then turned by this much. */
export const STREET_YAWS: Readonly<Record<Side, number>> = { north: 0, east: -TAU / 4, south: TAU / 2, west: TAU / 4 };

/** The rise on which the party starts. */
export const LOOKOUT: Area = { name: 'Lookout Knoll', center: { x: -15, z: 34.5 }, radius: 5 };
export const PAGODA_HILL: Area = { name: 'Pagoda Hill', center: { x: -38, z: -79 }, radius: 10 };
export const MARKET: Area = { name: 'Lantern Market', center: { x: 58, z: -58 }, radius: 11 };
export const WELL_SQUARE: Area = { name: 'Old Well Square', center: { x: 57, z: 57 }, radius: 9 };
export const GROVE: Area = { name: 'Whispering Grove', center: { x: -64, z: 64 }, radius: 12 };
export const ORCHARD: Area = { name: 'Blossom Terrace', center: { x: -70, z: -56 }, radius: 8 };
const FOX_MOUND: Area = { name: 'Fox Mound', center: { x: 80, z: 78 }, radius: 7 };
const PLAZA: Area = { name: 'Nexus Plaza', center: { x: 0, z: 0 }, radius: 22 };

export const AREAS: readonly Area[] = [PLAZA, LOOKOUT, PAGODA_HILL, MARKET, WELL_SQUARE, GROVE, ORCHARD, FOX_MOUND];
const RISES: readonly Area[] = [LOOKOUT, PAGODA_HILL, GROVE, ORCHARD, FOX_MOUND];

/** A place in the north street's plan, moved to another street's. */
export function turned(yaw: number, x: number, z: number): Vec2 {
  const point = toWorld(vec3(), yaw, vec3(x, 0, z));
  // Whole centimetres, so that a quarter turn is exact on every engine.
  return { x: Math.round(point.x * 100) / 100 + 0, z: Math.round(point.z * 100) / 100 + 0 };
}

export function createGround(): Terrain {
  return createTerrain(TERRAIN.cells, TERRAIN.cellSize, (x, z) => {
    let share = 0;
    for (const { center, radius } of RISES) {
      share = Math.max(share, clamp(1 - (length2(x - center.x, z - center.z) - radius) / RISE.slopeRun, 0, 1));
    }
    return RISE.height * share * share * (3 - 2 * share);
  });
}

function alleys(yaw: number): Paving[] {
  const at = (x: number, z: number): Vec2 => turned(yaw, x, z);
  return [-1, 1].flatMap((hand) => [
    ...path('earth', 1.1, [at(0, -68), at(hand * 18, -68)]),
    ...path('earth', 1.3, [
      at(hand * 18, -RING_LANE.distance),
      at(hand * 18, -SPAWNER.distance),
      at(0, -SPAWNER.distance),
    ]),
  ]);
}

function street(yaw: number): Paving[] {
  const at = (x: number, z: number): Vec2 => turned(yaw, x, z);
  const { distance, corner, radius } = RING_LANE;
  return [
    ...path('stone', radius, [at(-corner, -distance), at(corner, -distance), at(distance, -corner)]),
    ...path('stone', 1.8, [at(45, -45), at(57, -57)]),
    ...path('stone', STREET_RADIUS, [at(0, -12), at(0, -HALF_SIZE)]),
    disc('stone', 10, at(0, -SPAWNER.distance)),
  ];
}

export function createPavings(): Paving[] {
  const yaws = Object.values(STREET_YAWS);
  return [
    ...yaws.flatMap(alleys),
    ...yaws.flatMap(street),
    ...path('stone', 1.5, [
      { x: -17, z: 52 },
      { x: -17.5, z: 42 },
      LOOKOUT.center,
      { x: -15.5, z: 26 },
      { x: -14, z: 17 },
      { x: -10, z: 9 },
    ]),
    ...path('stone', 1.6, [{ x: -38, z: -52 }, PAGODA_HILL.center]),
    ...path('earth', 1.4, [{ x: -57, z: -57 }, ORCHARD.center]),
    ...path('earth', 1.4, [WELL_SQUARE.center, FOX_MOUND.center]),
    ...path('stone', 1.4, [{ x: -57, z: 57 }, GROVE.center]),
    disc('stone', 2.8, LOOKOUT.center),
    disc('stone', 4.5, GROVE.center),
    disc('stone', PAGODA_HILL.radius - 1, PAGODA_HILL.center),
    disc('stone', MARKET.radius, MARKET.center),
    disc('stone', WELL_SQUARE.radius, WELL_SQUARE.center),
    disc('stone', 15.5, PLAZA.center),
  ];
}

export function createSpawner(side: Side): Spawner {
  const half = turned(STREET_YAWS[side], SPAWNER.halfAcross, SPAWNER.halfAlong);
  return {
    side,
    center: turned(STREET_YAWS[side], 0, -SPAWNER.distance),
    half: { x: Math.abs(half.x), z: Math.abs(half.z) },
  };
}
