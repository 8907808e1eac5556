import { flatDistance, TAU, type Vec3, vec3, yawOf } from '#shared/core/math.ts';
import { RIFT } from '#shared/world/frontier-structures.ts';
import type { Paving, Spawner } from '#shared/world/level.ts';
import { type Road, roadLength, roadPoint, touchesRoad } from '#shared/world/road.ts';
import type { Sign } from '#shared/world/sign.ts';
import type { Structure } from '#shared/world/structures.ts';
import { type Terrain, terrainHeight } from '#shared/world/terrain.ts';
import type { Plot } from './scatter.ts';
import { SIGNS } from './signs.ts';

/** Metres of road in each straight stretch of its paving. */
const PAVING_STEP = 3;
/** Counted back from the road's end. Each stands this far beyond the road's edge, on one side and then the other. */
const SIGN_ROW = { first: 21, gap: 8, outside: 0.9, radius: 5.5, showings: 3 } as const;
const LIGHT_ROW = { first: 25, gap: 12, outside: 1.1, lastFromRift: 10 } as const;
const LIGHTS = ['torch', 'stoneLantern', 'torch', 'banner', 'stoneLantern'] as const;
const POST_ROOM = 0.8;
const SPAWNER = { along: 2, half: { x: 1.2, z: 1.8 } } as const;

export interface Wayside {
  readonly structures: readonly Structure[];
  readonly pavings: readonly Paving[];
  readonly signs: readonly Sign[];
  readonly spawner: Spawner;
  readonly plots: readonly Plot[];
}

/** On the ground beside the road, facing it. Posts take turns at the two sides. */
function post(terrain: Terrain, road: Road, fromEnd: number, outside: number, turn: number): { at: Vec3; yaw: number } {
  const metres = roadLength(road) - fromEnd;
  const { x, z } = roadPoint(road, metres, (road.halfWidth + outside) * (turn % 2 === 0 ? 1 : -1));
  const middle = roadPoint(road, metres);
  return { at: vec3(x, terrainHeight(terrain, x, z), z), yaw: yawOf(middle.x - x, middle.z - z) };
}

function placeLights(terrain: Terrain, road: Road, signs: readonly Sign[]): Structure[] {
  const { first, gap, outside, lastFromRift } = LIGHT_ROW;
  const count = Math.ceil((roadLength(road) - first - lastFromRift) / gap);
  return Array.from({ length: count }, (_, index): Structure => {
    const spot = post(terrain, road, first + index * gap, outside, index + 1);
    return { kind: LIGHTS[index % LIGHTS.length], ...spot, scale: 1.1 };
  }).filter(
    ({ at }) => !touchesRoad(road, at, POST_ROOM) && signs.every((sign) => flatDistance(sign.at, at) > 2 * POST_ROOM),
  );
}

/** The road's paving, the rift that it starts from, and the lights and signs along it. */
export function lineRoad(terrain: Terrain, road: Road): Wayside {
  const { first, gap, outside, radius, showings } = SIGN_ROW;
  const signs = SIGNS.map(({ id, text }, index): Sign => ({
    id: `frontier-${id}`,
    ...post(terrain, road, first + index * gap, outside, index),
    radius,
    text,
    showings,
  }));
  const lights = placeLights(terrain, road, signs);
  const [mouth] = road.points;
  const { x, z } = roadPoint(road, SPAWNER.along);
  return {
    structures: [{ kind: 'rift', at: mouth, yaw: TAU / 4 }, ...lights],
    pavings: Array.from({ length: Math.ceil(roadLength(road) / PAVING_STEP) }, (_, index) => ({
      from: roadPoint(road, index * PAVING_STEP),
      to: roadPoint(road, (index + 1) * PAVING_STEP),
      radius: road.halfWidth,
      surface: 'earth',
    })),
    signs,
    spawner: { side: 'west', center: { x, z }, half: SPAWNER.half },
    plots: [
      { at: mouth, radius: RIFT.hornX + 2 * RIFT.hornHalf },
      ...[...signs, ...lights].map(({ at }) => ({ at, radius: POST_ROOM })),
    ],
  };
}
