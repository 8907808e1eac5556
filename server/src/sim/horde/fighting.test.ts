import { teleport } from '#server/sim/party/player.ts';
import { addPuppet, advance, bakeForTests, eventsOf, quietWorld } from '#server/sim/testing.ts';
import { planAt } from '#shared/build/grid.ts';
import { NEXUS } from '#shared/content/defense.ts';
import { HERO } from '#shared/content/hero.ts';
import { MONSTERS } from '#shared/content/monsters.ts';
import { angleBetween, flatDistance, vec3 } from '#shared/core/math.ts';
import { MonsterState } from '#shared/net/monster-columns.ts';
import { openField } from '#shared/world/testing.ts';
import { describe, expect, test } from 'vitest';
import { feetOf } from './footing.ts';
import { Target } from './pool.ts';
import { setAllBrains } from './spawn.ts';
import { build, endure, ringOfWalls, spawn, spawnBlock } from './testing.ts';
import { woundMonster } from './wounds.ts';

const baked = await bakeForTests(openField());
const PLACE = vec3(30, 0, 30);

/** A prowler that has just begun to wind up at a player. */
function duel(kind = 'grunt') {
  const world = quietWorld(baked);
  const player = addPuppet(world, PLACE);
  const slot = spawn(world, vec3(30, 0, 22), { kind, brain: 'prowler' });
  expect(advance(world, 5, () => world.horde.state[slot] === MonsterState.WindUp)).toBeLessThan(5);
  return { world, player, slot, horde: world.horde };
}

describe('a blow', () => {
  test('comes after a wind-up in which the monster stands still, and comes again', () => {
    const { world, player, slot, horde } = duel();
    const stood = feetOf(horde, slot);
    expect(advance(world, 2, () => player.health < HERO.health)).toBeCloseTo(
      MONSTERS.grunt.strikes[0].windUpSeconds,
      1,
    );
    expect(horde.state[slot]).toBe(MonsterState.Strike);
    advance(world, 1.4);
    expect(player.health).toBe(HERO.health - (1 + MONSTERS.grunt.strikes[1].damage) * MONSTERS.grunt.playerDamage);
    expect(feetOf(horde, slot)).toEqual(stood);
  });

  test('misses a player who steps away, and the chase resumes', () => {
    const { world, player, slot, horde } = duel();
    teleport(player.hero, vec3(38, 0, 30));
    advance(world, 2);
    expect(player.health).toBe(HERO.health);
    expect(horde.vx[slot]).toBeGreaterThan(2);
  });

  test('misses a player who gets behind a brute, which turns only slowly', () => {
    const { world, player, slot, horde } = duel('brute');
    const yaw = horde.yaw[slot];
    teleport(player.hero, vec3(horde.x[slot] + 0.3, 0, horde.z[slot] - 2));
    advance(world, 1);
    expect(Math.abs(angleBetween(yaw, horde.yaw[slot]))).toBeCloseTo(MONSTERS.brute.turnRadiansPerSecond, 1);
    expect(player.health).toBe(HERO.health);
  });

  test("shoves the player if it is a brute's", () => {
    const { world, player } = duel('brute');
    advance(world, 1.6);
    expect(player.hero.z).toBeGreaterThan(PLACE.z + 2);
  });

  test.each(['grunt', 'brute'])('by a %s never passes a wall, even one built during the wind-up', (kind) => {
    const world = quietWorld(baked);
    const player = addPuppet(world, vec3(30, 0, 28.55));
    const slot = spawn(world, vec3(30, 0, 22), { kind, brain: 'prowler' });
    advance(world, 5, () => world.horde.state[slot] === MonsterState.WindUp);
    build(world, ringOfWalls(1, 'iron', vec3(7, 0, 8)));
    advance(world, 12);
    expect(player.health).toBe(HERO.health);
    expect([...world.pieces.bySlot.values()].some((piece) => piece.hits > 0)).toBe(true);
  });

  test('never reaches the Nexus through a wall, nor a player through a floor', () => {
    const world = quietWorld(baked);
    build(world, [planAt(vec3(0, 0, -1), 'wall', 2, 'iron'), planAt(vec3(0, 1, -2), 'floor', 0, 'iron')]);
    build(
      world,
      ringOfWalls(1, 'iron').filter(({ slot }) => !world.pieces.bySlot.has(slot)),
    );
    const player = addPuppet(world, vec3(1, 3.1, -5.5));
    spawn(world, vec3(0.5, 0, -12), { kind: 'brute' });
    advance(world, 15);
    expect([world.nexusHealth, player.health]).toEqual([NEXUS.health, HERO.health]);
  });

  test('is not struck once the run is over', () => {
    const { world, slot, horde } = duel();
    world.phase = 'lost';
    advance(world, 3);
    expect(eventsOf(world, 'playerHurt')).toEqual([]);
    expect(horde.state[slot]).toBe(MonsterState.Walk);
  });
});

test('a wound breaks a wind-up, but no rain of them keeps a brute from striking', () => {
  const { world, slot, horde } = duel('brute');
  woundMonster(world, slot, 0.1, 0);
  expect(horde.state[slot]).toBe(MonsterState.Flinch);
  const struck = () => woundMonster(world, slot, 0.1, 0) > 0 && eventsOf(world, 'playerHurt').length > 0;
  expect(advance(world, 5, struck)).toBeLessThan(2);
});

describe('a besieger', () => {
  function march(playerAt) {
    const world = quietWorld(baked);
    const player = addPuppet(world, playerAt);
    return { world, player, slot: spawn(world, vec3(0, 0, -50)) };
  }

  test('passes a player who keeps their distance, and never walks into the Nexus', () => {
    const { world, player, slot } = march(vec3(9, 0, -30));
    advance(world, 18);
    expect(player.health).toBe(HERO.health);
    expect(world.nexusHealth).toBeLessThan(NEXUS.health);
    expect(flatDistance(feetOf(world.horde, slot), vec3())).toBeGreaterThan(NEXUS.radius + MONSTERS.grunt.radius);
  });

  test('turns aside for one who is close, and goes on when they are down', () => {
    const { world, player } = march(vec3(3, 0, -30));
    expect(advance(world, 30, () => player.hero.down)).toBeLessThan(30);
    expect(advance(world, 12, () => world.nexusHealth < NEXUS.health)).toBeLessThan(12);
  });

  test('turns aside for one who hurts it', () => {
    const { world, player, slot } = march(vec3(9, 0, -30));
    advance(world, 5);
    woundMonster(world, slot, 1, 0);
    expect(advance(world, 6, () => player.health < HERO.health)).toBeLessThan(6);
  });

  test('takes no notice of one whom it cannot reach', () => {
    const { world, slot } = march(vec3(2, 3.1, -30));
    build(world, [planAt(vec3(0, 1, -8), 'floor')]);
    const arrived = () => woundMonster(world, slot, 0.01, 0) > 0 && world.nexusHealth < NEXUS.health;
    advance(world, 17, () => world.horde.goal[slot] >= 0 || arrived());
    expect(world.horde.goal[slot]).toBe(Target.Nexus);
    expect(world.horde.z[slot]).toBeGreaterThan(-15);
  });

  test('cannot be led about for ever', () => {
    const { world, player, slot } = march(vec3(0, 0, -46));
    const { x, z } = world.horde;
    const damage = endure(world, 60, () => teleport(player.hero, vec3(x[slot] + 4, 0, z[slot])));
    expect(damage).toBeGreaterThan(0);
  });
});

test('a prowler that cannot get up to a player waits below', () => {
  const world = quietWorld(baked);
  build(world, [planAt(vec3(7, 2, 7), 'floor')]);
  const { hero } = addPuppet(world, vec3(30, 6.1, 30));
  const slot = spawn(world, vec3(30, 0, 0), { brain: 'prowler' });
  advance(world, 15);
  expect(flatDistance(feetOf(world.horde, slot), hero)).toBeLessThan(2);
  expect([world.horde.vx[slot], world.horde.vz[slot]]).toEqual([0, 0]);
});

test('prowlers leave the Nexus alone and cross the map to a player, until they are given another brain', () => {
  const world = quietWorld(baked);
  spawnBlock(world, vec3(-6, 0, -6), 4, { brain: 'prowler' });
  advance(world, 5);
  const player = addPuppet(world, vec3(60, 0, 60));
  expect(advance(world, 35, () => player.health < HERO.health)).toBeLessThan(35);
  expect(world.nexusHealth).toBe(NEXUS.health);
  teleport(player.hero, vec3(-60, 0, 60));
  setAllBrains(world, 'besieger');
  expect(advance(world, 30, () => world.nexusHealth < NEXUS.health)).toBeLessThan(30);
});
