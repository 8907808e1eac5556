import { Box3, type Mesh, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { buildTowerModels, modelsOf } from '#client/art/towers/tower-models.ts';
import { towerPivot } from '#shared/build/tower-aim.ts';
import { towerRange } from '#shared/build/tower-figures.ts';
import { TOWER_KINDS, TOWER_TIERS } from '#shared/content/towers.ts';
import { distance, raised, vec3 } from '#shared/core/math.ts';
import { createTerrain } from '#shared/world/terrain.ts';
import { TowerGhost } from './tower-ghost.ts';

const models = buildTowerModels();
const terrain = createTerrain(8, 16, () => 0);

it.each(TOWER_KINDS)('each tier of the %s is larger than the last, and of other materials', (kind) => {
  const tiers = TOWER_TIERS.map((_, tier) => modelsOf({ kind, tier }));
  const sizes = tiers.map(({ head }) =>
    new Box3().setFromBufferAttribute(models[head].attributes.position).getSize(new Vector3()).length(),
  );
  for (const [tier, size] of sizes.slice(1).entries()) expect(size).toBeGreaterThan(sizes[tier] * 1.02);
  for (const part of ['base', 'head']) {
    const colours = tiers.map((tier) => {
      const { color } = models[tier[part]].attributes;
      const sum = new Vector3();
      for (let vertex = 0; vertex < color.count; vertex++) sum.add(new Vector3().fromBufferAttribute(color, vertex));
      return sum.divideScalar(color.count);
    });
    for (const [tier, colour] of colours.slice(1).entries())
      expect(colour.distanceTo(colours[tier])).toBeGreaterThan(0.02);
  }
});

it('the ring lies where a monster comes into range, from the ground or a floor, and a Solar Panel has none', () => {
  const ghost = new TowerGhost();
  const ring = ghost.root.children[1] as Mesh;
  const show = (kind, tier, base) =>
    ghost.show({ kind, base, yaw: 0, range: towerRange({ kind, tier }), mood: 'valid', terrain });
  for (const [kind, tier, base] of [
    ['cannon', 0, vec3(6, 0, -2)],
    ['cannon', 5, vec3(6, 0, -2)],
    ['laser', 0, vec3(2, 9, 2)],
  ] as const) {
    show(kind, tier, base);
    const { position } = ring.geometry.attributes;
    for (let vertex = 0; vertex < position.count; vertex += 7) {
      const chest = raised(vec3(position.getX(vertex), 0, position.getZ(vertex)), 0.8);
      expect(distance(chest, towerPivot(base))).toBeCloseTo(towerRange({ kind, tier }), 2);
    }
    expect(ring.visible).toBe(true);
  }
  show('solar', 0, vec3());
  expect(ring.visible).toBe(false);
});
