import { expect } from 'vitest';
import { ticksOf } from '#shared/core/ticks.ts';
import { BOARD_PLACES, type RankedRun } from '#shared/net/saves.ts';
import type { Database } from './database.ts';
import { Leaderboards } from './leaderboards.ts';
import type { Save } from './save-format.ts';
import { KEPT, SaveStore, Superseded } from './save-store.ts';
import { fixtureSaves } from './testing.ts';

const MAX_GAMES = 4;

async function checkSaves(db: Database, save: Save): Promise<void> {
  const store = new SaveStore(db);
  const { code, room } = save;
  await store.write(save, 'first');
  const [damaged] = await store.namesOf(code);
  expect(await store.open(code, damaged)).toEqual(save);
  await db
    .updateTable('saves')
    .set({ body: Buffer.from('rot') })
    .execute();
  await expect(store.open(code, damaged)).rejects.toThrow('is damaged');
  for (let day = 0; day < 9; day++) await store.write({ ...save, moment: 'dawn' }, 'first');
  const names = await store.namesOf(code);
  expect([names.length, names.at(-1)]).toEqual([KEPT.dawns + 1, damaged]);
  expect([await store.listFor(room.leader, 9), await store.listFor('Eve', 9)]).toMatchObject([[{ code }], []]);

  await store.hold(code, 'second');
  await expect(store.write(save, 'first')).rejects.toBeInstanceOf(Superseded);
  const key = String(await store.makeLink(code));
  const spent = await Promise.all([store.spendLink(code, key), store.spendLink(code, key), store.spendLink(code, 'x')]);
  expect(spent.filter(Boolean)).toHaveLength(1);
  const late = String(await store.makeLink(code));
  await db.updateTable('games').set({ link_until_ms: Date.now() }).execute();
  expect(await store.spendLink(code, late)).toBe(false);
  await store.replace([save]);
  expect((await store.namesOf(code)).slice(1)).toEqual([damaged]);
  expect([await store.remove(code), await store.list(), await store.isMember(code, room.leader)]).toEqual([
    true,
    [],
    false,
  ]);
}

/** A flood of rooms that are begun and left takes no more than the limit, and displaces no game that was played. */
async function checkBounds(db: Database, save: Save): Promise<void> {
  const store = new SaveStore(db, MAX_GAMES);
  const played = structuredClone({ ...save, code: 'PLAYED', savedAtMs: save.savedAtMs - 30 * 86_400_000 });
  if (played.run) played.run.chronicle.ticks = ticksOf(20 * 60);
  await store.write(played, 'friends');
  for (let room = 0; room < 10; room++) {
    await store.write({ ...save, code: `R${room}`, savedAtMs: save.savedAtMs + room }, 'flood');
  }
  expect((await store.list()).map(({ code }) => code).toSorted()).toEqual(['PLAYED', 'R7', 'R8', 'R9']);
  expect(await db.selectFrom('members').select('code').distinct().execute()).toHaveLength(MAX_GAMES);
}

async function checkLeaderboards(db: Database, { choices }: Save): Promise<void> {
  const boards = new Leaderboards(db);
  const party = { names: ["Robert'); --", '<b>楓'], bots: 0, kills: 0, retries: 0, endedAtMs: Date.now() };
  const run: RankedRun = { ...choices, ...party, isWon: true, reached: 7, nexusHealth: 100, ticks: 0 };
  for (let ticks = BOARD_PLACES + 2; ticks > 0; ticks--) await boards.record(`run ${ticks}`, { ...run, ticks });
  await boards.record('whole', { ...run, nexusHealth: 200, ticks: 999 });
  await boards.record('whole', { ...run, reached: 2 });
  await boards.record('hard', { ...run, difficulty: 'hard', reached: 1, ticks: 50 });
  const placed = await boards.read(choices.stage);
  expect(placed.map(({ ticks }) => ticks)).toEqual([999, 1, 2, 3, 4, 5, 6, 7, 8, 9, 50]);
  expect(placed[1]).toEqual({ ...run, ticks: 1 });
}

/** Runs every query on an empty database, of either kind. */
export async function expectQueriesToWork(db: Database): Promise<void> {
  const [save] = fixtureSaves().slice(-1);
  for (const check of [checkSaves, checkBounds, checkLeaderboards]) await check(db, save);
}
