import { beforeAll, describe, expect, test } from 'vitest';
import { removePieces } from '#server/sim/building/pieces.ts';
import { dealDamage } from '#server/sim/combat/damage.ts';
import { build } from '#server/sim/horde/testing.ts';
import { addPuppet, advance, bakeForTests, quietWorld } from '#server/sim/testing.ts';
import { planAt } from '#shared/build/grid.ts';
import { refuseSite } from '#shared/build/placement.ts';
import { towerFullHealth, towerWorth } from '#shared/build/tower-figures.ts';
import { groundTowerSlot, refuseTowerSite, towerSlotAt } from '#shared/build/tower-placement.ts';
import { HERO } from '#shared/content/hero.ts';
import { SOLAR, TOWER_BODY, TOWER_KINDS, TOWER_RULES, TOWER_TIERS, TOWERS } from '#shared/content/towers.ts';
import { flatDistance, vec3 } from '#shared/core/math.ts';
import { setMove } from '#shared/net/input.ts';
import { createTerrain } from '#shared/world/terrain.ts';
import { openField } from '#shared/world/testing.ts';
import { applyTowerCommand } from './commands.ts';
import { damageTo, dummy, POST, workingTower } from './testing.ts';
import { addTower } from './towers.ts';

const BESIDE = vec3(POST.x - 3, 0, POST.z);

let field;
beforeAll(async () => {
  field = await bakeForTests(openField());
});

/** A player beside the post, and a way to act as them that waits out the pause between jobs. */
function yard(solar = SOLAR.max / 2, baked = field) {
  const world = quietWorld(baked);
  const player = addPuppet(world, BESIDE);
  player.ledger.solar = solar;
  const slot = groundTowerSlot(world.site, POST.x, POST.z);
  const act = (command, by = player) =>
    applyTowerCommand(world, Object.assign(by, { nextWorkTick: 0 }), { slot, ...command });
  const work = (job, by) => act({ type: 'workTower', work: job }, by);
  const buy = (kind = 'cannon', more = {}) => act({ type: 'buildTower', kind, ...more });
  return { world, player, slot, act, work, buy };
}

const strike = (world, slot, damage) => dealDamage(world, { type: 'piece', slot }, { damage, from: vec3() });

test.each(TOWER_KINDS)('a %s is bought, works better at every tier, is sold, and leaves nothing behind', (kind) => {
  const { world, player, slot, work, buy } = yard();
  const { ledger } = player;
  player.safeUntilTick = Infinity;
  const target = dummy(world, 10, 10, { healthScale: 10_000 });
  const output = () => (TOWERS[kind].weapon ? damageTo(world, target) : ledger.solar);
  let before = 0;
  for (const tier of TOWER_TIERS.keys()) {
    const purse = ledger.solar;
    expect(tier === 0 ? buy(kind) : work('upgrade')).toBeUndefined();
    expect(purse - ledger.solar).toBeCloseTo(TOWERS[kind].costs[tier]);
    expect(world.towers.bySlot.get(slot)).toMatchObject({ kind, tier, health: towerFullHealth({ kind, tier }) });
    const start = output();
    advance(world, 10);
    expect(output() - start).toBeGreaterThan(before);
    before = output() - start;
  }
  expect(work('upgrade')).toBe('topTier');
  const tower = world.towers.bySlot.get(slot);
  expect(JSON.parse(JSON.stringify(tower))).toEqual(tower);
  const purse = ledger.solar;
  expect(work('sell')).toBeUndefined();
  expect(ledger.solar - purse).toBeCloseTo(Math.round(towerWorth(tower) * TOWER_RULES.refund));
  advance(world, 2);
  for (const left of ['bySlot', 'ruins', 'rockets', 'blindSpots']) expect(world.towers[left].size).toBe(0);
  expect(refuseTowerSite(world.site, slot)).toBeUndefined();
});

describe('placing is refused, at no cost,', () => {
  const cell = (x, y, z) => ({ slot: towerSlotAt(vec3(x, y, z)) });

  test.each([
    ['needSolar', ({ player }) => void (player.ledger.solar = TOWERS.cannon.costs[0] - 0.5)],
    ['tooFar', () => cell(50, 0, 30)],
    ['noFooting', () => cell(30, 3, 30)],
    ['malformed', () => ({ slot: planAt(vec3(7, 0, 7), 'wall').slot })],
    ['taken', ({ world }) => void workingTower(world, 'laser')],
    ['taken', ({ world }) => build(world, [planAt(vec3(7, 0, 7), 'ramp')])],
    ['blocked', ({ world }) => build(world, [planAt(vec3(7, -1, 7), 'roof')])],
    ['outOfBounds', ({ player }) => Object.assign(player.hero, vec3(70, 0, 2)) && cell(74, 0, 2)],
    ['down', ({ player }) => void (player.hero.down = true)],
    ['wrongPhase', ({ world }) => void (world.phase = 'lobby')],
    ['abilityOff', ({ world }) => void Object.assign(world, { stage: { ...world.stage, abilities: ['build'] } })],
  ])('as %s', (reason, prepare) => {
    const scene = yard();
    const more = prepare(scene);
    const before = [scene.player.ledger.solar, scene.world.towers.bySlot.size];
    expect(scene.buy('cannon', more)).toBe(reason);
    expect([scene.player.ledger.solar, scene.world.towers.bySlot.size]).toEqual(before);
  });

  test('past the limit for a kind, and for all kinds', () => {
    const { world, buy } = yard();
    const fill = (kind, count) => {
      for (let index = world.towers.bySlot.size; index < count; index++) {
        workingTower(world, kind, 0, { x: -60 + (index % 10) * 4, z: -60 + Math.floor(index / 10) * 4 });
      }
    };
    fill('solar', TOWERS.solar.limit);
    expect(buy('solar')).toBe('tooManyOfKind');
    fill('laser', TOWER_RULES.limit);
    expect(buy('cannon')).toBe('tooManyTowers');
  });

  test('on a road and on a steep bank', async () => {
    const points = Array.from({ length: 121 }, (_, along) => vec3(along - 60, 0, 33));
    const terrain = createTerrain(76, 2, (x) => Math.max(0, -40 - x));
    const { world, buy } = yard(
      undefined,
      await bakeForTests(openField({ road: { points, halfWidth: 2.5 }, terrain })),
    );
    expect(buy()).toBe('onRoad');
    expect(buy('cannon', cell(30, 0, 26))).toBeUndefined();
    expect(refuseTowerSite(world.site, groundTowerSlot(world.site, -46, 2))).toBe('tooSteep');
  });
});

test('walls and a ceiling go round a tower, and nothing goes through it or rests on it', () => {
  const { world, buy } = yard();
  buy();
  advance(world, 1);
  const here = vec3(7, 0, 7);
  expect(refuseSite(world.site, planAt(here, 'ramp'))).toBe('taken');
  expect(refuseSite(world.site, planAt({ ...here, y: -1 }, 'roof'))).toBe('blocked');
  expect(refuseSite(world.site, planAt(here, 'roof'))).toBe('unsupported');
  expect(refuseSite(world.site, planAt(here, 'wall'))).toBeUndefined();
  build(world, [planAt(here, 'wall')]);
  expect(refuseSite(world.site, planAt(here, 'roof'))).toBeUndefined();
});

test('a tower stops a hero, and one that is built on a hero puts them out beside it', () => {
  const { world, player, buy } = yard();
  const under = addPuppet(world, vec3(POST.x, 0, POST.z));
  buy();
  setMove(player.input, 1, 0);
  advance(world, 2);
  expect(player.hero.x).toBeLessThan(POST.x - TOWER_BODY.radius);
  expect(flatDistance(under.hero, POST)).toBeGreaterThan(TOWER_BODY.radius * 0.9 + HERO.radius);
  expect(under.hero.y).toBe(0);
});

test.each(['floor', 'wall'])(
  'a tower on a floor falls when the %s under it goes, and one on the ground stays',
  (kind) => {
    const { world } = yard();
    const plans = { wall: planAt(vec3(7, 0, 7), 'wall'), floor: planAt(vec3(7, 1, 7), 'floor') };
    build(world, Object.values(plans));
    const below = workingTower(world, 'laser');
    const above = addTower(world, { slot: towerSlotAt(vec3(POST.x, 3.1, POST.z)), kind: 'cannon' }, '');
    expect(above.y).toBeCloseTo(3.1);
    removePieces(world, [plans[kind].slot], 'broken');
    advance(world, 0.1);
    expect([...world.towers.bySlot.values()]).toEqual([below]);
    expect(world.towers.ruins.get(above.slot).fate).toBe('collapsed');
  },
);

test('blows break a tower; a repair costs by the damage, and an upgrade is no repair', () => {
  const { world, player, slot, work, buy } = yard();
  buy();
  const tower = world.towers.bySlot.get(slot);
  expect(work('repair')).toBe('undamaged');
  strike(world, slot, 350);
  work('upgrade');
  expect(tower.health).toBe(towerFullHealth(tower) - 350);
  const purse = player.ledger.solar;
  expect(work('repair')).toBeUndefined();
  const price = (towerWorth(tower) * TOWER_RULES.repairShare * 350) / towerFullHealth(tower);
  expect([tower.health, purse - player.ledger.solar]).toEqual([towerFullHealth(tower), Math.ceil(price)]);
  strike(world, slot, tower.health);
  expect(world.towers.ruins.get(slot).fate).toBe('broken');
  expect(work('repair')).toBe('noTower');
});

test('anyone upgrades and retargets, only the builder or the leader sells, and the builder gets the refund', () => {
  const { world, player, slot, act, work, buy } = yard(TOWERS.cannon.costs[0]);
  const [guest, standIn, leader] = ['guest', 'standIn', 'leader'].map((role) => addPuppet(world, BESIDE, role));
  const far = addPuppet(world, vec3(-30, 0, 0), 'leader');
  buy();
  expect([work('upgrade'), work('upgrade', guest)]).toEqual(['needSolar', undefined]);
  expect(applyTowerCommand(world, guest, { type: 'workTower', slot, work: 'upgrade' })).toBe('tooSoon');
  expect(act({ type: 'aimTower', mode: 'furthest' }, guest)).toBeUndefined();
  expect(act({ type: 'aimTower', mode: 'closest' }, far)).toBe('tooFar');
  expect(world.towers.bySlot.get(slot)).toMatchObject({ tier: 1, mode: 'furthest' });
  const refusals = [guest, standIn, far, leader].map((seller) => work('sell', seller));
  expect(refusals).toEqual(['notYourTower', 'notYourTower', 'tooFar', undefined]);
  expect(leader.ledger.solar).toBe(SOLAR.start);
  expect(player.ledger.solar).toBe(Math.round(towerWorth({ kind: 'cannon', tier: 1 }) * TOWER_RULES.refund));
});

describe('Solar', () => {
  test('ticks in for each player, and a panel adds an even share and never attacks', () => {
    const { world, player, act, buy } = yard(TOWERS.solar.costs[0]);
    const friend = addPuppet(world, BESIDE);
    advance(world, 10);
    expect(friend.ledger.solar).toBeCloseTo(SOLAR.start + 10 * SOLAR.perSecond);
    buy('solar');
    const target = dummy(world, 20, 0);
    advance(world, 10);
    const earned = 20 * SOLAR.perSecond + (10 * TOWERS.solar.yields[0]) / 2;
    expect(player.ledger.solar).toBeCloseTo(earned);
    expect(friend.ledger.solar).toBeCloseTo(SOLAR.start + earned);
    expect(damageTo(world, target)).toBe(0);
    expect(act({ type: 'aimTower', mode: 'closest' })).toBe('unarmed');
  });

  test('is given to a teammate close by, and none is made or lost', () => {
    const { world, player, act } = yard(80);
    const [near, far] = [addPuppet(world, BESIDE), addPuppet(world, vec3(-30, 0, 0))];
    const give = ({ member }, amount) => act({ type: 'giveSolar', seat: member.seat, amount });
    const refusals = [give(near, 81), give(near, -5), give(far, 5), give(player, 5), give(near, 50)];
    expect(refusals).toEqual(['needSolar', 'malformed', 'tooFar', 'noPlayer', undefined]);
    expect([player.ledger.solar, near.ledger.solar]).toEqual([30, SOLAR.start + 50]);
    near.ledger.solar = SOLAR.max;
    expect(give(near, 1)).toBe('purseFull');
  });
});
