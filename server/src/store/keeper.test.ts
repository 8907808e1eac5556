import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '#server/room/limits.ts';
import { addPiece, removePieces } from '#server/sim/building/pieces.ts';
import { hurtProp } from '#server/sim/defense/props.ts';
import { spawn } from '#server/sim/horde/testing.ts';
import { dropItem } from '#server/sim/items/pickups.ts';
import { playerAt, teleport } from '#server/sim/party/player.ts';
import { GRACE_SECONDS } from '#server/sim/saving/restore.ts';
import { advance, bakeForTests } from '#server/sim/testing.ts';
import { addTower } from '#server/sim/towers/towers.ts';
import { planAt } from '#shared/build/grid.ts';
import { towerSlotAt } from '#shared/build/tower-placement.ts';
import { addItems } from '#shared/combat/pouch.ts';
import { STARTING_PURSE } from '#shared/content/defense.ts';
import { HERO } from '#shared/content/hero.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import { vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { openField } from '#shared/world/testing.ts';
import { Leaderboards } from './leaderboards.ts';
import { KEPT, SaveStore } from './save-store.ts';
import { memoryDatabase, openBareRoom } from './testing.ts';

const props = [30, 34, 38].map((x) => ({ kind: 'logs', at: vec3(x, 0, 30), yaw: 0 }));
const levels = { defense: await bakeForTests(openField({ props })) };
const WALL = planAt(vec3(3, 0, 3), 'wall', 0, 'stone');
const BAR = ['dash', null, 'fear', null, 'cursedClaw'];

/** Ada leads, and Bo is her guest, on the first morning of an endless game. */
async function begin(length = 'endless') {
  const db = await memoryDatabase();
  const room = await openBareRoom(db, levels);
  const [ada, bo] = ['Ada', 'Bo'].map(room.join);
  room.party.command(ada, { type: 'configure', settings: { length } });
  room.party.command(ada, { type: 'start' });
  await room.step();
  return { db, room, ada, bo, world: room.party.world, store: new SaveStore(db) };
}

async function skipTo(room, ...phases) {
  for (const phase of phases) {
    while (room.party.world.phase !== phase) {
      room.party.world.ticksLeft = 0;
      await room.step();
    }
  }
}

async function reopen(db, ...names) {
  const room = await openBareRoom(db, levels);
  const members = names.map(room.join);
  return { ...room, members, world: room.party.world };
}

const playerOf = ({ party }, { seat }) => playerAt(party.world, seat);
const refusals = ({ party }) => party.world.notices.flatMap(({ event }) => event.reason ?? []);
const moments = async (store) => (await store.list('TEST')).map(({ moment, day }) => `${moment} ${day}`);

/** All that a save is meant to keep, read from the world by other means than a save's. */
function picture(world) {
  const { day, nexusHealth, kills, chronicle, night, raining, propHealth, grantsLeft } = world;
  return structuredClone({
    standing: { day, nexusHealth, kills, chronicle, night, raining, propHealth, grantsLeft },
    pieces: [...world.pieces.bySlot.values()].map(({ hits: _hits, ...piece }) => piece),
    towers: [...world.towers.bySlot.values()].map((tower) =>
      ['slot', 'kind', 'tier', 'mode', 'health', 'builder', 'kills', 'y'].map((field) => tower[field]),
    ),
    pickups: [...world.pickups.lying.values()],
    players: world.players
      .map(({ member, ledger, hero, health }) => [member.name, ledger, hero.items, hero.energy, health])
      .toSorted(([a], [b]) => a.localeCompare(b)),
  });
}

describe('a saved game', () => {
  test('has at dawn the same fort, towers, purses, items, props, Nexus, bots and chart, and plays on', async () => {
    const { db, room, ada, bo, world } = await begin();
    room.party.command(ada, { type: 'addBot' });
    room.party.command(ada, { type: 'password', password: 'moon' });
    addPiece(world, WALL, bo.identity, 1).health = 123.5;
    addPiece(world, planAt(vec3(3, 1, 3), 'floor', 0, 'iron'), ada.identity);
    const tower = addTower(world, { slot: towerSlotAt(vec3(14, 3, 14)), kind: 'laser' }, bo.identity, 3);
    Object.assign(tower, { mode: 'strongest', health: 77, kills: 9 });
    Object.assign(playerOf(room, bo).ledger, { solar: 41.25, kills: 7, damage: 350.5, built: 2, revives: 1 });
    addItems(playerOf(room, bo).hero, 'bomb', 5);
    playerOf(room, bo).hero.energy = 600;
    dropItem(world, 'healingPotion', vec3(5, 0, 20), 2);
    world.nexusHealth = 150;
    await skipTo(room, 'night');
    hurtProp(world, 1, 9999);
    teleport(playerOf(room, ada).hero, props[1].at);
    await skipTo(room, 'day');
    expect([world.day, world.propHealth[1], tower.onFloor]).toEqual([2, 0, true]);

    const later = await reopen(db, 'Bo', 'Ada');
    expect(picture(later.world)).toEqual(picture(world));
    expect(later.members.map(({ role }) => role)).toEqual(['guest', 'leader']);
    expect([await later.party.password.matches(''), await later.party.password.matches('moon')]).toEqual([false, true]);
    expect([later.party.paused, later.shelf().isFresh]).toEqual([true, true]);
    later.party.command(later.members[1], { type: 'pause', paused: false });
    await skipTo(later, 'night', 'day');
    expect(later.shelf()).toMatchObject({ isFresh: false, dawns: [{ day: 3 }, { day: 2 }, { day: 1 }] });
  });

  test('that is stopped by day resumes there, and one stopped mid-night at that dusk, with its fort', async () => {
    const { db, room, world, store } = await begin();
    await room.step(100);
    addPiece(world, WALL, 'x', 1);
    await room.keeper.stop();
    expect(await moments(store)).toEqual(['stop 1', 'dawn 1']);
    expect((await store.open('TEST', (await store.namesOf('TEST'))[0])).run.ticksLeft).toBe(world.ticksLeft);
    await skipTo(room, 'night');
    removePieces(world, [WALL.slot], 'broken');
    world.nexusHealth = 3;
    await room.step(30);
    await room.keeper.close();

    const later = await reopen(db, 'Ada');
    expect(later.world).toMatchObject({ phase: 'day', day: 1, nexusHealth: 200, ticksLeft: ticksOf(GRACE_SECONDS) });
    expect(later.world.site.fort.plans()).toEqual([WALL]);
    expect(later.world.night.fronts).toEqual(world.night.fronts);
  });

  test('lets monsters reach a player on the third storey from its first tick', async () => {
    const { db, room, world } = await begin();
    const stairs = [0, 1, 2].map((storey) => planAt(vec3(storey + 2, storey, 2), 'ramp', 1, 'iron'));
    for (const plan of [...stairs, planAt(vec3(5, 3, 2), 'floor', 0, 'iron')]) addPiece(world, plan, 'x', 1);
    await room.step();
    await room.keeper.close();
    const later = await reopen(db, 'Ada');
    const [player] = later.world.players;
    teleport(player.hero, vec3(23.5, 9.2, 11.5));
    const slot = spawn(later.world, vec3(-10, 0, 10), { brain: 'prowler' });
    expect(advance(later.world, 20, () => player.health < HERO.health)).toBeLessThan(20);
    expect(later.world.horde.y[slot]).toBeCloseTo(9.1);
  });

  test('with the largest fort is brought back a few pieces on each turn of the event loop', async () => {
    const { db, room, world } = await begin();
    for (let index = 0; index < BUILDING.maxPieces; index++) {
      const cell = vec3((index % 16) + 1, Math.floor(index / 256), (Math.floor(index / 16) % 16) + 1);
      addPiece(world, planAt(cell, 'wall', 2), 'x', 1);
    }
    await room.step();
    await room.keeper.close();
    // Read first, or the turns spent waiting for the database would count.
    const [empty, save] = [await memoryDatabase(), await newest(db)];
    let turns = 0;
    let counter = setImmediate(function count() {
      turns++;
      counter = setImmediate(count);
    });
    const later = await openBareRoom(empty, levels, save);
    clearImmediate(counter);
    expect(later.party.world.pieces.bySlot.size).toBe(BUILDING.maxPieces);
    expect(turns).toBeGreaterThan(BUILDING.maxPieces / 10);
  });

  test('keeps its last dawns and its newest saves, and a room that never began keeps nothing', async () => {
    const idle = await memoryDatabase();
    const lobby = await reopen(idle, 'Ada');
    await lobby.step(200);
    await lobby.keeper.close();
    expect(await new SaveStore(idle).list()).toEqual([]);

    const { room, store } = await begin();
    for (let day = 1; day <= KEPT.dawns + 1; day++) await skipTo(room, 'night', 'day');
    expect(await moments(store)).toEqual(['dawn 7', 'dusk 6', 'dawn 6', 'dawn 5', 'dawn 4', 'dawn 3']);
  });

  test.each([
    ['goes on with', false],
    ['starts anew after', true],
  ])('keeps the leader’s dawns however long a stand-in %s their run', async (_what, startsAnew) => {
    const { db, room, ada, bo, world } = await begin();
    addPiece(world, WALL, ada.identity, 1);
    await skipTo(room, 'night', 'day');
    room.party.leave(ada);
    removePieces(world, [WALL.slot], 'broken');
    if (startsAnew) {
      world.phase = 'lost';
      await room.step();
      room.party.command(bo, { type: 'start' });
    }
    while (room.party.world.day < 9) await skipTo(room, 'night', 'day');
    await room.keeper.close();

    const later = await reopen(db, 'Ada');
    const { dawns } = later.shelf();
    expect(dawns.map(({ day }) => day)).toEqual([9, 8, 7, 6, 5, 2, 1]);
    await later.steward.command(later.members[0], { type: 'goBack', name: dawns[5].name });
    expect(later.party.world.site.fort.plans()).toEqual([WALL]);
  });

  test('that is won or given up is no longer offered, and a lost one is', async () => {
    const { db, room, ada, store } = await begin('short');
    const offered = async () => (await store.listFor('Bo', 9)).map(({ moment, day }) => `${moment} ${day}`);
    await skipTo(room, 'night', 'day', 'night');
    room.party.world.phase = 'lost';
    await room.step();
    await room.keeper.stop();
    expect(await offered()).toEqual(['dusk 2']);
    expect(await new Leaderboards(db).read('defense')).toMatchObject([{ isWon: false, reached: 1, retries: 0 }]);

    await room.steward.command(ada, { type: 'goBack', name: room.shelf().dawns[0].name });
    room.party.paused = false;
    await skipTo(room, 'won');
    await room.keeper.stop();
    expect(await offered()).toEqual([]);
    const won = { isWon: true, reached: 3, retries: 1, names: ['Ada', 'Bo'], nexusHealth: 200 };
    expect(await new Leaderboards(db).read('defense')).toMatchObject([won]);

    room.party.command(ada, { type: 'start' });
    await room.step();
    expect(await offered()).toEqual(['dawn 1']);
    room.party.command(ada, { type: 'lobby' });
    await room.step();
    expect(await offered()).toEqual([]);
  });
});

async function newest(db) {
  const store = new SaveStore(db);
  return store.open('TEST', (await store.namesOf('TEST'))[0]);
}

describe('heroes', () => {
  test('the leader hands one to a player whose browser is new, and it stays theirs in an older save', async () => {
    const { db, room, bo, world } = await begin();
    addPiece(world, WALL, bo.identity, 1);
    addTower(world, { slot: towerSlotAt(vec3(22, 0, 22)), kind: 'cannon' }, bo.identity);
    playerOf(room, bo).ledger.kills = 50;
    addItems(playerOf(room, bo).hero, 'bomb', 3);
    await room.steward.command(bo, { type: 'skillBar', bar: BAR });
    await skipTo(room, 'night', 'day');

    const later = await reopen(db, 'Cy', 'Newbo');
    const [standIn, newBo] = later.members;
    const [hero] = later.shelf().heroes;
    const handOut = { type: 'handOut', hero: hero.key, seat: newBo.seat };
    expect(hero).toMatchObject({ name: 'Bo', kills: 50 });
    await later.steward.command(standIn, handOut);
    expect(refusals(later)).toEqual(['notLeader']);
    const ada = later.join('Ada');
    await later.steward.command(ada, handOut);
    expect(later.world.notices).toContainEqual({ to: newBo.seat, event: { type: 'skillBar', bar: BAR } });
    expect(later.shelf().heroes).toMatchObject([{ name: 'Newbo', kills: 0, purse: STARTING_PURSE }]);
    const expectBosHero = ({ party: { world: now } }, member) => {
      const { ledger, hero: body } = playerAt(now, member.seat);
      expect([ledger, body.items]).toEqual([playerOf(room, bo).ledger, playerOf(room, bo).hero.items]);
      const built = [...now.pieces.bySlot.values(), ...now.towers.bySlot.values()];
      expect(built.map(({ builder }) => builder)).toEqual([member.identity, member.identity]);
    };
    expectBosHero(later, newBo);
    await later.steward.command(ada, { type: 'goBack', name: later.shelf().dawns[0].name });
    expect(later.party.world).not.toBe(later.world);
    expectBosHero(later, newBo);
    await later.keeper.close();
    const last = await reopen(db, 'Newbo');
    expectBosHero(last, last.members[0]);
  });

  test('a member who is away keeps their way in, purse and skill bar through a stream of visitors', async () => {
    const { db, room, bo, store } = await begin();
    playerOf(room, bo).ledger.purse.iron = 777;
    await room.steward.command(bo, { type: 'skillBar', bar: BAR });
    room.keeper.door.countSecond();
    room.party.leave(bo);
    room.keeper.door.leave('Bo');
    await room.step();
    await room.keeper.close();

    const visited = await reopen(db, 'Ada');
    for (let count = 0; count < LIMITS.roomMembers + 10; count++) {
      const visitor = visited.join(`Visitor${count}`);
      await visited.steward.command(visitor, { type: 'skillBar', bar: BAR.toReversed() });
      visited.party.leave(visitor);
      visited.keeper.door.leave(visitor.id);
    }
    visited.party.paused = false;
    await visited.step();
    await visited.keeper.close();
    expect([await store.isMember('TEST', 'Bo'), await store.isMember('TEST', 'Visitor0')]).toEqual([true, false]);
    const later = await reopen(db, 'Bo');
    expect(playerOf(later, later.members[0]).ledger.purse.iron).toBe(777);
    expect(later.keeper.hands.skillBarOf(bo.identity)).toEqual(BAR);
  });

  test('a save holds no more than today’s figures allow', async () => {
    const { db, room, world } = await begin();
    addPiece(world, WALL, 'x', 1).health = 1e6;
    Object.assign(world.players[0], { health: 1e6 }).ledger.purse.wood = 1e6;
    world.nexusHealth = 1e6;
    await skipTo(room, 'night');
    const { world: later } = await reopen(db, 'Ada');
    const [{ health, ledger }] = later.players;
    const figures = [later.pieces.bySlot.get(WALL.slot).health, health, ledger.purse.wood, later.nexusHealth];
    expect(figures).toEqual([700, HERO.health, 9999, 200]);
  });
});

describe('trouble', () => {
  test('when a write fails play goes on, the leader and the log are told, and it is made later', async () => {
    const { db, room, store } = await begin();
    await sql`pragma query_only = on`.execute(db);
    await skipTo(room, 'night', 'day', 'night');
    expect(room.shelf().trouble).toMatch(/could not be saved/);
    expect(room.logged.map((line) => JSON.parse(line))).toMatchObject([
      { msg: 'save failed', reason: expect.stringContaining('readonly') },
    ]);
    await sql`pragma query_only = off`.execute(db);
    await room.step();
    expect(room.shelf().trouble).toBe('');
    expect(await moments(store)).toEqual(['dusk 2', 'dawn 2', 'dawn 1']);
  });

  test('a room whose game has been opened somewhere else cannot write over it', async () => {
    const { db, room, store } = await begin();
    await reopen(db, 'Ada');
    await skipTo(room, 'night', 'day');
    expect(room.shelf().trouble).toMatch(/opened somewhere else/);
    expect((await moments(store)).join()).not.toMatch(/dusk|2/);
  });

  test('a damaged dawn is refused by name, and the run is left as it was', async () => {
    const { db, room, ada, world } = await begin();
    const [{ name }] = room.shelf().dawns;
    await db
      .updateTable('saves')
      .set({ body: Buffer.from('rot') })
      .execute();
    await room.steward.command(ada, { type: 'goBack', name });
    expect(room.shelf().trouble).toContain(`Save ${name} is damaged`);
    expect([room.party.world === world, room.party.paused]).toEqual([true, false]);
  });
});
