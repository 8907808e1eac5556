import { teleport } from '#server/sim/party/player.ts';
import { addPuppet, advance, bakeForTests, eventsOf, quietWorld } from '#server/sim/testing.ts';
import { addTower } from '#server/sim/towers/towers.ts';
import { groundTowerSlot } from '#shared/build/tower-placement.ts';
import { HERO } from '#shared/content/hero.ts';
import { ALL_MONSTERS, ELITE_IDS, ELITES, MONSTER_KINDS, MONSTERS, TIERS } from '#shared/content/monsters.ts';
import { ARMOUR_POINTS } from '#shared/content/skills.ts';
import { flatDistance, vec3 } from '#shared/core/math.ts';
import { FieldBits } from '#shared/net/horde-stream/format.ts';
import { definitionOf, monsterId, MonsterState, slotOfMonster } from '#shared/net/monster-columns.ts';
import { openField } from '#shared/world/testing.ts';
import { describe, expect, test } from 'vitest';
import { feetOf } from './footing.ts';
import { monstersInSphere } from './queries.ts';
import { findMonster } from './targeting.ts';
import { living, removeMonster, spawn } from './testing.ts';
import { slayMonster, woundMonster } from './wounds.ts';

const baked = await bakeForTests(openField());
const PLACE = vec3(30, 0, 30);
const ORDERS = [...MONSTER_KINDS.map((kind) => ({ kind })), ...ELITE_IDS.map((elite) => ({ elite }))];

test.each(ORDERS)('%o hunts, hurts and dies at every tier, each stronger than the last', (order) => {
  const world = quietWorld(baked);
  const { horde } = world;
  const player = addPuppet(world, PLACE);
  const figures = TIERS.map((_, tier) => {
    teleport(player.hero, PLACE);
    player.health = HERO.health;
    const slot = spawn(world, vec3(30, 0, 22), { ...order, tier, brain: 'prowler' });
    const health = horde.health[slot];
    expect(definitionOf(horde, slot).name).toBe((ELITES[order.elite] ?? MONSTERS[order.kind]).name);
    advance(world, 8, () => player.health < HERO.health);
    const damage = HERO.health - player.health;
    expect(woundMonster(world, slot, 1e6, 0)).toBe(health);
    advance(world, 1.5);
    expect([horde.alive, horde.extent, monstersInSphere(world, PLACE, 50)]).toEqual([0, 0, []]);
    return { health, damage, speed: TIERS[tier].speed };
  });
  for (const name of ['health', 'damage', 'speed']) {
    const values = figures.map((figure) => figure[name]);
    expect(values).toEqual([...new Set(values)].sort((a, b) => a - b));
  }
  expect(figures[0].damage).toBeGreaterThan(ARMOUR_POINTS * 1.5);
});

test('every chain fits the stream, and every wind-up is long enough to answer', () => {
  const strikes = ALL_MONSTERS.map((monster) => monster.strikes);
  expect(Math.max(...strikes.map(({ length }) => length))).toBeLessThanOrEqual(2 ** FieldBits.Strike);
  expect(Math.min(...strikes.flat().map(({ windUpSeconds }) => windUpSeconds))).toBeGreaterThan(0.3);
});

describe('a chain', () => {
  function duel(kind) {
    const world = quietWorld(baked);
    const player = addPuppet(world, PLACE);
    const slot = spawn(world, vec3(30, 0, 24), { kind, brain: 'prowler' });
    const { state, strike } = world.horde;
    const nextBlow = () => {
      advance(world, 5, () => state[slot] === MonsterState.WindUp);
      advance(world, 5, () => state[slot] === MonsterState.Strike);
      return strike[slot];
    };
    return { world, player, slot, nextBlow };
  }

  test('runs through its strikes and begins again', () => {
    const { nextBlow } = duel('runner');
    expect(Array.from({ length: 5 }, nextBlow)).toEqual([0, 1, 2, 0, 1]);
  });

  test('begins again after a chase, and after a flinch', () => {
    const { world, player, slot, nextBlow } = duel('runner');
    nextBlow();
    teleport(player.hero, vec3(36, 0, 30));
    expect(nextBlow()).toBe(0);
    woundMonster(world, slot, 1, 0);
    expect(nextBlow()).toBe(0);
  });

  test("a brute's slam hits those before it and those at its heels, and nobody else", () => {
    const { world, slot, nextBlow } = duel('brute');
    advance(world, 5, () => world.horde.state[slot] === MonsterState.WindUp);
    const { x, z } = feetOf(world.horde, slot);
    for (const behind of [1.6, 2.4]) addPuppet(world, vec3(x, 0, z - behind));
    nextBlow();
    advance(world, 0.3);
    expect(eventsOf(world, 'playerHurt').map(({ seat }) => seat)).toEqual([0, 1]);
  });
});

test('an id names one monster for as long as it lives', () => {
  const world = quietWorld(baked);
  const { horde } = world;
  const slot = spawn(world, PLACE);
  const id = monsterId(horde, slot);
  expect([id, 0, -3, 1.5, NaN, id + 1].map((each) => slotOfMonster(horde, each))).toEqual([slot, -1, -1, -1, -1, -1]);
  removeMonster(world, slot);
  expect(spawn(world, PLACE)).toBe(slot);
  expect(slotOfMonster(horde, id)).toBe(-1);
  const next = monsterId(horde, slot);
  slayMonster(world, slot);
  expect(slotOfMonster(horde, next)).toBe(-1);
});

test('a sphere can be asked about the past', () => {
  const world = quietWorld(baked);
  const slot = spawn(world, vec3(0, 0, -60), { kind: 'runner' });
  advance(world, 2);
  const [at, then] = [feetOf(world.horde, slot), world.tick];
  advance(world, 0.4);
  spawn(world, at, { kind: 'bat' });
  expect(monstersInSphere(world, at, 0.7, then)).toEqual([slot]);
  expect(monstersInSphere(world, at, 0.7)).toEqual([slot + 1]);
});

test('the best monster in range is the one that a look at every monster finds', () => {
  const world = quietWorld(baked);
  const { horde, random } = world;
  const somewhere = () => vec3(random.range(-50, 50), 0, random.range(-50, 50));
  for (let count = 0; count < 300; count++) {
    spawn(world, somewhere(), { kind: random.pick(MONSTER_KINDS), healthScale: random.range(1, 9) });
  }
  advance(world, 0.5);
  const accept = (slot) => slot % 4 !== 0;
  for (let count = 0; count < 30; count++) {
    const at = somewhere();
    const metres = (slot) => flatDistance(feetOf(horde, slot), at);
    const near = living(world).filter((slot) => metres(slot) <= 18 && accept(slot));
    const ranks = {
      closest: metres,
      strongest: (slot) => -horde.health[slot],
      furthest: (slot) => horde.wayLeft[slot],
    };
    for (const [ranking, rank] of Object.entries(ranks)) {
      expect(rank(findMonster(world, at, 18, ranking, accept))).toBeCloseTo(Math.min(...near.map(rank)));
    }
  }
  expect(findMonster(world, vec3(70, 0, 70), 3, 'closest')).toBe(-1);
});

describe('a tower', () => {
  function passBy(kind, x) {
    const world = quietWorld(baked);
    const tower = addTower(world, { slot: groundTowerSlot(world.site, 2, -30), kind: 'solar' }, '');
    const { health } = tower;
    advance(world, 2);
    spawn(world, vec3(x, 0, -45), { kind });
    advance(world, 10);
    return tower.health < health;
  }

  test.each(['archer', 'bat'])('draws a passing %s, but not a distant one', (kind) => {
    expect([passBy(kind, 10), passBy(kind, 40)]).toEqual([true, false]);
  });

  test('is attacked by a walker that comes up against it, and left by one that goes by', () => {
    expect([passBy('grunt', 3), passBy('brute', 3), passBy('grunt', 12)]).toEqual([true, true, false]);
  });
});
