import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import { pointAlong, pointBetween, vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { loadPhysics, Physics } from './physics.ts';
import { solidBounds, solidMesh } from './solid.ts';
import { createTerrain, isClearOfTerrain, terrainHeight, terrainMesh } from './terrain.ts';

beforeAll(loadPhysics);

const terrain = createTerrain(20, 2, (x, z) => Math.sin(x) + Math.cos(z * 0.7 + x * 0.3) * 2 + x * 0.1);

it("agrees with Rapier's heightfield on the height and slope of the ground", () => {
  const physics = new Physics(terrain);
  const inside = fc.integer({ min: -190, max: 190 });
  fc.assert(
    fc.property(inside, inside, (column, row) => {
      const [x, z, normal] = [column / 10 + 0.013, row / 10 + 0.031, vec3()];
      const hit = physics.castRay(vec3(x, 20, z), vec3(0, -1, 0), 40);
      expect(hit?.point.y).toBeCloseTo(terrainHeight(terrain, x, z, normal), 3);
      expect(hit?.normal.x).toBeCloseTo(normal.x, 3);
      expect(hit?.normal.z).toBeCloseTo(normal.z, 3);
    }),
    { seed: 1, numRuns: 300 },
  );
  physics.free();
});

it('finds the ground under its grid lines too', () => {
  const physics = new Physics(terrain);
  for (let x = -18; x <= 18; x += 1.5) {
    for (const z of [-6, 0, 3, 8]) {
      expect(physics.castRay(vec3(x, 20, z), vec3(0, -1, 0), 40)?.point.y).toBeCloseTo(terrainHeight(terrain, x, z), 2);
    }
  }
  physics.free();
});

it('meshes the ground with the triangles that it measures', () => {
  const { positions, indices } = terrainMesh(terrain);
  for (let first = 0; first < indices.length; first += 3) {
    const middle = (axis: number) =>
      [0, 1, 2].reduce((sum, n) => sum + positions[indices[first + n] * 3 + axis] / 3, 0);
    expect(terrainHeight(terrain, middle(0), middle(2))).toBeCloseTo(middle(1), 4);
  }
});

it('sees a collider as soon as it is added, and not once it is removed', () => {
  const physics = new Physics(terrain);
  const probe = () => physics.castBetween(vec3(0, 10, -5), vec3(0, 10, 5))?.body;
  const solid = { shape: 'box', center: vec3(0, 10, 0), half: vec3(1, 1, 1), yaw: 0.3, surface: 'iron' } as const;
  const body = physics.add(solid, { type: 'level' });
  expect(probe()).toBe(body);
  physics.remove(body);
  expect(probe()).toBeUndefined();
  physics.free();
});

it('calls a line clear of the terrain only if all of it is above the ground', () => {
  const random = createRandom(2);
  let clear = 0;
  for (let line = 0; line < 2000; line++) {
    const from = vec3(random.range(-20, 20), random.range(-2, 7), random.range(-20, 20));
    const to = pointAlong(from, vec3(random.range(-1, 1), random.range(-1, 1), random.range(-1, 1)), 4);
    if (!isClearOfTerrain(terrain, from, to)) continue;
    clear++;
    const points = Array.from({ length: 21 }, (_, part) => pointBetween(from, to, part / 20));
    expect(points.filter(({ x, y, z }) => y <= terrainHeight(terrain, x, z))).toEqual([]);
  }
  expect(clear).toBeGreaterThan(300);
});

it('bounds a box exactly as it does the box’s mesh', () => {
  const random = createRandom(3);
  const point = (least: number, most: number) =>
    vec3(random.range(least, most), random.range(least, most), random.range(least, most));
  for (let count = 0; count < 200; count++) {
    const box = {
      shape: 'box',
      center: point(-90, 90),
      half: point(0.1, 9),
      yaw: random.range(-7, 7),
      surface: 'stone',
    } as const;
    expect(solidBounds(box)).toEqual(solidBounds({ shape: 'hull', mesh: solidMesh(box), surface: 'stone' }));
  }
});
