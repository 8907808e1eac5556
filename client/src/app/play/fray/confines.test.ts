import { beforeAll, expect, it } from 'vitest';
import { planAt } from '#shared/build/grid.ts';
import { vec3 } from '#shared/core/math.ts';
import { stand } from '#shared/player/testing.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { toWorld } from '#shared/world/solid.ts';
import { createTerrain } from '#shared/world/terrain.ts';
import { openField } from '#shared/world/testing.ts';
import { confinesOf } from './confines.ts';

beforeAll(loadPhysics);

function confines(pot, { walls = [], ...level } = {}) {
  const { site } = stand(vec3(), openField({ props: [pot], ...level }));
  for (const turn of walls) site.fort.set(planAt(vec3(5, 0, 5), 'wall', turn));
  return confinesOf(site.physics, pot);
}

it.each([0, 1, 4])('keeps the fragments of a pot in a corner, turned by %i, out of both walls', (yaw) => {
  const { walls } = confines({ kind: 'pot', at: vec3(23, 0, 22.5), yaw }, { walls: [0, 1] });
  const isStopped = (x, z) => {
    const place = toWorld(vec3(), -yaw, vec3(x - 23, 0, z - 22.5));
    return walls.some((wall) => wall.x * place.x + wall.z * place.z > 1);
  };
  expect([isStopped(23.9, 20), isStopped(20, 23.9)]).toEqual([true, true]);
  expect([isStopped(23.7, 23.7), isStopped(19, 19)]).toEqual([false, false]);
});

it('lets them fly free in the open, and rest on a slope', () => {
  const terrain = createTerrain(76, 2, (x) => x * 0.3);
  const { walls, slope } = confines({ kind: 'pot', at: vec3(20, 6, 20), yaw: 0 }, { terrain });
  expect(walls).toEqual([vec3(), vec3()]);
  expect([slope.x, slope.z]).toEqual([expect.closeTo(0.3), expect.closeTo(0)]);
});
