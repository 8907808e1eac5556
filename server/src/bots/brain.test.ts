import { beforeAll, expect, test } from 'vitest';
import type { BakedLevel } from '#server/nav/nav.ts';
import { addPiece } from '#server/sim/building/pieces.ts';
import { hurtPiece, hurtPlayer } from '#server/sim/combat/damage.ts';
import { setSiege } from '#server/sim/defense/siege.ts';
import { spawnMonster } from '#server/sim/horde/spawn.ts';
import { teleport } from '#server/sim/party/player.ts';
import { addPuppet, bakeForTests, eventsOf, quietWorld, runningWorld } from '#server/sim/testing.ts';
import type { World } from '#server/sim/world.ts';
import { cellAt, planAt, slotCenter } from '#shared/build/grid.ts';
import { DAY } from '#shared/content/defense.ts';
import { HERO, REVIVAL } from '#shared/content/hero.ts';
import { BUILDING, MATERIALS } from '#shared/content/pieces.ts';
import { createTown } from '#shared/content/town/town.ts';
import { directionTo, flatDistance, pointAlong, vec3 } from '#shared/core/math.ts';
import { TICK_RATE, ticksOf } from '#shared/core/ticks.ts';
import { isAlive } from '#shared/net/monster-columns.ts';
import { Mode } from '#shared/player/body.ts';
import { openField } from '#shared/world/testing.ts';
import { BLUEPRINT } from './blueprint.ts';
import { GLANCE_STEPS } from './brain.ts';
import { playWithBots } from './play-stage.ts';
import { isInYard } from './yard.ts';

const [WALLS] = BLUEPRINT;

let town: BakedLevel;
let field: BakedLevel;
beforeAll(async () => {
  town = await bakeForTests(createTown());
  field = await bakeForTests(openField());
});

/** Returns a call that plays for so long, or until `done`, and says whether `done` came true. */
function withBots(world: World, count: number) {
  const playTick = playWithBots(world, { count });
  return (seconds: number, done = () => false) => {
    for (let tick = 0; tick < ticksOf(seconds) && !done(); tick++) playTick();
    return done();
  };
}

function raiseFort(world: World, builder = 'someone') {
  for (const plan of BLUEPRINT.flat()) addPiece(world, { ...plan, material: 'iron' }, builder, 1);
}

function prowlerAt(world: World, x: number, z: number, healthScale = 1) {
  return spawnMonster(world, {
    kind: 'grunt',
    brain: 'prowler',
    at: vec3(x, 0, z),
    tier: 0,
    healthScale,
    speedScale: 1,
  });
}

test('on the first day they build the fort, break props, upgrade walls and call for the night', () => {
  const world = runningWorld(town);
  expect(withBots(world, 4)(DAY.firstSeconds - 30, () => world.phase === 'night')).toBe(true);
  expect(BLUEPRINT.flat().filter(({ slot }) => !world.site.fort.get(slot))).toEqual([]);
  expect(world.propHealth.filter((health) => health === 0).length).toBeGreaterThan(15);
  expect(eventsOf(world, 'pieceWorked').filter(({ work }) => work === 'upgrade').length).toBeGreaterThan(10);
});

test('at night they throw from the rampart, on the side that is attacked', () => {
  const world = runningWorld(field);
  raiseFort(world);
  const play = withBots(world, 2);
  expect(play(60, () => world.kills >= 10)).toBe(true);
  const { center } = field.level.spawners[world.night.fronts[0]];
  for (const { hero } of world.players) {
    expect(hero.y).toBeGreaterThanOrEqual(BUILDING.storeyHeight);
    expect(flatDistance(hero, center)).toBeLessThan(flatDistance(field.level.nexus, center) - 8);
  }
});

test("they repair people's pieces, and leave them where they are", () => {
  const world = quietWorld(field);
  const theirs = [planAt(vec3(0, 0, 1), 'ramp', 2, 'stone'), planAt(vec3(3, 0, 0), 'wall', 1, 'wood')];
  for (const plan of theirs) addPiece(world, plan, 'a person', 1);
  hurtPiece(world, theirs[1].slot, MATERIALS.wood.health / 2);
  const play = withBots(world, 4);
  addPuppet(world, vec3(40, 0, 40));
  play(40);
  expect(theirs.map(({ slot }) => world.site.fort.get(slot))).toEqual(theirs);
  expect(world.pieces.bySlot.get(theirs[1].slot)?.health).toBe(MATERIALS.wood.health);
  expect(world.phase).toBe('day');
});

test('they close a breach in the middle of a wave', () => {
  const world = runningWorld(field);
  raiseFort(world);
  const play = withBots(world, 1);
  play(60, () => world.kills > 0);
  const [{ hero }] = world.players;
  const [{ slot }] = WALLS.toSorted(
    (a, b) => flatDistance(hero, slotCenter(a.slot)) - flatDistance(hero, slotCenter(b.slot)),
  );
  hurtPiece(world, slot, MATERIALS.iron.health);
  expect(world.site.fort.get(slot)).toBeUndefined();
  expect(play(2, () => world.site.fort.get(slot) !== undefined)).toBe(true);
  expect(world.horde.alive).toBeGreaterThan(0);
});

test('one of them slips through the wall to revive a teammate', () => {
  const world = quietWorld(field);
  raiseFort(world);
  const play = withBots(world, 2);
  for (const { hero } of world.players) teleport(hero, vec3(-6, 0, -6));
  const fallen = addPuppet(world, vec3(24, 0, 3));
  hurtPlayer(world, fallen, HERO.health, vec3(), 0);
  expect(fallen.hero.down).toBe(true);
  expect(play(REVIVAL.waitSeconds - 1, () => !fallen.hero.down)).toBe(true);
  expect(world.players.reduce((sum, { ledger }) => sum + ledger.revives, 0)).toBe(1);
});

test('a bot takes a moment to react to a prowler, then kills it and keeps out of its reach', () => {
  const world = quietWorld(field);
  const play = withBots(world, 1);
  addPuppet(world, vec3(-60, 0, -60));
  const [bot] = world.players;
  Object.assign(bot.ledger.purse, { wood: 0, stone: 0, iron: 0 });
  play(5);
  const slot = prowlerAt(world, bot.hero.x + 6, bot.hero.z + 6, 15);
  expect(play(GLANCE_STEPS / TICK_RATE, () => bot.hero.throwTicks > 0)).toBe(false);
  expect(play(20, () => !isAlive(world.horde.state[slot]))).toBe(true);
  expect(bot.health).toBeGreaterThan(HERO.health * 0.75);
});

test('they come home from rooftops, far corners and boxes', () => {
  const world = quietWorld(town);
  const play = withBots(world, 8);
  world.propHealth.fill(0);
  const roofs = town.level.links.map(({ from, to }) => (from.y > to.y ? from : to)).filter(({ y }) => y > 3);
  const corners = [-92, 92].flatMap((x) => [-92, 92].map((z) => world.nav.standingPoint(vec3(x, 0, z))!));
  const boxed = vec3(2, 0, 62);
  for (const rotation of [0, 1, 2, 3] as const)
    addPiece(world, planAt(cellAt(boxed), 'wall', rotation), 'prankster', 1);
  addPiece(world, planAt(cellAt(boxed), 'roof'), 'prankster', 1);
  const starts = [boxed, ...corners, roofs[0], roofs[roofs.length >> 1], roofs[roofs.length - 1]];
  const away = new Set(world.players);
  for (const { hero, member } of away) teleport(hero, starts[member.seat]);
  play(60, () => {
    for (const player of away) if (isInYard(player.hero)) away.delete(player);
    return away.size === 0;
  });
  expect([...away].map(({ hero }) => hero)).toEqual([]);
});

test('in a siege they keep moving and fighting near the horde, and build nothing', () => {
  const world = runningWorld(town);
  const play = withBots(world, 8);
  setSiege(world, 500);
  play(10);
  const { horde, players } = world;
  const kills = players.map(({ ledger }) => ledger.kills);
  const metres = players.map(() => 0);
  const nearCounts: number[] = [];
  for (let second = 0; second < 15; second++) {
    const before = players.map(({ hero }) => ({ ...hero }));
    play(1);
    players.forEach(({ hero }, seat) => (metres[seat] += flatDistance(hero, before[seat])));
    const isNear = (slot: number) =>
      players.some(({ hero }) => flatDistance(hero, { x: horde.x[slot], z: horde.z[slot] }) < 15);
    nearCounts.push(horde.state.filter((state, slot) => isAlive(state) && isNear(slot)).length);
  }
  expect(Math.min(...metres)).toBeGreaterThan(10);
  expect(players.filter(({ ledger }, seat) => ledger.kills === kills[seat] || ledger.built > 0)).toEqual([]);
  expect(nearCounts.at(-1)).toBeGreaterThanOrEqual(100);
});

test('a bot that is outside the wall climbs it to its post, and does not walk round', () => {
  const world = runningWorld(field);
  raiseFort(world);
  const play = withBots(world, 1);
  const [{ hero }] = world.players;
  play(60, () => world.kills > 0);
  teleport(hero, pointAlong(vec3(hero.x, 0, hero.z), directionTo(vec3(), vec3(hero.x, 0, hero.z)), 4));
  expect(play(5, () => hero.mode === Mode.Parkour)).toBe(true);
  expect(play(2, () => hero.grounded && hero.y >= BUILDING.storeyHeight)).toBe(true);
});
