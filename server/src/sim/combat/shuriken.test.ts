import { beforeAll, expect, it } from 'vitest';
import type { BakedLevel } from '#server/nav/nav.ts';
import { addPiece } from '#server/sim/building/pieces.ts';
import { spawnMonster } from '#server/sim/horde/spawn.ts';
import { addPuppet, advance, bakeForTests, eventsOf, type Puppet, quietWorld } from '#server/sim/testing.ts';
import type { World } from '#server/sim/world.ts';
import { planAt } from '#shared/build/grid.ts';
import { STARTING_PURSE } from '#shared/content/defense.ts';
import { HERO, SHURIKEN } from '#shared/content/hero.ts';
import { PROPS } from '#shared/content/props.ts';
import { anglesTo, type Vec3, vec3 } from '#shared/core/math.ts';
import { Button } from '#shared/net/input.ts';
import { chestOf } from '#shared/player/body.ts';
import { openField } from '#shared/world/testing.ts';

let baked: BakedLevel;
beforeAll(async () => {
  baked = await bakeForTests(openField({ props: [{ kind: 'logs', at: vec3(-30, 0, 30), yaw: 0 }] }));
});

const grunt = (world: World, at: Vec3) =>
  spawnMonster(world, { kind: 'grunt', brain: 'besieger', at, tier: 0, healthScale: 1, speedScale: 1 });

function throwAt(world: World, thrower: Puppet, target: Vec3, seconds = 1 / 60) {
  const { yaw, pitch } = anglesTo(chestOf(thrower.hero), target);
  Object.assign(thrower.input, { aimYaw: yaw, aimPitch: pitch, buttons: Button.Attack });
  advance(world, seconds);
  thrower.input.buttons = 0;
}

it('pierces a few monsters, nearest first', () => {
  const world = quietWorld(baked);
  const thrower = addPuppet(world, vec3(50, 0, 2));
  const line = [40, 38, 36, 34, 32].map((x) => grunt(world, vec3(x, 0, 2)));
  advance(world, 0.1);
  throwAt(world, thrower, vec3(20, 1, 2));
  expect(line.map((slot) => world.horde.vitality[slot] < 255)).toEqual(line.map((_, at) => at < SHURIKEN.pierce));
  expect(thrower.ledger.damage).toBe(SHURIKEN.damage * SHURIKEN.pierce);
});

it('hits nothing through a wall, and harms neither the wall nor a teammate', () => {
  const world = quietWorld(baked);
  const thrower = addPuppet(world, vec3(50, 0, 2));
  const friend = addPuppet(world, vec3(47, 0, 2));
  const wall = addPiece(world, planAt(vec3(10, 0, 0), 'wall', 1), '', 1);
  grunt(world, vec3(30, 0, 2));
  advance(world, 0.1);
  throwAt(world, thrower, vec3(30, 1, 2));
  expect([eventsOf(world, 'hit'), wall.hits, friend.health]).toEqual([[], 0, HERO.health]);
  expect(eventsOf(world, 'throw')[0].to.x).toBeCloseTo(44.15);
});

it('throws no faster than the cooldown, however the button is mashed', () => {
  const world = quietWorld(baked);
  const thrower = addPuppet(world);
  for (let tick = 0; tick < 120; tick++) {
    thrower.input.buttons = tick % 3 === 2 ? 0 : Button.Attack;
    advance(world, 1 / 60);
  }
  expect(eventsOf(world, 'throw')).toHaveLength(2 / SHURIKEN.cooldownSeconds);
});

it.each([
  ['as it was seen 0.4 s ago', 0.4, true, 1],
  ['where it was, with no claim to have seen it there', 0.4, false, 0],
  ['as it was seen longer ago than the rewind reaches', 1.2, true, 0],
])('judges a throw at a running monster %s', (_, secondsAgo, claimed, hits) => {
  const world = quietWorld(baked);
  const thrower = addPuppet(world, vec3(45, 0, 25));
  const slot = grunt(world, vec3(50, 0, 0));
  advance(world, 1);
  const seen = vec3(world.horde.x[slot], 1, world.horde.z[slot]);
  if (claimed) thrower.input.seenTick = world.tick;
  advance(world, secondsAgo);
  throwAt(world, thrower, seen);
  expect(eventsOf(world, 'hit')).toHaveLength(hits);
});

it('breaks a prop, whose materials the party shares evenly', () => {
  const world = quietWorld(baked);
  const party = [addPuppet(world, vec3(-30, 0, 36)), addPuppet(world), addPuppet(world)];
  throwAt(world, party[0], vec3(-30, 0.5, 30), 4);
  expect(eventsOf(world, 'hit')).toHaveLength(Math.ceil(PROPS.logs.health / SHURIKEN.damage));
  for (const { ledger } of party)
    expect(ledger.purse.wood).toBe(STARTING_PURSE.wood + Math.ceil(PROPS.logs.amount / 3));
  expect(world.site.physics.castBetween(vec3(-30, 0.5, 36), vec3(-30, 0.5, 24))).toBeUndefined();
});
