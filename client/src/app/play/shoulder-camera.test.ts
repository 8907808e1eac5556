import { beforeAll, expect, it } from 'vitest';
import { planAt } from '#shared/build/grid.ts';
import { createTown } from '#shared/content/town/town.ts';
import { directionOf, distance, TAU, vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { neutralInput, setMove } from '#shared/net/input.ts';
import { chestOf } from '#shared/player/body.ts';
import { createHero } from '#shared/player/hero.ts';
import { stepHero } from '#shared/player/step.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { Site } from '#shared/world/site.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { CAMERA_RADIUS, ShoulderCamera } from './shoulder-camera.ts';

beforeAll(loadPhysics);

it('never enters the ground, a house or a hut, however the hero runs and looks', () => {
  const site = new Site(createTown());
  const random = createRandom(9);
  for (const turn of [0, 1, 2, 3] as const) site.fort.set(planAt(vec3(2, 0, 2), 'wall', turn));
  site.fort.set(planAt(vec3(2, 0, 2), 'roof'));
  const camera = new ShoulderCamera();
  const arms = [];
  for (const start of [vec3(10, 0, 10), ...site.level.links.slice(0, 25).map((link) => link.from)]) {
    const hero = Object.assign(createHero(), start);
    const input = neutralInput();
    for (let tick = 0; tick < 240; tick++) {
      if (tick % 30 === 0) {
        const way = directionOf(random.range(0, TAU), 0);
        setMove(input, way.x, way.z);
      }
      stepHero(hero, input, site, []);
      camera.turn({ yaw: random.range(-0.5, 0.8), pitch: random.range(-0.3, 0.3) });
      camera.follow(site.physics, hero, 1 / 60);
      const at = camera.position;
      const gaps = site.physics
        .near(at, vec3(1, 1, 1))
        .map(({ collider }) => distance(at, collider.projectPoint(at, true)!.point));
      const clearance = Math.min(at.y - terrainHeight(site.level.terrain, at.x, at.z), ...gaps);
      if (clearance < CAMERA_RADIUS - 0.03) expect.fail(JSON.stringify({ clearance, at, hero }));
      arms.push(distance(at, chestOf(hero)));
    }
  }
  expect(Math.min(...arms)).toBeLessThan(1);
  expect(Math.max(...arms)).toBeGreaterThan(4);
  site.free();
});
