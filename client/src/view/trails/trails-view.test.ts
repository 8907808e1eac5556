import { Box3 } from 'three';
import { expect, test } from 'vitest';
import { planAt } from '#shared/build/grid.ts';
import { vec3 } from '#shared/core/math.ts';
import { packTrails } from '#shared/net/trails.ts';
import { createTerrain } from '#shared/world/terrain.ts';
import { openField } from '#shared/world/testing.ts';
import { TrailsView } from './trails-view.ts';

const points = [vec3(0, 0, -60), vec3(0, 0, -3)];
const wall = planAt(vec3(0, 0, -3), 'wall', 2).slot;

test('a trail lies over the ground between its corners, marks its wall, and fades when night falls', () => {
  const view = new TrailsView(openField({ terrain: createTerrain(76, 2, (_, z) => (Math.abs(z + 30) < 5 ? 1 : 0)) }));
  const top = () => new Box3().setFromObject(view.root, true).max.y;
  view.update(packTrails([{ breakers: 3, points, pieces: [] }]), 2);
  expect([view.root.visible, top()]).toEqual([true, expect.closeTo(1.2)]);
  view.update(packTrails([{ breakers: 3, points, pieces: [wall] }]), 0.1);
  expect(top()).toBeGreaterThan(2.5);
  view.update('', 0.1);
  expect(view.root.visible).toBe(true);
  view.update('', 2);
  expect(view.root.visible).toBe(false);
});
