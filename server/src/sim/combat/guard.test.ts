import { beforeAll, expect, it } from 'vitest';
import { addPuppet, advance, bakeForTests, quietWorld } from '#server/sim/testing.ts';
import { HERO } from '#shared/content/hero.ts';
import { MONSTERS } from '#shared/content/monsters.ts';
import { vec3 } from '#shared/core/math.ts';
import { Button } from '#shared/net/input.ts';
import { monsterId, MonsterState } from '#shared/net/monster-columns.ts';
import { openField } from '#shared/world/testing.ts';
import { aimAtPlayer } from './incoming.ts';
import { cast, dummy, tap } from './testing.ts';

let baked;
beforeAll(async () => {
  baked = await bakeForTests(openField());
});

function duel() {
  const world = quietWorld(baked);
  const player = addPuppet(world, vec3(40, 0, 0));
  const slot = dummy(world, vec3(40, 0, 30));
  advance(world, 1);
  const pass = (ticks) => advance(world, ticks / 60);
  const aim = (damage = 40) =>
    aimAtPlayer(world, player, { damage, from: vec3(), monster: monsterId(world.horde, slot) });
  /** What a blow struck on this tick costs. */
  const suffer = (damage = 40) => {
    Object.assign(player, { health: HERO.health, safeUntilTick: 0 });
    aim(damage);
    advance(world, 1, () => player.defence.waiting.length === 0);
    return HERO.health - player.health;
  };
  return { world, player, slot, pass, aim, suffer };
}

it.each([
  [0, 0],
  [29, 0],
  [30, 20],
  [59, 20],
  [60, 40],
])('a blow of 40, %i ticks into a tapped guard, does %i', (ticks, damage) => {
  const { world, player, slot, pass, suffer } = duel();
  tap(world, player, Button.Guard);
  pass(ticks);
  expect(suffer()).toBe(damage);
  expect(world.horde.state[slot] === MonsterState.Stagger).toBe(damage === 0);
});

it('a held guard goes on halving, and never parries again', () => {
  const { player, pass, suffer } = duel();
  player.input.buttons = Button.Guard;
  pass(31);
  expect(new Set(Array.from({ length: 400 }, () => suffer()))).toEqual(new Set([20]));
});

it('mashing the key parries for under half of the time, and never for over 0.5 s together', () => {
  const { player, suffer } = duel();
  const parried = Array.from({ length: 720 }, (_, tick) => {
    player.input.buttons = tick % 2 ? Button.Guard : 0;
    return suffer() === 0 ? 'p' : ' ';
  }).join('');
  expect(Math.max(...parried.split(' ').map((run) => run.length))).toBe(30);
  expect(parried.replaceAll(' ', '').length).toBeLessThan(360);
});

it.each([
  [29, 0],
  [30, 20],
])('with inputs withheld, a blow %i ticks into the guard does %i', (ticks, damage) => {
  const { world, player, pass, suffer } = duel();
  tap(world, player, Button.Guard);
  player.member.inputs = { next: () => undefined };
  pass(ticks);
  expect(suffer()).toBe(damage);
});

it('a blow waits 250 ms for a silent victim, and no longer', () => {
  const { player, pass, aim } = duel();
  player.member.inputs = { next: () => undefined };
  aim();
  pass(14);
  expect(player.health).toBe(HERO.health);
  pass(1);
  expect(player.health).toBe(HERO.health - 40);
});

it.each([
  ['before', 0, 0],
  ['after', 1, 40],
])('a guard that arrives late, from just %s the moment of the blow', (_, late, damage) => {
  const { world, player, pass, aim } = duel();
  const { inputs } = player.member;
  player.member.inputs = { next: () => undefined };
  aim();
  Object.assign(player.input, { seenTick: world.tick - 7 + late, buttons: Button.Guard });
  pass(12);
  player.member.inputs = inputs;
  pass(20);
  expect(HERO.health - player.health).toBe(damage);
});

it('a dodge evades at its start and not at its end', () => {
  const { world, player, pass, suffer } = duel();
  tap(world, player, Button.Dodge);
  pass(14);
  expect([suffer(), suffer()]).toEqual([0, 40]);
});

it('Curse Armour takes 10 off every hit for 15 s, before a guard halves it', () => {
  const { world, player, pass, suffer } = duel();
  cast(world, player, 'curseArmour');
  const end = world.tick + 900;
  expect(suffer()).toBe(30);
  tap(world, player, Button.Guard);
  pass(35);
  expect(suffer()).toBe(15);
  pass(end - world.tick - 1);
  expect([suffer(), suffer()]).toEqual([30, 40]);
});

it('no monster hits for so little that Curse Armour stops it', () => {
  for (const { playerDamage } of Object.values(MONSTERS)) expect(playerDamage).toBeGreaterThanOrEqual(15);
});

it('withholding inputs does not stretch Curse Armour', () => {
  const { world, player, pass, suffer } = duel();
  cast(world, player, 'curseArmour');
  const { inputs } = player.member;
  player.member.inputs = { next: () => (world.tick % 20 === 0 ? inputs.next() : undefined) };
  pass(900);
  expect([player.hero.armourTicks > 0, suffer()]).toEqual([true, 40]);
});
