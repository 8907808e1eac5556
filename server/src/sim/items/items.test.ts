import { beforeAll, expect, it } from 'vitest';
import { dealDamage } from '#server/sim/combat/damage.ts';
import { dummy, tap, woundsOf } from '#server/sim/combat/testing.ts';
import { applyPlayCommand } from '#server/sim/commands.ts';
import { isAfflicted } from '#server/sim/horde/afflictions.ts';
import { build } from '#server/sim/horde/testing.ts';
import { removePlayer } from '#server/sim/party/player.ts';
import { addPuppet, advance, bakeForTests, eventsOf, quietWorld } from '#server/sim/testing.ts';
import { planAt } from '#shared/build/grid.ts';
import { lobDirection, traceLob } from '#shared/combat/lob.ts';
import { addItems, countOf } from '#shared/combat/pouch.ts';
import { HERO } from '#shared/content/hero.ts';
import { ITEM_IDS, ITEMS, PICKUPS } from '#shared/content/items.ts';
import { Weapon } from '#shared/content/weapons.ts';
import { flatDistance, vec3 } from '#shared/core/math.ts';
import { Button } from '#shared/net/input.ts';
import { chestOf } from '#shared/player/body.ts';
import { openField } from '#shared/world/testing.ts';
import { dropItem } from './pickups.ts';

const HOME = vec3(45, 0, 2);
const WEST = -Math.PI / 2;

let baked;
beforeAll(async () => {
  const props = [{ kind: 'pot', at: vec3(45, 0, 12), yaw: 0, holds: { item: 'bomb', count: 3 } }] as const;
  baked = await bakeForTests(openField({ props, pickups: [{ kind: 'weapon', count: 1, at: vec3(46, 0, 2) }] }));
});

function camp() {
  const world = quietWorld(baked);
  const [player, friend] = [addPuppet(world, HOME), addPuppet(world, vec3(45, 0, 3))];
  advance(world, 0.2);
  const pickUp = (who = player, id = world.pickups.lastId) => applyPlayCommand(world, who, { type: 'pickUp', id });
  const aimLine = (item, pitch = 0) => {
    Object.assign(player.input, { aimYaw: WEST, aimPitch: pitch });
    addItems(player.hero, item, 1);
    return traceLob(world.site.physics, item, chestOf(player.hero), lobDirection(WEST, pitch));
  };
  return { world, player, friend, pickUp, aimLine };
}

it('a weapon arms the whole party, and those who join later', () => {
  const { world, player, friend, pickUp } = camp();
  tap(world, player, Button.Attack);
  expect([player.hero.weapon, eventsOf(world, 'throw')]).toEqual([Weapon.None, []]);
  pickUp();
  tap(world, friend, Button.Attack);
  expect([addPuppet(world).hero.weapon, eventsOf(world, 'throw').length]).toEqual([Weapon.Shuriken, 1]);
  expect(player.hero.items).toBe(0);
});

it.each(ITEM_IDS)('of two who grab a %s at once, one gets it, in one slot, and what does not fit stays', (item) => {
  const { world, player, friend, pickUp } = camp();
  dropItem(world, item, HOME, 2);
  expect([pickUp(player), pickUp(friend)]).toEqual([undefined, 'pickedAlready']);
  dropItem(world, item, HOME, ITEMS[item].max);
  expect([pickUp(player), pickUp(player), pickUp(friend)]).toEqual([undefined, 'slotFull', undefined]);
  expect([countOf(player.hero, item), countOf(friend.hero, item)]).toEqual([ITEMS[item].max, 2]);
});

it('nothing is picked up from afar or through a wall, and no more than a limit lies about', () => {
  const { world, pickUp } = camp();
  dropItem(world, 'bomb', vec3(45, 0, 8), 1);
  expect(pickUp()).toBe('tooFar');
  build(world, [planAt(vec3(10, 0, 0), 'wall', 1)]);
  for (let drop = 0; drop < 200; drop++) dropItem(world, 'bomb', vec3(43.5, 0, 2), 1);
  expect([pickUp(), world.pickups.lying.size, world.pickups.lying.get(1).kind]).toEqual([
    'tooFar',
    PICKUPS.max,
    'weapon',
  ]);
});

it('a bomb bounces, goes off where its line ends, and throws back all but the sheltered', () => {
  const { world, player, friend, aimLine } = camp();
  const { path, bounces } = aimLine('bomb');
  const end = path.at(-1);
  const cell = Math.floor(end.x / 4);
  build(world, [planAt(vec3(cell, 0, 0), 'wall', 0)]);
  const [near, sheltered, far] = [0.5, 5, -5].map((z) => dummy(world, vec3(end.x, 0, z)));
  Object.assign(friend.hero, end);
  tap(world, player, Button.Bomb);
  advance(world, 2);
  expect(bounces.length).toBeGreaterThan(0);
  expect(eventsOf(world, 'blast')).toMatchObject([{ at: end }]);
  expect([near, sheltered, far].map((slot) => woundsOf(world, slot) > 0)).toEqual([true, false, false]);
  expect(world.horde.z[near]).toBeLessThan(-0.3);
  expect([friend.health, [...world.pieces.bySlot.values()][0].hits, countOf(player.hero, 'bomb')]).toEqual([
    HERO.health,
    0,
    0,
  ]);
});

it('caltrops lie where their line ends, slow and hurt for a while, and go', () => {
  const { world, player, aimLine } = camp();
  const end = aimLine('caltrops').path.at(-1);
  const [inside, outside] = [1, 5].map((gap) => dummy(world, vec3(end.x, 0, end.z + gap)));
  tap(world, player, Button.Caltrops);
  advance(world, 3);
  expect(flatDistance([...world.fight.patches.values()][0], end)).toBe(0);
  expect([inside, outside].map((slot) => [woundsOf(world, slot) > 0, isAfflicted(world, slot, 'slow')])).toEqual([
    [true, true],
    [false, false],
  ]);
  advance(world, 15);
  expect([world.fight.patches.size, isAfflicted(world, inside, 'slow')]).toEqual([0, false]);
});

it('a pot shatters where it is struck, and drops what it holds', () => {
  const { world, player, pickUp } = camp();
  pickUp();
  Object.assign(player.input, { aimYaw: 0, aimPitch: -0.08 });
  player.hero.x = 45.1;
  tap(world, player, Button.Attack);
  expect(eventsOf(world, 'shattered')[0].at.z).toBeCloseTo(12 - 0.38);
  expect([...world.pickups.lying.values()]).toMatchObject([{ kind: 'bomb', count: 3, z: 12 }]);
});

it('buying takes the price, and a potion is drunk only when it is there and would help', () => {
  const { world, player } = camp();
  const ask = (type, item) => applyPlayCommand(world, player, { type, item });
  player.ledger.purse.iron = ITEMS.bomb.price.iron + 1;
  expect([ask('buy', 'bomb'), ask('buy', 'bomb'), ask('buy', 'healingPotion')]).toEqual([
    undefined,
    'cannotAfford',
    'notForSale',
  ]);
  expect([countOf(player.hero, 'bomb'), player.ledger.purse.iron, ask('useItem', 'healingPotion')]).toEqual([
    1,
    1,
    'noneLeft',
  ]);
  addItems(player.hero, 'healingPotion', 1);
  expect(ask('useItem', 'healingPotion')).toBe('notNeeded');
  player.health = 10;
  expect([ask('useItem', 'healingPotion'), player.health, countOf(player.hero, 'healingPotion')]).toEqual([
    undefined,
    160,
    0,
  ]);
});

it('leaving and joining again keeps the items, and heals nothing', () => {
  const { world, player } = camp();
  addItems(player.hero, 'caltrops', 4);
  player.hero.energy = 60;
  dealDamage(world, { type: 'player', player }, { damage: 150, from: vec3() });
  removePlayer(world, player.member);
  const { hero, health } = addPuppet(world, HOME, 'guest', player.member.identity);
  expect([countOf(hero, 'caltrops'), hero.energy, health]).toEqual([4, 60, 50]);
});
