import { Box3, Mesh, Raycaster, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { createTown } from '#shared/content/town/town.ts';
import { vec3 } from '#shared/core/math.ts';
import { solidBounds } from '#shared/world/solid.ts';
import { houseStoreys, roofHeight, structureSolids } from '#shared/world/structures.ts';
import { modelOf } from './catalogue.ts';
import { SceneryBuilder } from './scenery-builder.ts';

const distinct = new Map(
  createTown().structures.map((structure) => [
    modelOf(structure, 0).key,
    { ...structure, at: vec3(), yaw: 0, scale: 1 },
  ]),
);

function build(structure, detail) {
  const builder = new SceneryBuilder(detail, 1);
  modelOf(structure, 0).draw(builder);
  return { geometry: builder.toGeometry(), triangles: builder.triangleCount };
}

describe.each([...distinct])('the model %s', (_, structure) => {
  const [near, far] = [build(structure, 'near'), build(structure, 'far')];

  it('keeps to its budget of triangles', () => {
    const [nearBudget, farBudget] = { pagoda: [7500, 3000], tree: [6000, 800] }[structure.kind] ?? [4800, 1400];
    expect(near.triangles).toBeLessThanOrEqual(nearBudget);
    expect(far.triangles).toBeLessThanOrEqual(Math.min(farBudget, near.triangles));
  });

  it('covers its solids, near and far', () => {
    for (const { geometry } of [near, far]) {
      const drawn = new Box3().setFromBufferAttribute(geometry.getAttribute('position')).expandByScalar(0.15);
      for (const { min, max } of structureSolids(structure).map(solidBounds)) {
        expect(drawn.containsBox(new Box3(new Vector3(min.x, Math.max(min.y, 0), min.z), max))).toBe(true);
      }
    }
  });
});

it('lays the tiles of every roof where feet stand on its solid', () => {
  for (const house of [...distinct.values()].filter(({ kind }) => kind === 'house')) {
    const top = houseStoreys(house).at(-1);
    const mesh = new Mesh(build(house, 'near').geometry);
    for (const x of [-1.9, 0.1, 1.3]) {
      for (const inset of [0.3, 1.5, 2.6, 3.6]) {
        const above = new Vector3(x, 30, top.halfDepth + top.overhang - inset);
        const [hit] = new Raycaster(above, new Vector3(0, -1, 0)).intersectObject(mesh);
        expect(Math.abs(hit.point.y - roofHeight(top, inset))).toBeLessThan(0.13);
      }
    }
  }
});
