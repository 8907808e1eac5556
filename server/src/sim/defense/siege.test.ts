import { beforeAll, expect, test } from 'vitest';
import type { BakedLevel } from '#server/nav/nav.ts';
import { addPiece } from '#server/sim/building/pieces.ts';
import { blast } from '#server/sim/combat/blast.ts';
import { living } from '#server/sim/horde/testing.ts';
import { addPuppet, advance, bakeForTests, eventsOf, runningWorld } from '#server/sim/testing.ts';
import { planAt, unpackPlan } from '#shared/build/grid.ts';
import { refuseSite } from '#shared/build/placement.ts';
import { refuseTowerSite } from '#shared/build/tower-placement.ts';
import { NEXUS } from '#shared/content/defense.ts';
import { MONSTER_KINDS } from '#shared/content/monsters.ts';
import { MATERIAL_IDS, PIECE_KINDS } from '#shared/content/pieces.ts';
import { STAGES } from '#shared/content/stages.ts';
import { vec3 } from '#shared/core/math.ts';
import { dayTicks } from './cycle.ts';
import { planSiegeFort, planSiegeTowers } from './siege-fort.ts';
import { setSiege } from './siege.ts';

let town: BakedLevel;
beforeAll(async () => {
  town = await bakeForTests(STAGES.defense.createLevel());
});

test('the fort is 200 pieces of every kind and material, and 24 towers, that players could have built', () => {
  const world = runningWorld(town);
  const plans = planSiegeFort();
  for (const plan of plans) {
    expect(refuseSite(world.site, plan)).toBeUndefined();
    addPiece(world, plan, 'someone');
  }
  expect(world.site.fort.size).toBe(200);
  const slots = new Set(planSiegeTowers().map(({ slot }) => slot));
  expect([...slots].map((slot) => refuseTowerSite(world.site, slot))).toEqual(Array(24).fill(undefined));
  expect(new Set(plans.map(({ kind }) => kind))).toEqual(new Set(PIECE_KINDS));
  expect(new Set(plans.map(({ material }) => material))).toEqual(new Set(MATERIAL_IDS));
});

test('pieces of every kind break and return, two a second or more, and the party is kept going', () => {
  const world = runningWorld(town);
  const player = addPuppet(world);
  setSiege(world, 300);
  advance(world, 40);
  const gone = eventsOf(world, 'piecesGone').flatMap(({ plans }) => plans);
  expect(gone.length).toBeGreaterThanOrEqual(80);
  expect(gone.length).toBeLessThan(120);
  expect(new Set(gone.map((packed) => unpackPlan(packed)?.kind))).toEqual(new Set(PIECE_KINDS));
  expect(world.site.fort.size).toBeGreaterThan(195);
  advance(world, 0.5, () => world.horde.alive === 300);
  expect(world).toMatchObject({ phase: 'night', horde: { alive: 300 } });
  expect(player.hero.down).toBe(false);
});

test('one monster in ten is a bat, every kind comes, and all 24 towers are kept up and firing', () => {
  const world = runningWorld(town);
  setSiege(world, 1000);
  const busy = new Set();
  advance(world, 4);
  const kinds = living(world).map((slot) => MONSTER_KINDS[world.horde.kind[slot]]);
  advance(world, 12, () => world.towers.bySlot.forEach(({ slot, target }) => target >= 0 && busy.add(slot)));
  expect(new Set(kinds)).toEqual(new Set(MONSTER_KINDS));
  expect(Math.abs(kinds.filter((kind) => kind === 'bat').length / kinds.length - 0.1)).toBeLessThan(0.025);
  expect(busy.size).toBe(24);
  expect(world.towers.bySlot.size).toBeGreaterThan(20);
});

test('the horde is kept at its size through losses and changes of size', () => {
  const world = runningWorld(town);
  const player = addPuppet(world);
  setSiege(world, 200);
  advance(world, 3);
  blast(world, player, vec3(), 50, 10_000);
  expect(world.horde.alive).toBeLessThan(200);
  advance(world, 3);
  expect(world).toMatchObject({ phase: 'night', horde: { alive: 200 } });
  setSiege(world, 50);
  expect(world.horde.alive).toBe(50);
});

test("ending it leaves a fresh day, and only the players' own pieces", () => {
  const world = runningWorld(town);
  addPiece(world, planAt(vec3(1, 0, 1), 'floor'), 'someone', 1);
  setSiege(world, 100);
  advance(world, 5);
  setSiege(world, 0);
  expect(world).toMatchObject({ phase: 'day', siege: undefined, ticksLeft: dayTicks(1), nexusHealth: NEXUS.health });
  expect(world.horde.alive).toBe(0);
  expect(world.site.fort.size).toBe(1);
  expect(world.towers.bySlot.size).toBe(0);
});
