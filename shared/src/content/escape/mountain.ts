import { distance, flatDistance, length2, pointBetween, TAU, type Vec3, vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { type Bounds, toWorld } from '#shared/world/solid.ts';
import type { Structure } from '#shared/world/structures.ts';
import { createTerrain, type Terrain, terrainHeight } from '#shared/world/terrain.ts';
import type { Passage } from './passage.ts';

export const HALF_SIZE = 165;
/** The top of the sea of mist, which hides the valley's floor. */
const MIST_HEIGHT = 16;

const TERRAIN = { cells: 88, cellSize: 4 } as const;
const SAMPLE_GAP = 10;
/** The mountain lies `depth` under the trail, and falls away from there too steeply to stand on. */
const FLANK = { depth: 22, shoulder: 7, slope: 1.5, gullies: 5 } as const;
/** Whatever stands above it, the mountain keeps this far from the trail. */
const CUTTING = { depth: 18, halfWidth: 13, slope: 3 } as const;
/** A net of pits hangs under the trail, so that a fall ends soon and never on a lower turn. */
const NET = { below: 8, thickness: 14, halfWidth: 26, samplesEach: 2, sameTurnSamples: 12 } as const;
const SPIRES = { seed: 77, tries: 420, clearance: 19, gap: 20, sides: 6, radius: [3, 6.5], height: [20, 44] } as const;

/** Points along the way, in order and about evenly spaced. */
export function sampleWay(passages: readonly Passage[]): Vec3[] {
  const samples = [passages[0].from];
  for (const { from, to } of passages) {
    const parts = Math.ceil(distance(from, to));
    for (let part = 1; part <= parts; part++) {
      const point = pointBetween(from, to, part / parts);
      if (distance(point, samples[samples.length - 1]) >= SAMPLE_GAP) samples.push(point);
    }
  }
  return samples;
}

/** 0 to 1, in sharp ridges. */
function gullyAt(x: number, z: number): number {
  return (
    (Math.abs(Math.sin(x * 0.09 + Math.sin(z * 0.07) * 2)) + Math.abs(Math.sin(z * 0.11 + Math.sin(x * 0.05) * 2))) / 2
  );
}

export function createMountain(way: readonly Vec3[]): Terrain {
  const summitY = way[way.length - 1].y;
  return createTerrain(TERRAIN.cells, TERRAIN.cellSize, (x, z) => {
    let flank = summitY - FLANK.depth - length2(x, z) * FLANK.slope;
    let ceiling = Infinity;
    for (const point of way) {
      const away = length2(point.x - x, point.z - z);
      flank = Math.max(flank, point.y - FLANK.depth - Math.max(0, away - FLANK.shoulder) * FLANK.slope);
      ceiling = Math.min(ceiling, point.y - CUTTING.depth + Math.max(0, away - CUTTING.halfWidth) * CUTTING.slope);
    }
    return Math.max(0, Math.min(flank, ceiling) - gullyAt(x, z) * FLANK.gullies);
  });
}

export function createPits(way: readonly Vec3[]): Bounds[] {
  const { below, thickness, halfWidth, samplesEach, sameTurnSamples } = NET;
  const mist = { min: vec3(-HALF_SIZE, -MIST_HEIGHT, -HALF_SIZE), max: vec3(HALF_SIZE, MIST_HEIGHT, HALF_SIZE) };
  const net = way.flatMap(({ x, z }, index) => {
    if (index % samplesEach !== 0) return [];
    const over = way
      .slice(Math.max(0, index - sameTurnSamples), index + sameTurnSamples)
      .filter((point) => Math.max(Math.abs(point.x - x), Math.abs(point.z - z)) < halfWidth + SAMPLE_GAP * 1.5);
    const top = Math.min(...over.map(({ y }) => y)) - below;
    return [{ min: vec3(x - halfWidth, top - thickness, z - halfWidth), max: vec3(x + halfWidth, top, z + halfWidth) }];
  });
  return [mist, ...net];
}

/** Pine-topped pillars between the turns of the trail, too far from it to be reached. */
export function raiseSpires(way: readonly Vec3[], terrain: Terrain): Structure[] {
  const { seed, tries, clearance, gap, sides } = SPIRES;
  const random = createRandom(seed);
  const feet: Vec3[] = [];
  for (let done = 0; done < tries; done++) {
    const [x, z] = [random.range(-HALF_SIZE, HALF_SIZE), random.range(-HALF_SIZE, HALF_SIZE)];
    const isClear = (others: readonly Vec3[], room: number): boolean =>
      others.every((other) => flatDistance(other, { x, z }) > room);
    if (isClear(way, clearance) && isClear(feet, gap)) feet.push(vec3(x, terrainHeight(terrain, x, z), z));
  }
  return feet.flatMap(({ x, y, z }): Structure[] => {
    const radius = random.range(...SPIRES.radius);
    const top = Math.max(y, MIST_HEIGHT / 2) + random.range(...SPIRES.height);
    const root = Math.max(-1, y - radius * 2 * CUTTING.slope);
    const outline = Array.from({ length: sides }, (_, side) => {
      const corner = toWorld(vec3(), ((side + random.range(-0.3, 0.3)) * TAU) / sides, vec3(0, 0, radius));
      return { x: corner.x, z: corner.z };
    });
    return [
      { kind: 'spire', at: vec3(x, root, z), yaw: 0, outline, height: top - root, spread: 1.5, top: 'grass' },
      { kind: 'pine', at: vec3(x, top, z), yaw: random.range(0, TAU), scale: random.range(1.3, 2) },
    ];
  });
}
