import { beforeAll, expect, it } from 'vitest';
import { planAt } from '#shared/build/grid.ts';
import { MATERIAL_IDS } from '#shared/content/pieces.ts';
import { vec3 } from '#shared/core/math.ts';
import { stand } from '#shared/player/testing.ts';
import { disc } from '#shared/world/paving.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { openField } from '#shared/world/testing.ts';
import { surfaceUnder } from './underfoot.ts';

beforeAll(loadPhysics);

it('is the topmost paving on open ground, grass beside it, and nothing in the air', () => {
  const middle = vec3(30, 0, 30);
  const pavings = [disc('earth', 6, middle), disc('stone', 4, middle), disc('water', 2, middle)];
  const { site } = stand(vec3(), openField({ pavings }));
  const surfaces = [31, 33, 35, 37].map((x) => surfaceUnder(site, vec3(x, -0.1, 30)));
  expect(surfaces).toEqual(['water', 'stone', 'earth', 'grass']);
  expect(surfaceUnder(site, vec3(31, 3, 30))).toBeUndefined();
});

it.each(MATERIAL_IDS)('is %s on a floor of it, and the ground again below', (material) => {
  const { site } = stand(vec3());
  site.fort.set(planAt(vec3(5, 1, 5), 'floor', 0, material));
  expect([3.1, 0].map((y) => surfaceUnder(site, vec3(22, y, 22)))).toEqual([material, 'grass']);
});
