import { addPuppet, advance, bakeForTests, quietWorld } from '#server/sim/testing.ts';
import { HERO } from '#shared/content/hero.ts';
import { AFFLICTIONS } from '#shared/content/horde.ts';
import { MONSTERS } from '#shared/content/monsters.ts';
import { distance, vec3 } from '#shared/core/math.ts';
import { TICK_SECONDS, TICKS_PER_PATCH } from '#shared/core/ticks.ts';
import { MonsterState } from '#shared/net/monster-columns.ts';
import { openField } from '#shared/world/testing.ts';
import { describe, expect, test } from 'vitest';
import { afflict, isAfflicted, knockBack, staggerMonster } from './afflictions.ts';
import { feetOf } from './footing.ts';
import { build, ringOfWalls, spawn } from './testing.ts';
import { slayMonster } from './wounds.ts';

const baked = await bakeForTests(openField());

function march(order = {}) {
  const world = quietWorld(baked);
  const slot = spawn(world, vec3(0, 0, -66), order);
  advance(world, 3);
  const moved = (seconds) => {
    const from = feetOf(world.horde, slot);
    advance(world, seconds);
    return distance(from, feetOf(world.horde, slot));
  };
  return { world, slot, horde: world.horde, moved };
}

function windingUp(kind) {
  const world = quietWorld(baked);
  const player = addPuppet(world, vec3(30, 0, 30));
  const slot = spawn(world, vec3(30, 0, 24), { kind, brain: 'prowler' });
  advance(world, 5, () => world.horde.state[slot] === MonsterState.WindUp);
  return { world, player, slot, horde: world.horde };
}

describe('fear', () => {
  test.each(['grunt', 'bat'])('holds a %s for exactly its time', (kind) => {
    const { world, slot, horde, moved } = march({ kind });
    expect(afflict(world, slot, 'fear', 3)).toBe(true);
    expect(moved(3 - TICK_SECONDS)).toBe(0);
    expect(isAfflicted(world, slot, 'fear')).toBe(true);
    expect(moved(TICKS_PER_PATCH * TICK_SECONDS)).toBeGreaterThan(0);
    expect([isAfflicted(world, slot, 'fear'), horde.afflictions[slot]]).toEqual([false, 0]);
  });

  test('cannot be renewed, and is then shaken off for a while', () => {
    const { world, slot } = march();
    afflict(world, slot, 'fear', 3);
    expect(advance(world, 20, () => afflict(world, slot, 'fear', 3))).toBe(3 + AFFLICTIONS.fearImmunitySeconds);
  });

  test('is ignored by the fearless', () => {
    const { world, slot, moved } = march({ elite: 'gatebreaker' });
    expect(afflict(world, slot, 'fear', 3)).toBe(false);
    expect(moved(1)).toBeGreaterThan(2);
  });

  test('breaks a wind-up', () => {
    const { world, player, slot } = windingUp('brute');
    afflict(world, slot, 'fear', 3);
    advance(world, 3);
    expect(player.health).toBe(HERO.health);
  });
});

test('slowing takes a share of its speed until the later of two ends', () => {
  const { world, slot, moved } = march();
  const usual = moved(1);
  afflict(world, slot, 'slow', 3);
  afflict(world, slot, 'slow', 1);
  moved(1.5);
  expect(moved(1) / usual).toBeCloseTo(AFFLICTIONS.slowShare, 1);
  moved(1.5);
  expect(moved(1) / usual).toBeCloseTo(1, 1);
});

test('every affliction ends with its bearer, and the dead take none', () => {
  const { world, slot, horde } = march();
  const kinds = ['fear', 'rupture', 'slow'];
  for (const kind of kinds) afflict(world, slot, kind, 9);
  expect(kinds.filter((kind) => isAfflicted(world, slot, kind))).toEqual(kinds);
  slayMonster(world, slot);
  expect(kinds.filter((kind) => afflict(world, slot, kind, 9) || isAfflicted(world, slot, kind))).toEqual([]);
  staggerMonster(world, slot);
  knockBack(world, slot, vec3(), 10);
  expect([horde.state[slot], horde.afflictions[slot]]).toEqual([MonsterState.Dying, 0]);
});

test('a stagger breaks a wind-up and leaves the monster open for its time', () => {
  const { world, player, slot, horde } = windingUp('grunt');
  staggerMonster(world, slot);
  const open = advance(world, 5, () => horde.state[slot] !== MonsterState.Stagger);
  expect([open, player.health]).toEqual([expect.closeTo(MONSTERS.grunt.staggerSeconds, 1), HERO.health]);
});

describe('a knock', () => {
  test('throws a grunt further than a brute, still facing its source', () => {
    const [grunt, brute] = ['grunt', 'brute'].map((kind) => {
      const { world, slot, horde } = march({ kind });
      const from = feetOf(horde, slot);
      knockBack(world, slot, vec3(from.x - 1, 0, from.z), 12);
      advance(world, 2, () => horde.state[slot] === MonsterState.Walk);
      expect(horde.yaw[slot]).toBeCloseTo(-Math.PI / 2);
      return horde.x[slot] - from.x;
    });
    expect(grunt).toBeGreaterThan(2.5);
    expect(brute).toBeGreaterThan(0);
    expect(brute).toBeLessThan(grunt / 5);
  });

  test.each(['grunt', 'bat'])('never carries a %s through a wall', (kind) => {
    const world = quietWorld(baked);
    build(world, ringOfWalls(1, 'iron', vec3(7, 0, 7)));
    const slot = spawn(world, vec3(28, 0, 28), { kind, brain: 'prowler' });
    let furthest = 0;
    for (let turn = 0; turn < 40; turn++) {
      const { x, z } = feetOf(world.horde, slot);
      knockBack(world, slot, vec3(x + Math.sin(turn / 6), 0, z + Math.cos(turn / 6)), 1000);
      advance(world, 0.3);
      furthest = Math.max(furthest, Math.abs(world.horde.x[slot] - 28), Math.abs(world.horde.z[slot] - 28));
    }
    expect(furthest).toBeGreaterThan(3);
    expect(furthest).toBeLessThan(3.85);
  });
});
