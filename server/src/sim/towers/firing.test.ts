import { beforeAll, describe, expect, test } from 'vitest';
import { afflict } from '#server/sim/horde/afflictions.ts';
import { build, living, spawn } from '#server/sim/horde/testing.ts';
import { slayMonster } from '#server/sim/horde/wounds.ts';
import { addPuppet, advance, bakeForTests, eventsOf, quietWorld } from '#server/sim/testing.ts';
import { planAt } from '#shared/build/grid.ts';
import { monsterMiddle, towerPivot } from '#shared/build/tower-aim.ts';
import { reloadSeconds, towerRange, weaponDamage } from '#shared/build/tower-figures.ts';
import { towerSlotAt } from '#shared/build/tower-placement.ts';
import { TOWER_TIERS, TOWERS } from '#shared/content/towers.ts';
import { anglesTo, DEGREE, distance, vec3 } from '#shared/core/math.ts';
import { openField } from '#shared/world/testing.ts';
import { stepWeapon } from './firing.ts';
import { damageTo, dummy, POST, workingTower } from './testing.ts';
import { addTower } from './towers.ts';

const ARMED = ['cannon', 'rocket', 'laser'];
const [GUN, LAUNCHER, RAY] = ARMED.map((kind) => TOWERS[kind].weapon);

let field;
beforeAll(async () => {
  field = await bakeForTests(openField());
});

function pointAt(world, tower, slot) {
  Object.assign(tower, anglesTo(towerPivot(tower), monsterMiddle(world.horde, slot)));
}

/** A stone wall across the way south from the post, along the grid line at this z. */
function wallAcross(world, z) {
  const plans = [5, 6, 7, 8, 9].map((x) => planAt(vec3(x, 0, z / 4), 'wall', 2, 'stone'));
  build(world, plans);
}

describe('the cannon', () => {
  test.each([
    [1.95, 1],
    [-1.95, 1],
    [2.05, 0],
    [-2.05, 0],
  ])('pointing %f degrees off its target, fires %i shots', (degrees, shots) => {
    const world = quietWorld(field);
    const cannon = workingTower(world, 'cannon');
    const brute = dummy(world, 0, 15, { kind: 'brute' });
    pointAt(world, cannon, brute);
    cannon.yaw += degrees * DEGREE;
    stepWeapon(world, cannon, GUN, 0);
    expect(cannon.shots).toBe(shots);
    expect(damageTo(world, brute)).toBe(shots * weaponDamage(GUN, 0, 'brute'));
  });

  test.each([0, 5])('turns at its own speed, and holds its fire until it is round, at tier %i', (tier) => {
    const world = quietWorld(field);
    const cannon = workingTower(world, 'cannon', tier);
    dummy(world, 0, -15);
    const seconds = advance(world, 5, () => cannon.shots > 0);
    const turning = 178 / (GUN.turnDegreesPerSecond * TOWER_TIERS[tier].turning);
    expect(Math.abs(seconds - turning)).toBeLessThan(0.15);
  });

  test('shoots straight through a few in a line, and nothing beside it', () => {
    const world = quietWorld(field);
    const cannon = Object.assign(workingTower(world, 'cannon'), { mode: 'closest' });
    const lane = [12, 13.5, 15, 16.5, 18, 19.5].map((south) => dummy(world, 0, south));
    const beside = dummy(world, 2, 14);
    advance(world, 1, () => cannon.shots > 0);
    expect(lane.map((slot) => damageTo(world, slot) > 0)).toEqual(lane.map((_, place) => place < GUN.pierce));
    expect(damageTo(world, beside)).toBe(0);
  });

  test.each([0, 3, 5])('keeps its rate of fire at tier %i, whatever the step', (tier) => {
    const world = quietWorld(field);
    const cannon = workingTower(world, 'cannon', tier);
    dummy(world, 0, 15, { healthScale: 10_000 });
    advance(world, 30);
    expect(Math.abs(cannon.shots - 30 / reloadSeconds(GUN, tier))).toBeLessThanOrEqual(1);
  });

  test('never aims at a bat', () => {
    const world = quietWorld(field);
    const cannon = workingTower(world, 'cannon');
    dummy(world, 0, 20, { kind: 'bat' });
    advance(world, 2);
    expect(cannon).toMatchObject({ target: -1, shots: 0 });
  });
});

describe('a rocket', () => {
  function launched(world) {
    Object.assign(workingTower(world, 'rocket'), { mode: 'closest' });
    advance(world, 2, () => world.towers.rockets.size > 0);
    return [...world.towers.rockets][0];
  }

  test('follows a runner, and bursts on it', () => {
    const world = quietWorld(field);
    const runner = dummy(world, -10, 16, { kind: 'runner', speedScale: 1 });
    const start = monsterMiddle(world.horde, runner);
    launched(world);
    advance(world, 2, () => world.towers.rockets.size === 0);
    expect(distance(start, monsterMiddle(world.horde, runner))).toBeGreaterThan(LAUNCHER.blastRadius);
    expect(damageTo(world, runner)).toBe(LAUNCHER.damage);
  });

  test('turns to another in range when its target dies', () => {
    const world = quietWorld(field);
    const [first, second] = [dummy(world, 0, 18), dummy(world, 18, -8)];
    const rocket = launched(world);
    expect(rocket.target).toBe(first);
    slayMonster(world, first);
    advance(world, 2.5, () => !world.towers.rockets.has(rocket));
    expect(eventsOf(world, 'rocket').map(({ id, target }) => [id, target])).toEqual([
      [rocket.id, first],
      [rocket.id, second],
    ]);
    expect(damageTo(world, second)).toBe(LAUNCHER.damage);
  });

  test('destroys itself when there is no other in range, and hurts nothing', () => {
    const world = quietWorld(field);
    const [first, far] = [dummy(world, 0, 18), dummy(world, 0, LAUNCHER.range + 1)];
    const rocket = launched(world);
    slayMonster(world, first);
    advance(world, 0.1);
    expect(world.towers.rockets.size).toBe(0);
    expect(eventsOf(world, 'rocketBurst')).toMatchObject([{ id: rocket.id, spent: true }]);
    expect(damageTo(world, far)).toBe(0);
  });

  test('hurts a crowd, up to its limit, and nothing behind a wall', () => {
    const world = quietWorld(field);
    wallAcross(world, 48);
    const crowd = Array.from({ length: 21 }, (_, at) =>
      dummy(world, (at % 7) * 0.7 - 2.1, 17.3 - Math.floor(at / 7) * 0.6),
    );
    const sheltered = dummy(world, 0, 18.7);
    launched(world);
    advance(world, 2, () => world.towers.rockets.size === 0);
    expect(crowd.filter((slot) => damageTo(world, slot) > 0)).toHaveLength(LAUNCHER.blastVictims);
    expect(damageTo(world, sheltered)).toBe(0);
  });

  test('bursts on a wall that goes up in its way', () => {
    const world = quietWorld(field);
    const target = dummy(world, 0, 23.5);
    launched(world);
    wallAcross(world, 52);
    advance(world, 2, () => world.towers.rockets.size === 0);
    expect(eventsOf(world, 'rocketBurst')[0].at.z).toBeLessThan(52);
    expect(damageTo(world, target)).toBe(0);
  });
});

describe('the laser', () => {
  test.each([1 / 240, 1 / 60, 1 / 10, 1 / 3, 2])('deals the same in two seconds of steps %f s long', (seconds) => {
    const world = quietWorld(field);
    const laser = workingTower(world, 'laser', 2);
    const target = dummy(world, 0, 12, { healthScale: 20 });
    pointAt(world, laser, target);
    for (let step = 0; step < Math.round(2 / seconds); step++) stepWeapon(world, laser, RAY, seconds);
    expect(damageTo(world, target)).toBeCloseTo(2 * weaponDamage(RAY, 2), 1);
  });

  test.each([1 / 60, 1])('burns the first thing in its way, and then the next, in steps of %f s', (seconds) => {
    const world = quietWorld(field);
    const laser = Object.assign(workingTower(world, 'laser'), { mode: 'strongest' });
    const [front, target] = [dummy(world, 0, 10, { healthScale: 1 }), dummy(world, 0, 12)];
    const frontHealth = world.horde.health[front];
    afflict(world, front, 'rupture', 5);
    pointAt(world, laser, target);
    for (let step = 0; step < Math.round(1 / seconds); step++) stepWeapon(world, laser, RAY, seconds);
    expect(living(world)).toEqual([target]);
    expect(damageTo(world, target)).toBeCloseTo(RAY.damage - frontHealth / 2, 1);
  });
});

describe.each(ARMED)('the %s', (kind) => {
  test.each(['closest', 'strongest', 'furthest'])('aims at the %s', (mode) => {
    const world = quietWorld(field);
    const monsters = {
      closest: dummy(world, 0, 6),
      strongest: dummy(world, 14, 0, { healthScale: 500 }),
      furthest: dummy(world, -10, -10),
    };
    dummy(world, 0, 40, { healthScale: 1000 });
    advance(world, 1);
    const tower = Object.assign(workingTower(world, kind), { mode });
    advance(world, 0.1);
    expect(tower.target).toBe(monsters[mode]);
  });

  test('reaches as far as its range, and no further', () => {
    const world = quietWorld(field);
    const tower = workingTower(world, kind, 5);
    const outside = dummy(world, towerRange(tower) + 0.6, 0);
    advance(world, 1);
    expect(tower.target).toBe(-1);
    const inside = dummy(world, 0, towerRange(tower) - 0.6);
    advance(world, 3);
    expect([damageTo(world, inside) > 0, damageTo(world, outside)]).toEqual([true, 0]);
  });

  test('never shoots through a wall, and finds the one that it can see beyond a hidden crowd', () => {
    const world = quietWorld(field);
    wallAcross(world, 32);
    const hidden = Array.from({ length: 24 }, (_, at) => dummy(world, (at % 6) * 2 - 5, 5 + Math.floor(at / 6) * 2));
    Object.assign(workingTower(world, kind), { mode: 'closest' });
    const seen = dummy(world, 19, -2);
    advance(world, 6);
    expect(hidden.filter((slot) => damageTo(world, slot) > 0)).toEqual([]);
    expect(damageTo(world, seen)).toBeGreaterThan(0);
  });

  test('shoots over the wall from a floor on top of it', () => {
    const world = quietWorld(field);
    wallAcross(world, 32);
    build(world, [planAt(vec3(7, 1, 7), 'floor')]);
    addTower(world, { slot: towerSlotAt(vec3(POST.x, 3.1, POST.z)), kind }, '');
    const target = dummy(world, 0, 12);
    advance(world, 4);
    expect(damageTo(world, target)).toBeGreaterThan(0);
  });

  test('credits its builder with a kill, which earns the whole party Solar', () => {
    const world = quietWorld(field);
    const [builder, friend] = [addPuppet(world, vec3(-60, 0, -60)), addPuppet(world, vec3(-60, 0, 60))];
    const tower = workingTower(world, kind, 5, POST, builder.member.identity);
    const grunt = spawn(world, vec3(POST.x, 0, POST.z + 10));
    const health = world.horde.health[grunt];
    const before = friend.ledger.solar;
    advance(world, 0.95);
    expect([tower.kills, builder.ledger.kills, friend.ledger.kills, world.kills]).toEqual([1, 1, 0, 1]);
    expect(builder.ledger.damage).toBeCloseTo(health);
    expect(friend.ledger.solar).toBeGreaterThan(before);
    expect(friend.ledger.solar).toBe(builder.ledger.solar);
    expect(eventsOf(world, 'hit')).toEqual([]);
  });
});
