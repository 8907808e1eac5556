import { afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { planAt } from '#shared/build/grid.ts';
import { refusePlacement } from '#shared/build/placement.ts';
import { STARTING_PURSE } from '#shared/content/defense.ts';
import type { PieceKind } from '#shared/content/pieces.ts';
import { directionOf, type Vec3, vec3 } from '#shared/core/math.ts';
import { Button, neutralInput, setMove } from '#shared/net/input.ts';
import { createHero } from '#shared/player/hero.ts';
import { stepHero } from '#shared/player/step.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { Site } from '#shared/world/site.ts';
import { openField } from '#shared/world/testing.ts';
import { targetPlan } from './build-target.ts';

let site: Site;
beforeAll(loadPhysics);
beforeEach(() => void (site = new Site(openField())));
afterEach(() => site.free());

const target = (feet: Vec3, yaw: number, pitch: number, kind: PieceKind, turns = 0) =>
  targetPlan(site, { feet, shoulder: vec3(feet.x, feet.y + 2, feet.z), yaw, pitch }, { kind, material: 'wood', turns });

it('offers a wall across the view, turned on request, and above another when looking up', () => {
  const feet = vec3(21, 0, 22);
  const wall = planAt(vec3(5, 0, 5), 'wall', 1);
  expect(target(feet, 1.4, 0, 'wall')).toEqual(wall);
  expect(target(feet, 1.4, 0, 'wall', 1)).toEqual(planAt(vec3(6, 0, 5), 'wall', 2));
  expect(target(feet, 1.4, 0.5, 'wall')).toEqual(wall);
  site.fort.set(wall);
  expect(target(feet, 1.4, 0.5, 'wall')).toEqual(planAt(vec3(5, 1, 5), 'wall', 1));
});

it('offers a floor ahead at the level of the feet, and a roof overhead', () => {
  site.fort.set(planAt(vec3(5, 1, 5), 'floor'));
  expect(target(vec3(22, 3.1, 22), 0, -0.4, 'floor')).toEqual(planAt(vec3(5, 1, 6), 'floor'));
  expect(target(vec3(22, 0, 22), 0, 0, 'roof')).toEqual(planAt(vec3(5, 0, 6), 'roof'));
});

it.each([0, 1.6, 3.1, -1.5])('lays a run of ramps under a player who sprints at yaw %f', (yaw) => {
  const hero = Object.assign(createHero(), vec3(34, 0, 34));
  const input = { ...neutralInput(), buttons: Button.Sprint };
  const way = directionOf(yaw, 0);
  setMove(input, way.x, way.z);
  for (let tick = 0; tick < 180; tick++) {
    const plan = target(hero, yaw, -0.06, 'ramp');
    stepHero(hero, input, site, []);
    if (tick % 9 === 0 && !refusePlacement(site, plan, hero, STARTING_PURSE)) site.fort.set(plan);
  }
  expect(hero.y).toBeGreaterThan(17);
  expect(site.fort.size).toBeLessThanOrEqual(8);
});
