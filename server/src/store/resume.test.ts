import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { abandon, playerOf, recordEvents, serveForTest, startQuietRun, until, worldOf } from '#server/http/testing.ts';
import { LIMITS } from '#server/room/limits.ts';
import { digestOf } from '#server/room/secrets.ts';
import { addPiece, removePieces } from '#server/sim/building/pieces.ts';
import { teleport } from '#server/sim/party/player.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { planAt } from '#shared/build/grid.ts';
import { vec3 } from '#shared/core/math.ts';
import { VERSION } from '#shared/net/version.ts';
import { Message } from '#shared/session/protocol.ts';
import { openField } from '#shared/world/testing.ts';
import { Keeper } from './keeper.ts';
import { LOOK_UPS } from './routes.ts';
import { SAVE_VERSION } from './save-format.ts';
import { SaveStore } from './save-store.ts';
import { memoryDatabase } from './testing.ts';

const field = await bakeForTests(openField());
const WALL = planAt(vec3(3, 0, 3), 'wall', 0, 'stone');
const SLOW_BAKE_MS = 7000;

const shelfOf = (session) => JSON.parse(session.state.shelf);
const listFor = async (server, identity) => (await server.post('saves', { identity })).json();

/** Ada and Bo on the first day, with a wall of hers that was built after dawn. */
async function begin(password = '') {
  const database = await memoryDatabase();
  const server = await serveForTest(field, { database });
  const ada = await server.create('Ada', { password, identity: 'secret-of-ada' });
  const bo = await server.join(ada, 'Bo', { password });
  await startQuietRun(ada);
  addPiece(worldOf(ada), WALL, playerOf(ada).member.identity, 1);
  playerOf(ada).ledger.purse.iron = 777;
  await until(() => ada.me.iron === 777 && shelfOf(ada).dawns.length === 1);
  const restart = async () => (await server.close(), serveForTest(field, { database }));
  return { database, server, ada, bo, restart, code: ada.room.roomId, store: new SaveStore(database) };
}

test('a shutdown saves, and the party comes back by the same code, which strangers can neither list nor open', async () => {
  const { ada, code, restart, store } = await begin('moon');
  ada.room.send(Message.Door, { type: 'lock', locked: true });
  await until(() => ada.state.settings.locked);
  const server = await restart();
  expect(await listFor(server, 'Bo')).toMatchObject([{ code, stage: 'defense', pieces: 1, names: ['Ada', 'Bo'] }]);
  const saved = JSON.stringify(await store.open(code, (await store.namesOf(code))[0]));
  expect(saved).not.toMatch(/secret-of-ada|moon/);
  for (const identity of ['Eve', digestOf('secret-of-ada'), "' or 1=1 --"]) {
    expect(await listFor(server, identity)).toEqual([]);
    const trying = server.join(ada, 'Eve', { identity, password: 'moon', resumeKey: 'guess' });
    await expect(trying).rejects.toMatchObject({ reason: 'notFound' });
  }
  expect(server.directory.size).toBe(0);

  const [back, bo] = await Promise.all([
    server.join(ada, 'Ada', { identity: 'secret-of-ada' }),
    server.join(ada, 'Bo', { password: 'moon' }),
  ]);
  expect([back.room.roomId, bo.room.roomId, server.directory.size]).toEqual([code, code, 1]);
  expect(back.me.toJSON()).toMatchObject({ role: 'leader', iron: 777 });
  expect(back.site.fort.plans()).toEqual([WALL]);
  await expect(server.join(ada, 'Eve', { password: 'moon' })).rejects.toMatchObject({ reason: 'locked' });
  expect(server.logged.join()).not.toContain(code);
});

test('an empty room pauses, is saved and is freed', async () => {
  const { server, ada, bo, store, code } = await begin();
  const world = worldOf(ada);
  await bo.leave();
  abandon(ada);
  await expect.poll(async () => (await store.list(code))[0]).toMatchObject({ moment: 'stop', pieces: 1 });
  const { tick } = world;
  await listFor(server, 'Bo');
  expect(world.tick).toBe(tick);
  await (await server.join(ada, 'Ada', { identity: 'secret-of-ada' })).leave();
  await until(() => server.directory.size === 0);
  expect((await server.join(ada, 'Bo')).state.pieces.size).toBe(1);
});

test('a guest cannot demolish the fort, and the leader alone can ban them and go back to the last dawn', async () => {
  const { server, ada, bo, restart } = await begin();
  const world = worldOf(ada);
  while (world.day === 1) {
    world.ticksLeft = 0;
    await until(() => world.ticksLeft > 0);
  }
  await until(() => shelfOf(bo).dawns.length === 2);
  const goBack = { type: 'goBack', name: shelfOf(bo).dawns[0].name };
  const heard = recordEvents(bo);
  const refusals = () => heard.flatMap(({ reason }) => reason ?? []);
  teleport(playerOf(bo).hero, vec3(14, 0, 14));
  bo.send({ type: 'dismantle', slot: WALL.slot });
  bo.room.send(Message.Saves, goBack);
  await expect.poll(refusals).toEqual(['notYours', 'notLeader']);
  abandon(ada);
  await until(() => bo.me.role === 'standIn');
  bo.room.send(Message.Saves, goBack);
  bo.room.send(Message.Saves, { type: 'goBack', name: 7 });
  await expect.poll(() => new Set(refusals().slice(2))).toEqual(new Set(['malformed', 'notLeader']));

  removePieces(world, [WALL.slot], 'broken');
  const back = await server.resume(ada.room.reconnectionToken);
  back.room.send(Message.Door, { type: 'ban', seat: bo.me.seat });
  await until(() => bo.status.kind === 'closed' && back.state.pieces.size === 0);
  back.room.send(Message.Saves, goBack);
  await until(() => back.state.paused && back.state.pieces.size === 1);
  expect(back.state.toJSON()).toMatchObject({ day: 2, phase: 'day', settings: { bans: 1 } });

  const later = await restart();
  expect(await listFor(later, 'Bo')).toEqual([]);
  await later.join(ada, 'Ada', { identity: 'secret-of-ada' });
  await expect(later.join(ada, 'Bo')).rejects.toMatchObject({ reason: 'banned' });
});

test.each(['closed', 'open'])('a resume link gives a new browser the lead and the hero, once (%s)', async (state) => {
  const { ada, code, restart, store } = await begin('moon');
  const bar = [null, null, 'dash', null, null];
  ada.room.send(Message.Saves, { type: 'skillBar', bar });
  ada.room.send(Message.Door, { type: 'lock', locked: true });
  await until(() => ada.state.settings.locked);
  const server = await restart();
  const resumeKey = await store.makeLink(code);
  if (state === 'open') await server.join(ada, 'Bo', { password: 'moon' });
  const heir = await server.join(ada, 'Ada', { identity: 'new-browser', resumeKey });
  expect(heir.me.toJSON()).toMatchObject({ role: 'leader', iron: 777 });
  expect(heir.state.pieces.get(String(WALL.slot)).builder).toBe(heir.me.seat);
  const heard = recordEvents(heir);
  heir.room.send(Message.Saves, { type: 'skillBar', bar: bar.toReversed().with(0, 'fear') });
  await expect.poll(() => heard).toContainEqual({ type: 'skillBar', bar });
  await expect(server.join(ada, 'Eve', { resumeKey })).rejects.toMatchObject({ reason: 'locked' });
});

test('a damaged save gives way to the last good one, a newer version’s is refused, and both are kept', async () => {
  const { database, ada, code, restart, store } = await begin();
  const server = await restart();
  const [name] = await store.namesOf(code);
  const put = (body) => database.updateTable('saves').set({ body }).where('name', '=', name).execute();
  await put(gzipSync(JSON.stringify({ version: SAVE_VERSION + 1 })));
  const newer = { reason: 'badSave', message: expect.stringContaining(`Save ${name} is from a newer version`) };
  await expect(server.join(ada, 'Bo')).rejects.toMatchObject(newer);

  await put(Buffer.from('rot'));
  const bo = await server.join(ada, 'Bo');
  expect(bo.state.pieces.size).toBe(0);
  expect(shelfOf(bo).trouble).toContain(`Save ${name} is damaged`);
  expect(server.logged.filter((line) => line.includes(name))).toHaveLength(2);
  await bo.leave();
  await until(() => server.directory.size === 0);
  await database
    .updateTable('saves')
    .set({ body: Buffer.from('rot') })
    .execute();
  await expect(server.join(ada, 'Bo')).rejects.toMatchObject({ reason: 'badSave' });
  expect(await store.namesOf(code)).toContain(name);
});

test('a room that takes longer to open than a seat is kept for still opens', async () => {
  const { ada, code, restart } = await begin();
  const server = await restart();
  const { reservationSeconds } = LIMITS;
  vi.spyOn(LIMITS, 'reservationSeconds', 'get').mockReturnValue(0.01);
  vi.spyOn(Keeper.prototype, 'resume').mockImplementationOnce(async function (resumed) {
    server.directory.get(code).seatReservationTimeout = reservationSeconds;
    await sleep(50);
    return this.resume(resumed);
  });
  onTestFinished(() => vi.restoreAllMocks());
  const bo = await server.join(ada, 'Bo');
  expect([bo.state.pieces.size, server.directory.size]).toEqual([1, 1]);
  await bo.leave();
  await until(() => server.directory.size === 0);
});

test('a party that comes back while a slow server still bakes its levels all gets in', async () => {
  const { server, ada, database } = await begin();
  await server.close();
  const levels = sleep(SLOW_BAKE_MS, { defense: field, escape: field });
  const slow = await serveForTest(field, { database, levels });
  const knock = (identity) =>
    slow.post(`matchmake/joinById/${ada.room.roomId}`, { name: 'Back', identity, version: VERSION });
  const answers = await Promise.all(['secret-of-ada', 'Bo'].map(knock));
  expect(answers.map(({ status }) => status)).toEqual([200, 200]);
});

test('a server with a password shows the names on its leaderboards only to those who have played there', async () => {
  const serverPassword = 'moon';
  const server = await serveForTest(field, { password: serverPassword });
  const ada = await server.create('Ada', { serverPassword });
  await startQuietRun(ada);
  await until(() => shelfOf(ada).dawns.length === 1);
  worldOf(ada).phase = 'won';
  const boardFor = async (identity) => (await server.post('leaderboards/defense', { identity })).json();
  await expect.poll(() => boardFor('Ada')).toMatchObject([{ names: ['Ada'] }]);
  await ada.leave();
  await until(() => server.directory.size === 0);
  expect(await boardFor('Ada')).toMatchObject([{ names: ['Ada'] }]);
  expect(await boardFor('Bo')).toMatchObject([{ names: ['Ninja'], isWon: true }]);
  expect(await (await fetch(`${server.url}leaderboards/defense`)).json()).toMatchObject([{ names: ['Ninja'] }]);
  await server.create('Bo', { serverPassword });
  expect(await boardFor('Bo')).toMatchObject([{ names: ['Ada'] }]);
});

test('a finished run is on its stage’s leaderboard, and look-ups are limited', async () => {
  const { server, ada } = await begin();
  worldOf(ada).phase = 'won';
  const board = (stage) => fetch(`${server.url}leaderboards/${stage}`);
  await expect.poll(async () => (await board('defense')).json()).toMatchObject([{ names: ['Ada', 'Bo'] }]);
  expect(await (await board('hunt')).json()).toEqual([]);
  expect([(await board('nowhere')).status, (await server.post('saves', {})).status]).toEqual([404, 400]);
  for (let asked = 0; asked < LOOK_UPS.points; asked++) await board('hunt');
  expect((await board('hunt')).status).toBe(429);
});
