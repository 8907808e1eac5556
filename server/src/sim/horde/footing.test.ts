import { removePieces } from '#server/sim/building/pieces.ts';
import { hurtProp } from '#server/sim/defense/props.ts';
import { teleport } from '#server/sim/party/player.ts';
import { addPuppet, advance, bakeForTests, quietWorld } from '#server/sim/testing.ts';
import { cellAt, planAt } from '#shared/build/grid.ts';
import { NEXUS } from '#shared/content/defense.ts';
import { HERO } from '#shared/content/hero.ts';
import { createTown } from '#shared/content/town/town.ts';
import { flatDistance, raised, vec3 } from '#shared/core/math.ts';
import { MonsterState } from '#shared/net/monster-columns.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { describe, expect, test } from 'vitest';
import { feetOf } from './footing.ts';
import { build, endure, spawn, spawnBlock } from './testing.ts';
import { slayMonster } from './wounds.ts';

const town = createTown();
const baked = await bakeForTests(town);
const house = town.structures.find(({ kind }) => kind === 'house').at;
const pagoda = town.structures.find(({ kind }) => kind === 'pagoda').at;
const roofs = town.links.filter(({ to }) => to.y > 3);

const strays = {
  'inside a house': vec3(house.x, 0.4, house.z),
  'inside the Nexus': vec3(),
  'under the ground': vec3(40, -20, 3),
  'on a roof': roofs[0].to,
  'on the pagoda': vec3(pagoda.x + 5.5, 13, pagoda.z),
  'in the sky': vec3(0, 80, -50),
  'off the map': vec3(5000, 0, -300),
  'at no number': vec3(NaN, NaN, Infinity),
};

describe.each(Object.keys(strays))('a monster %s reaches the Nexus', (name) => {
  const arrives = (world) => advance(world, 70, () => world.nexusHealth < NEXUS.health) < 70;

  test('when it is spawned there', () => {
    const world = quietWorld(baked);
    spawn(world, strays[name]);
    expect(arrives(world)).toBe(true);
  });

  test('when it is moved there', () => {
    const world = quietWorld(baked);
    const slot = spawn(world, vec3(0, 0, -60));
    for (const axis of ['x', 'y', 'z']) world.horde[axis][slot] = strays[name][axis];
    expect(arrives(world)).toBe(true);
  });
});

test('monsters from all over the town arrive, and are never inside a solid or under the ground', () => {
  const world = quietWorld(baked);
  const { horde, random, site } = world;
  const slots = Array.from({ length: 60 }, () => spawn(world, vec3(random.range(-98, 98), 0, random.range(-98, 98))));
  for (let second = 0; second < 60; second++) {
    endure(world, 1);
    for (const slot of slots.filter((walker) => horde.state[walker] !== MonsterState.Leap)) {
      const { x, y, z } = feetOf(horde, slot);
      const waist = vec3(x, y + 0.8, z);
      expect(y).toBeGreaterThan(terrainHeight(town.terrain, x, z) - 0.15);
      expect(site.physics.near(waist, vec3(0.1, 0.1, 0.1)).some(({ collider }) => collider.containsPoint(waist))).toBe(
        false,
      );
    }
  }
  for (const slot of slots) expect(flatDistance(feetOf(horde, slot), town.nexus)).toBeLessThan(9);
});

const someRoofs = process.env.LONG_TESTS ? roofs : roofs.filter((_, index) => index % 25 < 2);
test.each(someRoofs)('a prowler leaps to a player on the roof at $to.x, $to.z', ({ from, to }) => {
  const world = quietWorld(baked);
  const player = addPuppet(world, vec3(to.x, to.y + 0.3, to.z));
  spawn(world, from, { brain: 'prowler' });
  expect(advance(world, 15, () => player.health < HERO.health)).toBeLessThan(15);
});

describe('built storeys', () => {
  const stairs = [0, 1, 2].map((storey) => planAt(vec3(2, storey, storey - 3), 'ramp', 0, 'iron'));
  const landing = planAt(vec3(2, 3, 0), 'floor', 0, 'iron');

  test.each([
    ['one ramp', [stairs[1]]],
    ['everything', [...stairs, landing]],
  ])('monsters reach a player on the third storey, and again each time that %s has been rebuilt', (_, broken) => {
    const world = quietWorld(baked);
    const player = addPuppet(world, vec3(-10, 0, -10));
    // With no pause, the old pieces have not been surveyed away when the new ones come.
    for (const pauseSeconds of [0, 3, 0]) {
      build(
        world,
        [...stairs, landing].filter(({ slot }) => !world.site.fort.get(slot)),
      );
      teleport(player.hero, vec3(11.5, 9.2, 3.5));
      player.health = HERO.health;
      const slot = spawn(world, vec3(-10, 0, 10), { brain: 'prowler' });
      expect(advance(world, 25, () => player.health < HERO.health)).toBeLessThan(25);
      expect(world.horde.y[slot]).toBeCloseTo(9.1);
      slayMonster(world, slot);
      removePieces(
        world,
        broken.map((plan) => plan.slot),
        'broken',
      );
      advance(world, pauseSeconds);
    }
  });

  test('a leap link to a roof outlasts a floor that comes and goes under it', () => {
    const world = quietWorld(baked);
    const [{ from, to }] = roofs;
    const floor = planAt(cellAt(raised(from, 0.3)), 'floor', 0, 'iron');
    build(world, [floor]);
    advance(world, 1);
    removePieces(world, [floor.slot], 'broken');
    advance(world, 1);
    const player = addPuppet(world, raised(to, 0.3));
    spawn(world, from, { brain: 'prowler' });
    expect(advance(world, 15, () => player.health < HERO.health)).toBeLessThan(15);
  });

  test('monsters whose floor goes fall, and carry on', () => {
    const world = quietWorld(baked);
    build(world, [...stairs, landing]);
    endure(world, 0.2);
    const slots = spawnBlock(world, vec3(10.5, 9.1, 2.5), 4, { brain: 'prowler' });
    endure(world, 1);
    const { y, vy } = world.horde;
    for (const slot of slots) expect(y[slot]).toBeCloseTo(9.1);
    removePieces(world, [landing.slot], 'broken');
    endure(world, 0.6);
    for (const slot of slots) expect([y[slot] > 1, vy[slot] < -2]).toEqual([true, true]);
    endure(world, 1);
    for (const slot of slots) expect(y[slot]).toBe(0);
  });
});

test('the ground under a prop opens when it breaks', () => {
  const world = quietWorld(baked);
  const { at } = town.props[0];
  expect(flatDistance(world.nav.standingPoint(at), at)).toBeGreaterThan(0.75);
  hurtProp(world, 0, 1000);
  advance(world, 0.1);
  expect(flatDistance(world.nav.standingPoint(at), at)).toBeLessThan(0.75);
  spawn(world, at);
  expect(advance(world, 60, () => world.nexusHealth < NEXUS.health)).toBeLessThan(60);
});
