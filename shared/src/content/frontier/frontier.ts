import { vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { finish, portion, type Work } from '#shared/core/work.ts';
import type { Level } from '#shared/world/level.ts';
import type { Road } from '#shared/world/road.ts';
import { structureSolids } from '#shared/world/structures.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { raiseKeep } from './keep.ts';
import { sculptLand } from './land.ts';
import { layRoad, pickWaypoints } from './lay-road.ts';
import { HALF_SIZE, KEEP, ROAD } from './plan.ts';
import { strewWild } from './scatter.ts';
import { lineRoad } from './wayside.ts';

/** How far along the work is once the ground is made. */
const LAND_SHARE = 0.75;
const RIFT_AREA_RADIUS = 14;

/** A highland valley with a road from a rift to a keep. It is a pure function of the seed. */
export function* generateFrontier(seed: number): Work<Level> {
  const random = createRandom(seed);
  const line = layRoad(pickWaypoints(random));
  const terrain = yield* portion(sculptLand(random, line), 0, LAND_SHARE);
  const points = line.map(({ x, z }) => vec3(x, terrainHeight(terrain, x, z), z));
  const road: Road = { points, halfWidth: ROAD.halfWidth };
  const keep = raiseKeep(points[points.length - 1].z);
  const wayside = lineRoad(terrain, road);
  const wild = yield* portion(strewWild(terrain, road, [...keep.plots, ...wayside.plots], random), LAND_SHARE, 1);
  const structures = [...keep.structures, ...wayside.structures, ...wild];
  return {
    seed,
    halfSize: HALF_SIZE,
    terrain,
    road,
    pavings: [...wayside.pavings, ...keep.pavings],
    structures,
    solids: structures.flatMap(structureSolids),
    traits: ['takesWire', 'climbable'],
    movers: [],
    ledges: [],
    signs: wayside.signs,
    props: keep.props,
    spawners: [wayside.spawner],
    links: [],
    areas: [
      { name: 'The Keep', center: keep.nexus, radius: KEEP.nexusX - KEEP.gateX },
      { name: 'The Rift', center: points[0], radius: RIFT_AREA_RADIUS },
    ],
    nexus: keep.nexus,
    starts: keep.starts.map(({ x, z }) => vec3(x, terrainHeight(terrain, x, z), z)),
  };
}

export function createFrontier(seed = 1): Level {
  return finish(generateFrontier(seed));
}
