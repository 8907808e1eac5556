import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { drive, until } from '#server/http/testing.ts';
import { openDatabase } from '#server/store/database.ts';
import { SaveStore } from '#server/store/save-store.ts';
import { expectQueriesToWork } from '#server/store/store-checks.ts';
import { FIXTURE_FILE, fixtureSaves } from '#server/store/testing.ts';
import { cellAt, packPlan, planAt } from '#shared/build/grid.ts';
import { refusePlacement } from '#shared/build/placement.ts';
import { groundTowerSlot, refuseTower } from '#shared/build/tower-placement.ts';
import { enter, startGame } from './game.ts';
import { startPostgres } from './postgres.ts';
import { CHECKOUT, startProgram, temporaryFolder } from './programs.ts';

const SAVES = 100;
const KILLS = process.env.LONG_TESTS ? SAVES : 2;
const SAVER = [process.execPath, '--import', 'tsx', join(import.meta.dirname, 'endless-saver.ts'), FIXTURE_FILE];
const AROUND = [-4, 0, 4].flatMap((x) => [-4, 4].map((z) => ({ x, z })));

const shelfOf = (session) => JSON.parse(session.state.shelf);

async function storage(kind) {
  const postgres = kind === 'PostgreSQL' ? await startPostgres() : undefined;
  const place = { dataDir: temporaryFolder(), databaseUrl: postgres?.url };
  const open = async () => {
    const db = await openDatabase(place);
    onTestFinished(() => db.destroy());
    return db;
  };
  return {
    ...place,
    postgres,
    open,
    serve: () => startGame(postgres ? ['--database-url', postgres.url] : [], place.dataDir),
  };
}

/** Buys a wall and a tower beside the hero, as a player does. */
async function fortify(session) {
  const { site, me, state } = session;
  const places = AROUND.map(({ x, z }) => ({ x: me.hero.x + x, y: me.hero.y + 0.5, z: me.hero.z + z }));
  const towers = places.map(({ x, z }) => ({ slot: groundTowerSlot(site, x, z), kind: 'cannon' }));
  session.send({
    type: 'buildTower',
    ...towers.find((plan) => !refuseTower(site, plan, { feet: me.hero, solar: me.solar }, [])),
  });
  const walls = places.map((at) => planAt(cellAt(at), 'wall'));
  const wall = walls.find((plan) => !refusePlacement(site, plan, me.hero, session.purse()));
  const stop = drive(
    session,
    (input) => (input.place = state.pieces.size + session.pending.length > 0 ? 0 : packPlan(wall)),
  );
  await until(() => state.towers.size === 1 && state.pieces.get(String(wall.slot))?.raisedPercent === 100);
  stop();
}

async function skipTo(session, phase) {
  while (session.state.phase !== phase) {
    const { wave } = session.state;
    session.send({ type: 'skip' });
    await until(() => session.state.wave !== wave);
  }
}

function belongings({ me, state }) {
  const { wood, stone, iron, hero, built } = me;
  return {
    own: { wood, stone, iron, built, items: hero.items, role: me.role },
    pieces: [...state.pieces.values()].map(({ plan, health, builder }) => [plan, health, builder === me.seat]),
    towers: [...state.towers.values()].map(({ slot, kind, tier, builder }) => [slot, kind, tier, builder === me.seat]),
  };
}

describe.each(['SQLite', 'PostgreSQL'])('on %s', (kind) => {
  test('a game saved at dawn is the same after a crash, and plays on', async () => {
    const { serve } = await storage(kind);
    const first = await serve();
    const ada = await enter(first.url, 'Ada');
    const code = ada.room.roomId;
    const bo = await enter(first.url, 'Bo', code);
    ada.send({ type: 'start' });
    await until(() => ada.state.phase === 'day' && bo.state.phase === 'day');
    bo.send({ type: 'grant' });
    await fortify(ada);
    await skipTo(ada, 'night');
    await skipTo(ada, 'day');
    await until(() => shelfOf(bo).dawns.length === 2);
    const before = [ada, bo].map(belongings);
    const { solar } = ada.me;
    for (const { room } of [ada, bo]) room.reconnection.enabled = false;
    await first.stop('SIGKILL');

    const second = await serve();
    const back = await Promise.all(['Ada', 'Bo'].map((name) => enter(second.url, name, code)));
    expect(back.map(belongings)).toEqual(before);
    // It has gone on ticking in since the dawn.
    expect(solar - back[0].me.solar).toSatisfy((since) => since >= 0 && since < 30);
    expect(back[0].state.toJSON()).toMatchObject({ day: 2, phase: 'day', paused: true });
    back[0].send({ type: 'pause', paused: false });
    await skipTo(back[0], 'night');
    await until(() => back[1].state.monstersAlive > 0);
  });

  test('a process that is killed as it saves spoils no save, and a damaged one gives way and is kept', async () => {
    const { dataDir, databaseUrl, open, serve } = await storage(kind);
    const [{ code }] = fixtureSaves();
    const db = await open();
    const store = new SaveStore(db);
    let day = 0;
    for (let kill = 0; kill < KILLS; kill++) {
      const command = [...SAVER, String(day + 1), dataDir, ...(databaseUrl ? [databaseUrl] : [])];
      const saver = await startProgram(command, new RegExp(`saved ${day + SAVES / KILLS}\\.`), { cwd: CHECKOUT });
      await sleep(kill % 7);
      await saver.stop('SIGKILL');
      const promised = Number(/(\d+)\.\n$/.exec(saver.output())[1]);
      const saves = await Promise.all((await store.namesOf(code)).map((name) => store.open(code, name)));
      day = saves[0].run.day;
      expect([promised, promised + 1]).toContain(day);
      expect(saves.map(({ run }) => run.day)).toEqual(saves.map((_, age) => day - age));
    }

    const { name, body } = await db
      .selectFrom('saves')
      .select(['name', 'body'])
      .orderBy('serial', 'desc')
      .executeTakeFirst();
    const damaged = Buffer.from(body).fill(0, 500, 600);
    await db.updateTable('saves').set({ body: damaged }).where('name', '=', name).execute();
    const game = await serve();
    const ada = await enter(game.url, 'Ada', code);
    expect([ada.state.day, ada.state.pieces.size]).toEqual([day - 1, 60]);
    expect(shelfOf(ada).trouble).toContain(`Save ${name} is damaged`);
    expect([await game.stop(), game.output()]).toEqual([0, expect.stringContaining(name)]);
    const kept = await db.selectFrom('saves').select('body').where('name', '=', name).executeTakeFirst();
    expect(Buffer.from(kept.body)).toEqual(damaged);
  });
});

test('processes that start at once share PostgreSQL, every query works there, and an outage stops no game', async () => {
  const { postgres, open, serve } = await storage('PostgreSQL');
  const [db] = await Promise.all([open(), open(), open()]);
  await expectQueriesToWork(db);

  const game = await serve();
  const ada = await enter(game.url, 'Ada');
  await postgres.stop();
  ada.send({ type: 'start' });
  await until(() => shelfOf(ada).trouble.includes('could not be saved'));
  await skipTo(ada, 'night');
  await expect(enter(game.url, 'Bo', 'PLAYED')).rejects.toMatchObject({ reason: 'unavailable' });
  await postgres.start();
  await until(() => shelfOf(ada).trouble === '');
  await expect
    .poll(async () => (await new SaveStore(db).list(ada.room.roomId)).map(({ moment }) => moment))
    .toEqual(['dusk', 'dawn']);
  expect(game.output().match(/save failed|saving works again/g)).toEqual(['save failed', 'saving works again']);
});

test('a stall on either side of a connection to PostgreSQL leaves no transaction open', async () => {
  const { open } = await storage('PostgreSQL');
  const [frozen, silent, watcher] = await Promise.all([open(), open(), open()]);
  const pidOf = async (db) => (await sql`select pg_backend_pid() as pid`.execute(db)).rows[0].pid;
  const isOpen = async (pid) =>
    (await sql`select 1 from pg_stat_activity where pid = ${pid}`.execute(watcher)).rows.length > 0;

  const abandoned = await silent.startTransaction().execute();
  const [frozenPid, silentPid] = [await pidOf(frozen), await pidOf(abandoned)];
  process.kill(frozenPid, 'SIGSTOP');
  const outcome = await new SaveStore(frozen).hold('CODE', 'holder').catch(String);
  process.kill(frozenPid, 'SIGCONT');
  expect(outcome).toMatch(/timeout/);
  await expect.poll(() => pidOf(frozen).catch(() => frozenPid)).not.toBe(frozenPid);
  await expect.poll(async () => [await isOpen(frozenPid), await isOpen(silentPid)]).toEqual([false, false]);
  await expect(abandoned.rollback().execute()).rejects.toThrow('connection');
});
