import { expect, onTestFinished, test } from 'vitest';
import { createTown } from '#shared/content/town/town.ts';
import { vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { loadPhysics, Physics } from './physics.ts';

test('a line is blocked exactly when a ray along it hits something', async () => {
  await loadPhysics();
  const { terrain, solids } = createTown();
  const physics = new Physics(terrain);
  onTestFinished(() => physics.free());
  for (const solid of solids) physics.add(solid, { type: 'level' });
  const random = createRandom(1);
  const lines = Array.from({ length: 600 }, () => {
    const from = vec3(random.range(-70, 70), random.range(0.2, 9), random.range(-70, 70));
    return [from, vec3(from.x + random.range(-20, 20), random.range(-1, 9), from.z + random.range(-20, 20))];
  });
  const blocked = lines.map(([from, to]) => physics.isBlocked(from, to));
  expect(blocked).toEqual(lines.map(([from, to]) => physics.castBetween(from, to) !== undefined));
  expect(new Set(blocked).size).toBe(2);
  expect(lines.some(([from, to]) => physics.isBlocked(from, to, () => false))).toBe(false);
});
