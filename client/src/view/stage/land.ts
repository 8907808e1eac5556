import { createNoise2D } from 'simplex-noise';
import { BufferAttribute, BufferGeometry, Color, InstancedMesh, type Material, MathUtils, Mesh } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { TAU } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { createTerrain, type Terrain, terrainHeight, terrainMesh } from '#shared/world/terrain.ts';
import { matrixOf } from '#client/art/kit/placement.ts';
import { drawPine } from '#client/art/scenery/pine.ts';
import { SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createWorldMaterial } from '#client/art/shading/world-material.ts';
import { QUALITY } from './quality.ts';
import { UNREFLECTED_LAYER } from './stage-uniforms.ts';

const HILLS = { cellsAcrossTown: 16, cells: 42, rampLength: 70, lowest: 3, swell: 11, wavelength: 110 } as const;
const FOREST = { gap: 3, depth: 85, smallest: 1.1, largest: 2 } as const;

function halfSizeOf({ cells, cellSize }: Terrain): number {
  return (cells * cellSize) / 2;
}

/** The hills that rise outside a level's own terrain, where nobody can go. They start at the height of its rim. */
export function createHills(town: Terrain): Terrain {
  const [rim] = town.heights;
  const random = createRandom(5);
  const noise = createNoise2D(() => random.next());
  const edge = halfSizeOf(town);
  return createTerrain(HILLS.cells, (edge * 2) / HILLS.cellsAcrossTown, (x, z) => {
    const rise = MathUtils.smoothstep(Math.max(Math.abs(x), Math.abs(z)) - edge, 0, HILLS.rampLength);
    return rim + rise * (HILLS.lowest + HILLS.swell * (0.5 + 0.5 * noise(x / HILLS.wavelength, z / HILLS.wavelength)));
  });
}

/** A terrain's triangles, less those within `holeHalf` of the origin. */
function terrainGeometry(terrain: Terrain, holeHalf: number): BufferGeometry {
  const { positions, indices } = terrainMesh(terrain);
  const isOutside = (vertex: number): boolean =>
    Math.max(Math.abs(positions[vertex * 3]), Math.abs(positions[vertex * 3 + 2])) > holeHalf;
  const kept = indices.filter((_, at) => {
    const first = at - (at % 3);
    return isOutside(indices[first]) || isOutside(indices[first + 1]) || isOutside(indices[first + 2]);
  });
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(positions, 3));
  geometry.setIndex(new BufferAttribute(kept, 1)).computeVertexNormals();
  return geometry.setAttribute('glow', new BufferAttribute(new Float32Array(positions.length / 3), 1));
}

export function createGround(town: Terrain, hills: Terrain, material: Material): Mesh {
  const ground = new Mesh(
    mergeGeometries([terrainGeometry(town, 0), terrainGeometry(hills, halfSizeOf(town))]),
    material,
  );
  ground.receiveShadow = true;
  // After the things that stand on it, whose depth then spares most of its costly pixels.
  ground.renderOrder = 1;
  ground.layers.set(UNREFLECTED_LAYER);
  return ground;
}

/** Pines all round the town. Any first so many of them are evenly spread, so a lower `count` only thins the forest. */
export function createForest(town: Terrain, hills: Terrain, atmosphere: Atmosphere): InstancedMesh {
  const builder = new SceneryBuilder('far', 1);
  drawPine(builder);
  const { random } = builder;
  const forest = new InstancedMesh(
    builder.toGeometry(),
    createWorldMaterial(atmosphere, { role: 'scenery' }),
    QUALITY.high.forestPines,
  );
  for (let pine = 0; pine < forest.count; pine++) {
    const bearing = pine * 2.39996;
    const [east, south] = [Math.sin(bearing), Math.cos(bearing)];
    const out =
      (halfSizeOf(town) + FOREST.gap) / Math.max(Math.abs(east), Math.abs(south)) + FOREST.depth * random.next() ** 1.5;
    const [x, z] = [east * out, south * out];
    const size = random.range(FOREST.smallest, FOREST.largest);
    const y = terrainHeight(hills, x, z) - size;
    forest.setMatrixAt(
      pine,
      matrixOf({ at: [x, y, z], turn: random.range(0, TAU), scale: [size, size * random.range(1, 1.3), size] }),
    );
    forest.setColorAt(pine, new Color(random.range(0.7, 1.2), random.range(0.7, 1.05), random.range(0.8, 1.1)));
  }
  forest.frustumCulled = false;
  return forest;
}
