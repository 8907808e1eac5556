import { flatDistance, lerp, TAU, type Vec2, vec3 } from '#shared/core/math.ts';
import type { Random } from '#shared/core/random.ts';
import { inSlices, type Work } from '#shared/core/work.ts';
import { WILD, type Wild } from '#shared/world/frontier-structures.ts';
import { distanceToRoad, type Road } from '#shared/world/road.ts';
import { type Terrain, terrainHeight } from '#shared/world/terrain.ts';
import { rampBetween } from './land.ts';
import { HALF_SIZE, SCATTER, type Strewing, STREWINGS } from './plan.ts';

/** A circle of ground that is spoken for. */
export interface Plot {
  readonly at: Vec2;
  readonly radius: number;
}

interface Ground {
  readonly terrain: Terrain;
  readonly road: Road;
  readonly taken: Plot[];
}

const HECTARES = (2 * HALF_SIZE) ** 2 / 10_000;
const THINGS_A_SLICE = 16;
/** Rounded up to six places, so that no engine's cosine decides whether a tree stands. */
const LEAST_UPRIGHT = Math.ceil(Math.cos((SCATTER.maxSlopeDegrees * TAU) / 360) * 1e6) / 1e6;

export function targetCount({ perHectare }: Strewing): number {
  return Math.round(perHectare * HECTARES);
}

/** Drops one thing from above a random spot. Gives nothing if the spot is refused. */
function drop({ terrain, road, taken }: Ground, random: Random, { kind, scale: sizes }: Strewing): Wild | undefined {
  const scale = random.range(...sizes);
  const radius = WILD[kind].reach * scale;
  const x = random.range(radius - HALF_SIZE, HALF_SIZE - radius);
  const z = random.range(radius - HALF_SIZE, HALF_SIZE - radius);
  const normal = vec3();
  const at = vec3(x, terrainHeight(terrain, x, z, normal), z);
  if (normal.y < LEAST_UPRIGHT) return undefined;
  const fromRoad = distanceToRoad(road, x, z);
  if (fromRoad < road.halfWidth + SCATTER.verge + radius) return undefined;
  if (random.next() > lerp(SCATTER.nearChance, 1, rampBetween(fromRoad, SCATTER.near, SCATTER.far))) return undefined;
  if (taken.some((plot) => flatDistance(plot.at, at) < plot.radius + radius)) return undefined;
  taken.push({ at, radius });
  return { kind, at, scale, yaw: random.range(0, TAU), hue: random.range(-1, 1) };
}

/** Trees and rocks to their target densities, or as near as their tries come. */
export function* strewWild(terrain: Terrain, road: Road, kept: readonly Plot[], random: Random): Work<Wild[]> {
  const ground: Ground = { terrain, road, taken: [...kept] };
  const wanted = STREWINGS.flatMap((strewing) => Array.from({ length: targetCount(strewing) }, () => strewing));
  const strewn: Wild[] = [];
  yield* inSlices(wanted.length, THINGS_A_SLICE, (index) => {
    let thing: Wild | undefined;
    for (let tries = SCATTER.tries; tries > 0 && !thing; tries--) thing = drop(ground, random, wanted[index]);
    if (thing) strewn.push(thing);
  });
  return strewn;
}
