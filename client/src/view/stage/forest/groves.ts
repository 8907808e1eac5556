import type { Vale } from '#shared/content/hunt/vale.ts';
import { flatDistance, TAU, type Vec2, type Vec3, vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { type Terrain, terrainHeight } from '#shared/world/terrain.ts';
import { modelOf } from '#client/art/scenery/catalogue.ts';
import { drawGrove, GROVE_VARIANTS } from '#client/art/scenery/forest/grove.ts';
import type { SceneryModel } from '#client/art/scenery/scenery-model.ts';
import { placed, type PlacedModel } from '#client/view/stage/placements.ts';

/** Groves stand on a jittered grid. Those deep in the forest are seen only from the air, so every other one will do. */
const GRID = { gap: 6.2, jitter: 1.6, nearestDepth: 5.2, thinFromDepth: 15, bank: 4.5 } as const;
const SCALE = { near: [0.9, 1.15], deep: [1.15, 1.4] } as const;
/** It stands on the hill between the first glades and the last, and shows over the bamboo from both. */
const PAGODA = { x: -29, z: -25, yaw: 0.7, scale: 1.75, room: 11 } as const;
/** One grove in this many gives way to a tree in autumn colour. */
const TREES = { oneIn: 26, scale: [2.1, 2.8], foliage: ['maple', 'ginkgo', 'maple', 'cherry'] } as const;

const GROVES: readonly SceneryModel[] = Array.from({ length: GROVE_VARIANTS }, (_, variant) => ({
  key: `grove,${variant}`,
  bulk: 'slight',
  draw: (builder) => drawGrove(builder, variant),
}));

/** All that grows and stands behind the forest's edge, where nobody can go. */
export function placeGroves(vale: Vale, terrain: Terrain): PlacedModel[] {
  const random = createRandom(GROVE_VARIANTS);
  const ground = ({ x, z }: Vec2): Vec3 => vec3(x, terrainHeight(terrain, x, z), z);
  const pagoda = modelOf({ kind: 'pagoda', at: vec3(), yaw: 0, scale: 1 }, 0);
  const models = [placed(pagoda, 'fixed', ground(PAGODA), PAGODA.yaw, PAGODA.scale)];
  const lines = Math.round((terrain.cells * terrain.cellSize) / GRID.gap);
  const onLine = (line: number): number =>
    (line + 0.5 - lines / 2) * GRID.gap + random.range(-GRID.jitter, GRID.jitter);
  for (let cell = 0; cell < lines * lines; cell++) {
    const [column, row] = [cell % lines, Math.floor(cell / lines)];
    const spot = { x: onLine(column), z: onLine(row) };
    const depth = vale.depthAt(spot);
    const isDeep = depth > GRID.thinFromDepth;
    if (depth < GRID.nearestDepth || (isDeep && (column + row) % 2 === 0)) continue;
    if (vale.distanceToStream(spot) < GRID.bank || flatDistance(spot, PAGODA) < PAGODA.room) continue;
    const [at, yaw] = [ground(spot), random.range(0, TAU)];
    if (random.int(1, TREES.oneIn) === 1) {
      const tree = modelOf({ kind: 'tree', at, yaw, scale: 1, foliage: random.pick(TREES.foliage) }, 0);
      models.push(placed(tree, 'fixed', at, yaw, random.range(...TREES.scale)));
    } else {
      const [smallest, largest] = isDeep ? SCALE.deep : SCALE.near;
      models.push(placed(random.pick(GROVES), 'fixed', at, yaw, random.range(smallest, largest)));
    }
  }
  return models;
}
