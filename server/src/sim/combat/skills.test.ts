import { beforeAll, expect, it } from 'vitest';
import { isAfflicted } from '#server/sim/horde/afflictions.ts';
import { build, spawn, spawnBlock } from '#server/sim/horde/testing.ts';
import { addPuppet, advance, bakeForTests, eventsOf, quietWorld } from '#server/sim/testing.ts';
import { planAt } from '#shared/build/grid.ts';
import { cooldownTicks, energyOf } from '#shared/combat/curse.ts';
import { ENERGY, SKILL_IDS, SKILL_RANGE } from '#shared/content/skills.ts';
import { KATANA, Weapon } from '#shared/content/weapons.ts';
import { vec3 } from '#shared/core/math.ts';
import { Button } from '#shared/net/input.ts';
import { openField } from '#shared/world/testing.ts';
import { dealDamage } from './damage.ts';
import { cast, dummy, tap, woundsOf } from './testing.ts';

const WEST = -Math.PI / 2;
/** It stands across x = 44, a metre west of the player. */
const WALL = planAt(vec3(10, 0, 0), 'wall', 1);

let baked;
beforeAll(async () => {
  baked = await bakeForTests(openField());
});

function arena(...xs) {
  const world = quietWorld(baked);
  const player = addPuppet(world, vec3(45, 0, 2));
  const slots = xs.map((x) => dummy(world, vec3(x, 0, 2)));
  player.input.aimYaw = WEST;
  advance(world, 0.2);
  return { world, player, slots };
}

it('Curse Blast does 50 when it arrives, and 100 to a ruptured monster', () => {
  const {
    world,
    player,
    slots: [slot],
  } = arena(25);
  cast(world, player, 'curseBlast', slot);
  expect(woundsOf(world, slot)).toBe(0);
  advance(world, 1);
  expect(woundsOf(world, slot)).toBe(50);
  cast(world, player, 'rupture', slot);
  cast(world, player, 'curseBlast', slot);
  advance(world, 1);
  expect(woundsOf(world, slot)).toBe(150);
  expect(eventsOf(world, 'hit').map(({ damage }) => damage)).toEqual([50, 100]);
});

it('a wall raised in its way stops a bolt', () => {
  const {
    world,
    player,
    slots: [slot],
  } = arena(25);
  cast(world, player, 'curseBlast', slot);
  build(world, [planAt(vec3(8, 0, 0), 'wall', 1)]);
  advance(world, 1);
  expect([woundsOf(world, slot), eventsOf(world, 'impact').length]).toEqual([0, 1]);
});

it('Rupture doubles anyone’s damage, and ends with its bearer', () => {
  const {
    world,
    player,
    slots: [slot],
  } = arena(25);
  cast(world, player, 'rupture', slot);
  expect(dealDamage(world, { type: 'monster', slot }, { damage: 7, from: vec3() })).toBe(14);
  dealDamage(world, { type: 'monster', slot }, { damage: 1e5, from: vec3() });
  expect(world.horde.afflictions[slot]).toBe(0);
});

it.each([
  ['too far away', 45 - SKILL_RANGE - 1, false, 'tooFar'],
  ['behind a wall', 30, true, 'targetHidden'],
  ['that does not exist', undefined, false, 'noTarget'],
])('a target %s is refused, at no cost', (_, x, walled, reason) => {
  const {
    world,
    player,
    slots: [slot],
  } = arena(x ?? 30);
  if (walled) build(world, [WALL]);
  cast(world, player, 'rupture', x === undefined ? slot + 3 : slot);
  expect(eventsOf(world, 'refused')).toEqual([{ type: 'refused', reason }]);
  expect([energyOf(player.hero), cooldownTicks(player.hero, 'rupture'), world.horde.afflictions[slot]]).toEqual([
    ENERGY.max,
    0,
    0,
  ]);
});

it('Fear holds those nearby for 3 s, and a second one does nothing to them', () => {
  const { world, player } = arena();
  const [near, far] = [39, 30].map((x) => spawn(world, vec3(x, 0, 2), { brain: 'prowler' }));
  advance(world, 0.1);
  cast(world, player, 'fear');
  const held = world.horde.x[near];
  advance(world, 179 / 60);
  expect([world.horde.x[near], isAfflicted(world, near, 'fear')]).toEqual([held, true]);
  expect(world.horde.x[far]).toBeGreaterThan(36);
  advance(world, 1 / 60);
  expect(isAfflicted(world, near, 'fear')).toBe(false);
  cast(world, player, 'fear');
  expect([isAfflicted(world, near, 'fear'), isAfflicted(world, far, 'fear')]).toEqual([false, true]);
});

it('the claw and the katana hit what is close in front, and nothing further or behind', () => {
  const { world, player, slots } = arena(43, 40.5, 38, 48);
  player.hero.weapon = Weapon.Katana;
  tap(world, player, Button.Attack);
  advance(world, 0.3);
  expect(slots.map((slot) => woundsOf(world, slot))).toEqual([KATANA.damage, 0, 0, 0]);
  cast(world, player, 'cursedClaw');
  expect(slots.map((slot) => woundsOf(world, slot))).toEqual([KATANA.damage + 70, 70, 0, 0]);
});

it('no cut, claw or fear passes a wall', () => {
  const {
    world,
    player,
    slots: [slot],
  } = arena(43.2);
  build(world, [WALL]);
  player.hero.weapon = Weapon.Katana;
  tap(world, player, Button.Attack);
  advance(world, 0.3);
  cast(world, player, 'cursedClaw');
  cast(world, player, 'fear');
  expect(eventsOf(world, 'skill')).toHaveLength(2);
  expect([woundsOf(world, slot), world.horde.afflictions[slot]]).toEqual([0, 0]);
});

it('kills return energy, up to a cap each second', () => {
  const { world, player } = arena();
  spawnBlock(world, vec3(43, 0, 2), 12);
  advance(world, 0.1);
  player.hero.energy = 30 * 60;
  cast(world, player, 'cursedClaw');
  expect(player.ledger.kills * ENERGY.perKill).toBeGreaterThan(2 * ENERGY.killCapPerSecond);
  expect(energyOf(player.hero)).toBeCloseTo(30 - 20 + ENERGY.killCapPerSecond, 1);
});

it('a flood of inputs that all ask for a skill skips no cooldown and spends nothing that is not there', () => {
  const { world, player } = arena();
  const flood = (skill) => {
    world.notices.length = 0;
    player.member.inputs = { next: () => ({ ...player.input, skill }) };
    advance(world, 10);
    return eventsOf(world, 'skill').length;
  };
  expect(flood(SKILL_IDS.indexOf('fear') + 1)).toBe(4);
  player.hero.energy = 0;
  expect(flood(SKILL_IDS.indexOf('cursedClaw') + 1)).toBe(1);
  expect(flood(255)).toBe(0);
});

it('Curse Armour ends when its bearer goes down', () => {
  const { world, player } = arena();
  cast(world, player, 'curseArmour');
  dealDamage(world, { type: 'player', player }, { damage: 1000, from: vec3() });
  advance(world, 0.1);
  expect([player.hero.down, player.hero.armourTicks]).toEqual([true, 0]);
});
