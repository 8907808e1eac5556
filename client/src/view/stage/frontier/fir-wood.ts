import { InstancedMesh } from 'three';
import { TAU } from '#shared/core/math.ts';
import type { Level } from '#shared/world/level.ts';
import { type Terrain, terrainHeight } from '#shared/world/terrain.ts';
import { matrixOf } from '#client/art/kit/placement.ts';
import { tintOfHue } from '#client/art/kit/tint.ts';
import { drawFir } from '#client/art/scenery/frontier/fir.ts';
import { SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createWorldMaterial } from '#client/art/shading/world-material.ts';
import { QUALITY } from '#client/view/stage/quality.ts';

/** Thickest just outside the play area, whose edge it marks. The gap clears the keep's back towers. */
const WOOD = { gap: 4, depth: 90, crowding: 2.6, smallest: 1, largest: 1.8, turnEach: 2.39996 } as const;

/** Firs all round the valley. Any first so many are evenly spread, so a lower `count` only thins them. */
export function createFirWood({ terrain, halfSize }: Level, hills: Terrain, atmosphere: Atmosphere): InstancedMesh {
  const builder = new SceneryBuilder('far', 1);
  drawFir(builder);
  const { random } = builder;
  const material = createWorldMaterial(atmosphere, { role: 'scenery' });
  const wood = new InstancedMesh(builder.toGeometry(), material, QUALITY.high.forestPines);
  for (let fir = 0; fir < wood.count; fir++) {
    const [east, south] = [Math.sin(fir * WOOD.turnEach), Math.cos(fir * WOOD.turnEach)];
    const edge = halfSize + WOOD.gap + WOOD.depth * random.next() ** WOOD.crowding;
    const out = edge / Math.max(Math.abs(east), Math.abs(south));
    const [x, z] = [east * out, south * out];
    const y = terrainHeight(edge < (terrain.cells * terrain.cellSize) / 2 ? terrain : hills, x, z);
    const scale = random.range(WOOD.smallest, WOOD.largest);
    wood.setMatrixAt(fir, matrixOf({ at: [x, y - 0.4, z], turn: random.range(0, TAU), scale }));
    wood.setColorAt(fir, tintOfHue(random.range(-1, 1)));
  }
  wood.frustumCulled = false;
  return wood;
}
