import { addPuppet, advance, bakeForTests, quietWorld } from '#server/sim/testing.ts';
import { MAX_MONSTERS, MONSTERS } from '#shared/content/monsters.ts';
import { directionOf, length2, vec3 } from '#shared/core/math.ts';
import { DYING_SECONDS, MonsterState } from '#shared/net/monster-columns.ts';
import { openField } from '#shared/world/testing.ts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { afflict, knockBack } from './afflictions.ts';
import { feetOf } from './footing.ts';
import { monstersAlongRay, monstersInSphere } from './queries.ts';
import { endure, living, spawn, spawnBlock } from './testing.ts';
import { slayAllMonsters, slayMonster, woundMonster } from './wounds.ts';

const baked = await bakeForTests(openField());

describe('the pool', () => {
  test('holds a full horde in the lowest slots, and no more', () => {
    const world = quietWorld(baked);
    const slots = spawnBlock(world, vec3(0, 0, -30), MAX_MONSTERS + 1);
    expect(slots.pop()).toBe(-1);
    expect(slots).toEqual([...slots.keys()]);
    slayAllMonsters(world);
    advance(world, DYING_SECONDS + 0.1);
    expect([world.horde.alive, world.horde.extent]).toEqual([0, 0]);
  });

  test('refills the ticks that have the least to do', () => {
    const world = quietWorld(baked);
    for (const slot of spawnBlock(world, vec3(0, 0, -50), 30)) if (slot % 3 === 1) slayMonster(world, slot);
    advance(world, 1);
    expect(spawnBlock(world, vec3(0, 0, 50), 10).map((slot) => slot % 3)).toEqual(Array(10).fill(1));
  });

  test('a dead monster stops dead, takes no more wounds and keeps its slot while it falls', () => {
    const world = quietWorld(baked);
    const slot = spawn(world, vec3(0, 0, -50));
    advance(world, 1);
    const fell = feetOf(world.horde, slot);
    expect([10, 1000, 10].map((damage) => woundMonster(world, slot, damage, 0))).toEqual([
      10,
      MONSTERS.grunt.health - 10,
      0,
    ]);
    expect(advance(world, 2, () => world.horde.state[slot] === MonsterState.Free)).toBeCloseTo(DYING_SECONDS, 1);
    expect([feetOf(world.horde, slot), world.horde.vz[slot]]).toEqual([fell, 0]);
  });

  test('a reused slot inherits nothing', () => {
    const [used, fresh] = [quietWorld(baked), quietWorld(baked)];
    addPuppet(used, vec3(0, 0, -45));
    const slot = spawn(used, vec3(0, 0, -50), { kind: 'brute', tier: 3, healthScale: 2, elite: 'ironjaw' });
    endure(used, 3, () => woundMonster(used, slot, 1, 0));
    for (const kind of ['fear', 'rupture', 'slow']) afflict(used, slot, kind, 9);
    knockBack(used, slot, vec3(), 20);
    slayMonster(used, slot);
    advance(used, 1);
    const { generation } = used.horde;
    const before = generation[slot];
    Object.assign(fresh, { tick: used.tick }).random.next();
    for (const world of [used, fresh]) expect(spawn(world, vec3(9, 0, 9))).toBe(slot);
    const row = ({ horde }) => horde.ownColumns.map((column) => column[slot]);
    expect(row(used)).toEqual(row(fresh));
    expect(generation[slot]).not.toBe(before);
  });
});

describe('queries', () => {
  const east = directionOf(Math.PI / 2, 0);
  const ray = (world, from, extras = {}) =>
    monstersAlongRay(world, { from, direction: east, reach: 40, radius: 0.1, tick: world.tick, ...extras });

  test('a ray finds the living that it touches, nearest first', () => {
    const world = quietWorld(baked);
    const [far, near, dead] = [20, 10, 15, 45, -3].map((x) => spawn(world, vec3(x, 0, 30)));
    const brute = spawn(world, vec3(30, 0, 31), { kind: 'brute' });
    slayMonster(world, dead);
    const hits = ray(world, vec3(0, 1, 30));
    expect(hits.map((hit) => hit.slot)).toEqual([near, far, brute]);
    expect(hits[0].distance).toBeCloseTo(10 - 0.55);
    expect(ray(world, vec3(0, 2.5, 30)).map((hit) => hit.slot)).toEqual([brute]);
    expect(ray(world, vec3(10, 9, 30), { direction: vec3(0, -1, 0) }).map((hit) => hit.slot)).toEqual([near]);
  });

  test('a ray judges by where monsters were, at every age up to the limit', () => {
    const world = quietWorld(baked);
    const slot = spawn(world, vec3(0.5, 0, -60));
    advance(world, 2);
    for (let phase = 0; phase < 3; phase++, advance(world, 1 / 60)) {
      const now = world.horde.z[slot] + (world.horde.vz[slot] * (world.tick % 3)) / 60;
      for (let ago = 0; ago <= 30; ago++) {
        const then = now - (world.horde.vz[slot] * ago) / 60;
        const hits = [-0.7, -0.45, 0.45, 0.7].map(
          (by) => ray(world, vec3(-9, 1, then + by), { tick: world.tick - ago }).length,
        );
        expect(hits).toEqual([0, 1, 1, 0]);
      }
    }
  });

  test("a ray into the past does not hit a slot's next monster", () => {
    const world = quietWorld(baked);
    advance(world, 1);
    const slot = spawn(world, vec3(10, 0, 30));
    expect(ray(world, vec3(0, 1, 30), { tick: world.tick - 5 })).toEqual([]);
    expect(ray(world, vec3(0, 1, 30))).toMatchObject([{ slot }]);
  });

  test('a sphere finds the same monsters as a look at every one', () => {
    const world = quietWorld(baked);
    spawnBlock(world, vec3(5, 0, -25), 300);
    spawnBlock(world, vec3(-15, 0, 5), 9, { kind: 'brute' });
    endure(world, 3);
    const { x, z, radius } = world.horde;
    const metres = (min, max) => fc.double({ min, max, noNaN: true });
    const agrees = (atX, atZ, reach) => {
      const expected = living(world).filter((slot) => length2(x[slot] - atX, z[slot] - atZ) - radius[slot] <= reach);
      expect(monstersInSphere(world, vec3(atX, 1, atZ), reach)).toEqual(expected);
    };
    const place = fc.integer({ min: -300, max: 300 }).map((tenths) => tenths / 10);
    fc.assert(fc.property(place, place, fc.oneof(metres(1, 12), fc.constant(500)), agrees), { seed: 1 });
  });
});
