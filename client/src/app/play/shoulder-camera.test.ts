import { beforeAll, expect, it } from 'vitest';
import { planAt } from '#shared/build/grid.ts';
import { createTown } from '#shared/content/town/town.ts';
import { directionOf, distance, TAU, vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { Button, neutralInput, setMove } from '#shared/net/input.ts';
import { chestOf } from '#shared/player/body.ts';
import { createHero } from '#shared/player/hero.ts';
import { box, stand } from '#shared/player/testing.ts';
import { stepHero } from '#shared/player/step.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { Site } from '#shared/world/site.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { openField } from '#shared/world/testing.ts';
import { bearingOf, CAMERA_RADIUS, ShoulderCamera } from './shoulder-camera.ts';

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

it('draws in gradually as the hero drops behind a cliff', () => {
  const { site, hero, input, step, head } = stand(
    vec3(0, 20, 14),
    openField({ solids: [box(vec3(0, 10, 10), vec3(9, 10, 9))] }),
  );
  const camera = new ShoulderCamera();
  head(0, 0);
  const arms = Array.from({ length: 110 }, () => {
    if (hero.z > 19.6) setMove(input, 0, -0.1);
    step();
    camera.follow(site.physics, hero, 1 / 60, bearingOf(hero, site));
    return distance(camera.position, camera.shoulder);
  });
  expect(Math.min(...arms)).toBeLessThan(3.5);
  expect(Math.max(...arms.slice(1).map((arm, tick) => arms[tick] - arm))).toBeLessThan(0.5);
});

it('keeps its whole arm through jumps and a vault', () => {
  const { site, hero, step, head } = stand(
    vec3(0, 0, 10),
    openField({ solids: [box(vec3(0, 0.7, 15), vec3(9, 0.7, 0.5))] }),
  );
  const camera = new ShoulderCamera();
  const done = [];
  for (let tick = 0; tick < 200; tick++) {
    head(0, tick > 30 && tick % 2 === 0 ? Button.Jump : 0);
    done.push(...step().map(({ type }) => type));
    camera.follow(site.physics, hero, 1 / 60, bearingOf(hero, site));
    expect(distance(camera.position, camera.shoulder)).toBeGreaterThan(4.5);
  }
  expect(done).toEqual(expect.arrayContaining(['parkour', 'jump', 'land']));
});

it('keeps its distance from a hanging hero, looking at the wall or along it either way', () => {
  const { site } = stand(vec3(0, 0, 20), openField({ solids: [box(vec3(0, 10, 25), vec3(20, 10, 1))] }));
  const feet = vec3(0, 8, 23.58);
  for (let yaw = -1.65; yaw <= 1.65; yaw += 0.15) {
    const camera = new ShoulderCamera();
    camera.face(yaw);
    for (let frame = 0; frame < 60; frame++) camera.follow(site.physics, feet, 1 / 30, { wall: vec3(0, 0, -1) });
    expect(distance(camera.position, chestOf(feet))).toBeGreaterThan(4);
  }
});

it('goes through the middle of a door after the hero, and then back to the shoulder', () => {
  const { site } = stand(vec3(), openField());
  const doors = [{ rooms: [0, 1], at: vec3(0, 0, 10), yaw: 0 }] as const;
  const camera = new ShoulderCamera();
  const asideAtDoor = [];
  for (let z = 0; z < 25; z += 0.1) {
    camera.follow(site.physics, vec3(0, 0, z), 1 / 60, { doors });
    if (Math.abs(camera.position.z - 10) < 1) asideAtDoor.push(Math.abs(camera.position.x));
  }
  expect(asideAtDoor.length).toBeGreaterThan(10);
  expect(Math.max(...asideAtDoor)).toBeLessThan(0.5);
  expect(Math.abs(camera.position.x)).toBeGreaterThan(1.1);
});
