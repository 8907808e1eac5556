import { beforeAll, expect, test } from 'vitest';
import { serveForTest, until, worldOf } from '#server/http/testing.ts';
import type { BakedLevel } from '#server/nav/nav.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { JOIN_REFUSALS } from '#shared/session/protocol.ts';
import { openField } from '#shared/world/testing.ts';
import { playOnline, VisitError } from './play-online.ts';

let field: BakedLevel;
beforeAll(async () => {
  field = await bakeForTests(openField());
});

test('bots fill one room after another, start their runs, move, and leave', async () => {
  const { url, directory } = await serveForTest(field);
  const result = await playOnline({ defense: field }, { url, count: MAX_PLAYERS + 1, seconds: 5 });
  expect(result).toMatchObject({ joined: MAX_PLAYERS + 1, dropped: 0, refusal: undefined });
  expect(new Set(result.rooms).size).toBe(2);
  expect(result.steps).toBeGreaterThan(0);
  await until(() => directory.size === 0);
});

test("in someone else's room they wait for the start, build, and are counted as dropped when it closes", async () => {
  const server = await serveForTest(field);
  const host = await server.create('Host');
  const visit = playOnline({ defense: field }, { url: server.url, room: host.room.roomId, count: 2, seconds: 200 });
  await until(() => host.state.players.size === 3);
  expect(host.state.phase).toBe('lobby');
  host.send({ type: 'start' });
  await until(() => worldOf(host).pieces.bySlot.size >= 4);
  await server.close();
  expect(await visit).toMatchObject({ joined: 2, dropped: 2 });
});

test('those that a full room turns away are not counted as joined', async () => {
  const server = await serveForTest(field);
  const host = await server.create('Host');
  const result = await playOnline(
    { defense: field },
    { url: server.url, room: host.room.roomId, count: MAX_PLAYERS, seconds: 1 },
  );
  expect(result).toMatchObject({ joined: MAX_PLAYERS - 1, refusal: JOIN_REFUSALS.full.message });
});

test('they call a siege on a server in dev mode', async () => {
  const server = await serveForTest(field, { dev: true });
  const host = await server.create('Host');
  host.send({ type: 'start' });
  const visit = playOnline(
    { defense: field },
    { url: server.url, room: host.room.roomId, count: 2, seconds: 200, siege: 200 },
  );
  await until(() => [...host.state.players.values()].some(({ kills }) => kills > 0));
  await until(() => host.state.monstersAlive > 150);
  await server.close();
  expect((await visit).peakMonsters).toBeGreaterThan(100);
});

test('a visit that cannot begin says why, and leaves no room behind', async () => {
  const { url, directory } = await serveForTest(field);
  const visit = { url, count: 1, seconds: 1 };
  await expect(playOnline({ defense: field }, { ...visit, siege: 10 })).rejects.toThrow(/--dev/);
  await expect(playOnline({ defense: field }, { ...visit, room: 'NOSUCH' })).rejects.toThrow(VisitError);
  await until(() => directory.size === 0);
});
