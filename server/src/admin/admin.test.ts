import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { pino } from 'pino';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { ADMIN_TOKEN, passTicks, recordEvents, serveForTest, until } from '#server/http/testing.ts';
import { LIMITS } from '#server/room/limits.ts';
import { digestOf } from '#server/room/secrets.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { VERSION } from '#shared/net/version.ts';
import { listRooms } from '#shared/session/connect.ts';
import { Message } from '#shared/session/protocol.ts';
import { openField } from '#shared/world/testing.ts';
import { BanBook } from './ban-book.ts';
import { mergeHistories } from './history.ts';
import { adminAct, adminStatus, AS_ADMIN, forwardedFor } from './testing.ts';

const OPTIONS = { name: 'Ada', version: VERSION };
const SILENT = pino({ level: 'silent' });

let field;
beforeAll(async () => {
  field = await bakeForTests(openField());
});

const expectRefusal = (joining, reason) => expect(joining).rejects.toMatchObject({ reason });
const roomsOf = async (server) => (await adminStatus(server.url)).processes[0].rooms;
const seatOf = ({ room }) => ({ room: room.roomId, player: room.sessionId });

describe('the administrator', () => {
  test('needs the token, and gets the same answer for a right one once guesses have run out', async () => {
    const server = await serveForTest(field, { trustProxy: ['loopback'] });
    const { roomId: room } = (await server.create('Ada')).room;
    const ask = async (path, headers) => (await fetch(server.url + path, { headers })).status;
    expect([await ask('admin/status'), await ask(`admin/status?token=${ADMIN_TOKEN}`)]).toEqual([401, 401]);
    for (let guess = 2; guess < LIMITS.wrongGuesses.points; guess++) {
      const wrong = { authorization: `Bearer ${ADMIN_TOKEN}${guess}` };
      expect((await server.post('admin/actions', { type: 'close', room }, wrong)).status).toBe(401);
    }
    expect([await ask('metrics', { authorization: 'x' }), await ask('metrics', AS_ADMIN)]).toEqual([429, 429]);
    expect(await forwardedFor('192.0.2.1', () => roomsOf(server))).toHaveLength(1);
  });

  test('sees rooms, players, ticks and traffic, and can announce, kick and close', async () => {
    const server = await serveForTest(field);
    const [ada, bo] = [await server.create('Ada'), await server.create('Bo')];
    const guests = [];
    for (let seat = 1; seat <= MAX_PLAYERS; seat++) guests.push(await server.join(ada, `Guest ${seat}`));
    const [first] = await roomsOf(server);
    expect(first).toMatchObject({ code: ada.room.roomId, stage: 'defense', phase: 'lobby' });
    expect(first.players.at(-1)).toMatchObject({ name: 'Guest 8', seat: MAX_PLAYERS, address: '127.0.0.1' });
    const newest = async () => (await adminStatus(server.url)).samples.at(-1);
    await expect.poll(newest).toMatchObject({ rooms: 2, players: MAX_PLAYERS + 1 });
    const { meanTickMs, worstTickMs, sentBytesPerSecond } = await newest();
    expect(Math.min(meanTickMs, worstTickMs, sentBytesPerSecond)).toBeGreaterThan(0);

    const heard = [ada, bo].map(recordEvents);
    const texts = () =>
      heard.map((events) => events.filter(({ type }) => type === 'announcement').map(({ text }) => text));
    await adminAct(server.url, { type: 'announce', text: 'Only\u001b\nyou', room: bo.room.roomId });
    await adminAct(server.url, { type: 'announce', text: 'All' });
    await expect.poll(texts).toEqual([['All'], ['Only you', 'All']]);

    const spectator = guests.at(-1);
    expect(await adminAct(server.url, { type: 'kick', ...seatOf(spectator) })).toBe(200);
    expect(await adminAct(server.url, { type: 'kick', ...seatOf(spectator) })).toBe(404);
    expect(await adminAct(server.url, { type: 'close', room: bo.room.roomId })).toBe(200);
    await expect
      .poll(() => [spectator.status.message, bo.status.message, ada.status.kind, server.directory.size])
      .toEqual(['You were removed from the room.', "The server's host closed the room.", 'connected', 1]);
  });

  test('bans from every room, across a restart, until the ban is lifted', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'duskhold-bans-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, 'bans.json');
    const server = await serveForTest(field, { bans: new BanBook(SILENT, file), trustProxy: ['loopback'] });
    const ada = await server.create('Ada');
    const identity = 'secret-of-a-vandal';
    const tabs = await forwardedFor('192.0.2.1', async () => [
      await server.join(ada, 'Vandal', { identity }),
      await server.create('Vandal', { identity }),
    ]);
    expect(await adminAct(server.url, { type: 'ban', ...seatOf(tabs[0]) })).toBe(200);
    await until(() => tabs.every(({ status }) => status.message === 'You were banned.'));
    await expectRefusal(server.create('Angel', { identity }), 'banned');
    await expectRefusal(
      forwardedFor('192.0.2.1', () => server.join(ada, 'Angel')),
      'banned',
    );
    expect(new BanBook(SILENT, file).bars({ identity: digestOf(identity), address: '' })).toBe(true);
    expect(readFileSync(file, 'utf8')).not.toContain(identity);

    const [{ browser }] = (await adminStatus(server.url)).bans;
    expect(await adminAct(server.url, { type: 'unban', browser })).toBe(200);
    expect((await server.join(ada, 'Vandal', { identity })).me.name).toBe('Vandal');
  });

  test('harms no room with malformed actions', async () => {
    const server = await serveForTest(field);
    const ada = await server.create('Ada');
    const value = fc.oneof(
      fc.constantFrom('__proto__', 'constructor', ''),
      fc.string({ unit: 'binary' }),
      fc.jsonValue(),
    );
    const type = fc.oneof(fc.constantFrom('announce', 'kick', 'ban', 'close', 'unban'), value);
    const action = fc.record({ type, text: value, room: value, player: value, browser: value }, { requiredKeys: [] });
    for (const body of fc.sample(fc.oneof(action, fc.jsonValue()), { seed: 1, numRuns: 120 })) {
      expect([200, 400, 404, 413]).toContain((await server.post('admin/actions', body, AS_ADMIN)).status);
    }
    await passTicks(ada, 3);
    expect(ada.status.kind).toBe('connected');
  });

  test('sees a cluster’s samples added up, as far as every process has reported', () => {
    const sample = (seconds, rooms, meanTickMs) => ({
      seconds,
      rooms,
      players: rooms,
      meanTickMs,
      worstTickMs: meanTickMs,
    });
    expect(mergeHistories([[sample(2, 3, 1), sample(4, 3, 1)], [sample(2, 1, 5)], []])).toMatchObject([
      { seconds: 2, rooms: 4, players: 4, meanTickMs: 2, worstTickMs: 5 },
    ]);
  });
});

test('metrics count ticks, traffic and each kind of refusal', async () => {
  const server = await serveForTest(field);
  const ada = await server.create('Ada');
  const bare = await server.joinBare(ada);
  const events = recordEvents(ada);
  await server.post('matchmake/joinById/WRONG', OPTIONS);
  await fetch(`${server.url}missing`);
  await fetch(`${server.url}metrics`);
  bare.connection.send(Uint8Array.of(20, 0, 255));
  ada.send({ type: 'skip' });
  await until(() => events.some(({ type }) => type === 'refused') && ada.state.players.size === 1);
  const text = await (await fetch(`${server.url}metrics`, { headers: AS_ADMIN })).text();
  for (const name of ['tick_seconds_count', 'sent_bytes_total', 'received_bytes_total']) {
    expect(text).toMatch(new RegExp(`^duskhold_${name} [1-9]`, 'm'));
  }
  const refusals = [...text.matchAll(/^duskhold_refusals_total{kind="(\w+)",reason="(\w+)"} 1$/gm)];
  expect(Object.fromEntries(refusals.map((match) => match.slice(1)))).toEqual({
    join: 'notFound',
    request: '404',
    admin: 'token',
    frame: 'malformed',
    command: 'devOnly',
  });
});

test('the log is JSON lines with no secret and no control character, and with no name or code above debug', async () => {
  const lines = [];
  const log = pino({ level: 'debug' }, { write: (line) => lines.push(line) });
  const secrets = { serverPassword: 'secret-1', password: 'secret-2', identity: 'secret-3' };
  const server = await serveForTest(field, { log, password: secrets.serverPassword });
  const ada = await server.create('<b>\u001b[2J\u009b\n"Ada', secrets);
  const token = ada.room.reconnectionToken.split(':')[1];
  ada.send({ type: 'password', password: 'secret-4' });
  ada.send({ type: 'chat', text: 'secret-5\u0007' });
  ada.room.send('secret-6', { password: 'secret-7' });
  ada.room.send(Message.Door, { type: 'lock', locked: true });
  await server.post(`matchmake/joinById/${ada.room.roomId}`, { ...OPTIONS, password: 'secret-8' });
  await fetch(`${server.url}metrics`, { headers: { authorization: 'Bearer secret-9' } });
  const headers = { 'content-type': 'application/json' };
  await fetch(`${server.url}matchmake/create/game`, { method: 'POST', headers, body: '{"password":"secret-10' });
  await once(new WebSocket(`${server.url}x/${ada.room.roomId}?sessionId=x&reconnectionToken=secret-11`), 'close');
  await server.resume(ada.room.reconnectionToken);
  await adminAct(server.url, { type: 'close', room: ada.room.roomId });
  await until(() => server.directory.size === 0);

  for (const secret of ['secret-', ADMIN_TOKEN, token]) expect(lines.join()).not.toContain(secret);
  for (const line of lines) expect(line).toMatch(/^\P{Cc}+\n$/u);
  const entries = lines.map((line) => JSON.parse(line));
  expect(entries).toContainEqual(expect.objectContaining({ msg: 'player joined', name: '<b>[2J "Ada' }));
  const usual = entries.filter(({ level }) => level > log.levels.values.debug);
  expect(usual.map(({ msg }) => msg)).toEqual(
    expect.arrayContaining(['room opened', 'wrong admin token', 'admin action', 'room closed']),
  );
  expect(JSON.stringify(usual)).not.toMatch(new RegExp(`Ada|${ada.room.roomId}`));
});

test('a server’s password guards creating and joining, and cannot be guessed beyond the limit', async () => {
  const serverPassword = 'pässword';
  const server = await serveForTest(field, { name: 'The Keep', password: serverPassword });
  expect(await (await fetch(`${server.url}about`)).json()).toMatchObject({ name: 'The Keep', hasPassword: true });
  const ada = await server.create('Ada', { serverPassword: serverPassword.normalize('NFD') });
  expect((await server.join(ada, 'Bo', { serverPassword })).state.settings.hasPassword).toBe(false);
  for (let guess = 0; guess < LIMITS.wrongGuesses.points; guess++) {
    await expectRefusal(guess % 2 ? server.create('Eve') : server.join(ada, 'Eve'), 'serverPassword');
  }
  await expectRefusal(server.create('Eve', { serverPassword }), 'tooMany');
  await expectRefusal(server.join(ada, 'Eve', { serverPassword }), 'tooMany');
});

test('a server with a password lists its rooms only for that, and each wrong one counts as a guess', async () => {
  const serverPassword = 'our own words';
  const server = await serveForTest(field, { password: serverPassword });
  const ada = await server.create('Ada', { serverPassword });
  ada.send({ type: 'list', listed: true });
  await until(() => ada.state.settings.listed);
  const { points } = LIMITS.wrongGuesses;
  for (let count = 0; count <= points; count++) await expectRefusal(listRooms(server.url), 'serverPassword');
  expect(await listRooms(server.url, serverPassword)).toMatchObject([{ leader: 'Ada' }]);
  for (let count = 0; count < points; count++) await expectRefusal(listRooms(server.url, 'wrong'), 'serverPassword');
  for (const offered of ['wrong', serverPassword]) await expectRefusal(listRooms(server.url, offered), 'tooMany');
});

test('an address may offer a password for the list only so often, even the right one', async () => {
  const server = await serveForTest(field, { password: 'our own words' });
  const ask = () => listRooms(server.url, 'our own words').catch(({ reason }) => reason);
  for (let count = 0; count < LIMITS.listRequests.points; count++) expect(await ask()).toEqual([]);
  expect(await ask()).toBe('tooMany');
});

describe('a forwarded address', () => {
  test.each([
    [[], '192.0.2.1', '127.0.0.1'],
    [['198.51.100.7'], '192.0.2.1', '127.0.0.1'],
    [['loopback'], '192.0.2.1', '192.0.2.1'],
    [['loopback'], '192.0.2.66, 192.0.2.1', '192.0.2.1'],
    [['loopback', '198.51.100.0/24'], '192.0.2.66, 192.0.2.1, 198.51.100.7', '192.0.2.1'],
    [['loopback'], '<script>', 'unknown'],
  ])('with %j trusted, "%s" counts as %s', async (trustProxy, header, address) => {
    const server = await serveForTest(field, { trustProxy });
    await forwardedFor(header, () => server.create('Ada'));
    expect((await roomsOf(server))[0].players[0].address).toBe(address);
  });

  test('has limits of its own behind a trusted proxy', async () => {
    const caps = { maxRoomsPerAddress: 1, maxConnectionsPerAddress: 1 };
    const server = await serveForTest(field, { trustProxy: ['loopback'], ...caps });
    const create = (address) => forwardedFor(address, () => server.post('matchmake/create/game', OPTIONS));
    const dial = async (address, seat) => {
      const { processId, roomId, sessionId } = await seat.json();
      const headers = { 'x-forwarded-for': address };
      const socket = new WebSocket(`${server.url}${processId}/${roomId}?sessionId=${sessionId}`, { headers });
      onTestFinished(() => socket.terminate());
      return once(socket, 'open');
    };
    const seats = [];
    for (const host of [1, 1, 2, 3]) seats.push(await create(`192.0.2.${host}`));
    expect(seats.map(({ status }) => status)).toEqual([200, 429, 200, 200]);
    await dial('192.0.2.1', seats[0]);
    await dial('192.0.2.2', seats[2]);
    await expect(dial('192.0.2.2', seats[3])).rejects.toThrow('429');
  });
});
