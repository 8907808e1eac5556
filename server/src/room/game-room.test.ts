import { beforeAll, describe, expect, test } from 'vitest';
import {
  abandon,
  drive,
  passTicks,
  recordEvents,
  roomOf,
  serveForTest,
  startQuietRun,
  until,
  worldOf,
} from '#server/http/testing.ts';
import { addPiece } from '#server/sim/building/pieces.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { planAt } from '#shared/build/grid.ts';
import { MAX_PLAYERS, MAX_SPECTATORS } from '#shared/content/hero.ts';
import { distance, vec3 } from '#shared/core/math.ts';
import { setMove } from '#shared/net/input.ts';
import { joinRoom, listRooms } from '#shared/session/connect.ts';
import { openField } from '#shared/world/testing.ts';
import { LIMITS } from './limits.ts';

let field;
beforeAll(async () => {
  field = await bakeForTests(openField({ props: [{ kind: 'logs', at: vec3(30, 0, 30), yaw: 0 }] }));
});

describe('joining', () => {
  test('a friend joins by the code as they typed it, from an invite link', async () => {
    const server = await serveForTest(field);
    const ada = await server.create('Ada');
    const typed = ` ${ada.room.roomId.toLowerCase().replace(/^.{3}/, '$&-')} `;
    const bo = await joinRoom(
      `${server.url}index.html?room=X#top`,
      typed,
      { name: 'Bo', identity: 'Bo' },
      { defense: field.level },
    );
    await until(() => ada.state.players.size === 2);
    expect([ada.me.role, bo.me.role, bo.me.seat, bo.state.phase]).toEqual(['leader', 'guest', 1, 'lobby']);
    await bo.leave();
    await until(() => ada.state.players.size === 1);
  });

  test('each refusal has its reason, and a wrong password holds no seat', async () => {
    const server = await serveForTest(field);
    const ada = await server.create('Ada', { password: 'moon' });
    await expect(server.join({ room: { roomId: 'NOWHERE' } }, 'Bo')).rejects.toMatchObject({ reason: 'notFound' });
    await expect(server.join(ada, '\u202e')).rejects.toMatchObject({ reason: 'malformed', message: /name.*blank/ });
    await expect(server.resume(`${ada.room.roomId}:wrong`)).rejects.toMatchObject({ reason: 'expired' });
    await expect(server.resume('nonsense')).rejects.toMatchObject({ reason: 'expired' });
    for (let seat = 1; seat < MAX_PLAYERS + MAX_SPECTATORS; seat++) {
      await expect(server.join(ada, 'Guess', { password: 'sun' })).rejects.toMatchObject({ reason: 'password' });
      await server.join(ada, `Guest ${seat}`, { password: 'moon' });
    }
    await expect(server.join(ada, 'Too many', { password: 'moon' })).rejects.toMatchObject({ reason: 'full' });
    await server.close();
    await expect(server.create('Late')).rejects.toMatchObject({ reason: 'unreachable' });
  });

  test.each([{ version: '0.0.9+0123456789' }, {}])(
    'a client of another build is told to reload (%j)',
    async (build) => {
      const server = await serveForTest(field);
      const ada = await server.create('Ada');
      for (const path of ['create/game', `joinById/${ada.room.roomId}`]) {
        const response = await server.post(`matchmake/${path}`, { name: 'Old', ...build });
        expect([response.status, (await response.json()).error]).toEqual([426, expect.stringContaining('Reload')]);
      }
      expect(server.directory.size).toBe(1);
    },
  );

  test('a room is unlisted until its leader lists it', async () => {
    const server = await serveForTest(field);
    const ada = await server.create('Ada', { password: 'moon' });
    expect(await listRooms(server.url)).toEqual([]);
    ada.send({ type: 'list', listed: true });
    await until(() => ada.state.settings.listed);
    const listing = { code: ada.room.roomId, leader: 'Ada', players: 1, phase: 'lobby', hasPassword: true };
    expect(await listRooms(server.url)).toEqual([listing]);
  });

  test('a creator who closed their tab gets seat and lead back by the link, even in a full room', async () => {
    const server = await serveForTest(field);
    const ada = await server.create('Ada');
    const bo = await server.join(ada, 'Bo');
    for (let seat = 2; seat < MAX_PLAYERS; seat++) await server.join(ada, `Guest ${seat}`);
    abandon(ada);
    await until(() => bo.me.role === 'standIn');
    const back = await server.join(ada, 'Ada');
    await until(() => bo.me.role === 'guest');
    expect([back.room.sessionId, back.me.role]).toEqual([ada.room.sessionId, 'leader']);
  });

  test('a seat is given up when its time runs out, and an empty room closes', async () => {
    const server = await serveForTest(field, { holdSeconds: 0.2 });
    const ada = await server.create('Ada');
    const bo = await server.join(ada, 'Bo');
    abandon(bo);
    await until(() => worldOf(ada).players.length === 1);
    await expect(server.resume(bo.room.reconnectionToken)).rejects.toMatchObject({ reason: 'expired' });
    abandon(ada);
    await until(() => server.directory.size === 0);
  });
});

describe('playing', () => {
  test('another player is drawn where they are, and only they hear their refusals', async () => {
    const server = await serveForTest(field);
    const ada = await server.create('Ada');
    const bo = await server.join(ada, 'Bo');
    const [heardByAda, heardByBo] = [ada, bo].map(recordEvents);
    drive(ada);
    drive(bo, (input) => setMove(input, 0, bo.hero.z < 18 ? 1 : 0));
    bo.send({ type: 'start' });
    bo.send({ type: 'chat', text: 'hello\u202e' });
    await until(() => ada.state.players.size === 2 && bo.hero.z >= 18);
    const pose = { ...vec3(), yaw: 0 };
    await until(() => distance(ada.pose(ada.state.players.get(bo.room.sessionId), pose), bo.hero) < 0.001);
    const chat = { type: 'chat', seat: 1, name: 'Bo', text: 'hello' };
    expect([heardByAda, heardByBo]).toEqual([[chat], [{ type: 'refused', reason: 'notLeader' }, chat]]);
  });

  test.each([
    [{ type: 'chat', text: 'again' }, LIMITS.chat],
    [{ type: 'ping', at: vec3() }, LIMITS.pings],
  ])('%j is let through only so often', async (command, { points }) => {
    const ada = await (await serveForTest(field)).create('Ada');
    const events = recordEvents(ada);
    for (let count = 0; count < points + 2; count++) ada.send(command);
    await until(() => events.length === points + 2);
    expect(events.map((event) => event.reason ?? event.type)).toEqual([
      ...Array(points).fill(command.type),
      'tooSoon',
      'tooSoon',
    ]);
  });

  test('a pause sends no inputs, and leaves no backlog', async () => {
    const ada = await (await serveForTest(field)).create('Ada');
    await startQuietRun(ada);
    let steps = 0;
    const advance = (nowMs) => ada.advance(nowMs, () => steps++);
    advance(0);
    ada.send({ type: 'pause', paused: true });
    await until(() => ada.state.paused);
    for (const nowMs of [408, 808, 1208]) advance(nowMs);
    expect(steps).toBe(0);
    ada.send({ type: 'pause', paused: false });
    await until(() => !ada.state.paused);
    advance(1308);
    expect(steps).toBe(6);
  });

  test('a link that stalls for longer than the server makes up for leaves no backlog either', async () => {
    const ada = await (await serveForTest(field)).create('Ada');
    await startQuietRun(ada);
    await passTicks(ada, 40);
    for (const nowMs of [0, 450, 900, 1350]) ada.advance(nowMs, () => undefined);
    const input = ada.room.input();
    const queue = roomOf(ada).inputs.get(ada.room.sessionId);
    expect(input.sentCount).toBeGreaterThan(75);
    await until(() => queue.consumedCount > 0);
    await passTicks(ada, 15);
    expect(queue.consumedCount).toBe(input.sentCount);
    await until(() => input.pendingCount === 0);
  });

  test('one slow frame delivers all its steps, up to half a second of them', async () => {
    const ada = await (await serveForTest(field)).create('Ada');
    const stepsBy = (nowMs) => {
      let steps = 0;
      ada.advance(nowMs, () => steps++);
      return steps;
    };
    expect([0, 305, 60_000].map(stepsBy)).toEqual([0, 18, 30]);
  });

  test('the site follows pieces, upgrades and props, and a new run resets it', async () => {
    const ada = await (await serveForTest(field)).create('Ada');
    await startQuietRun(ada);
    const propIsSolid = () => ada.site.physics.near(vec3(30, 0.3, 30), vec3(1, 1, 1)).length > 0;
    const wall = planAt(vec3(-2, 0, 3), 'wall');
    expect(propIsSolid()).toBe(true);
    addPiece(worldOf(ada), wall, '', 1);
    worldOf(ada).propHealth[0] = 0;
    await until(() => ada.site.fort.get(wall.slot) && !propIsSolid());
    ada.send({ type: 'upgrade', slot: wall.slot });
    await until(() => ada.site.fort.get(wall.slot).material === 'stone');
    ada.send({ type: 'lobby' });
    await until(() => ada.state.phase === 'lobby');
    expect([ada.site.fort.size, propIsSolid()]).toEqual([0, true]);
  });

  test('a shutdown tells every player, also with a seat being held', async () => {
    const server = await serveForTest(field);
    const ada = await server.create('Ada');
    abandon(await server.join(ada, 'Bo'));
    await passTicks(ada, 6);
    await server.close();
    await until(() => ada.status.kind === 'closed');
    expect([ada.status.message, server.directory.size]).toEqual(['The server has shut down.', 0]);
  });
});
