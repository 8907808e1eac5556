import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { LIMITS } from '#server/room/limits.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { VERSION } from '#shared/net/version.ts';
import { openField } from '#shared/world/testing.ts';
import { addressOf } from './address.ts';
import { ADMIN_TOKEN, serveForTest, until } from './testing.ts';

const OPTIONS = { name: 'Ada', version: VERSION };
const SCRIPT = 'console.log("game");';

let field;
beforeAll(async () => {
  field = await bakeForTests(openField());
});

async function serveClient() {
  const clientDir = mkdtempSync(join(tmpdir(), 'duskhold-client-'));
  onTestFinished(() => rmSync(clientDir, { recursive: true }));
  mkdirSync(join(clientDir, 'assets'));
  writeFileSync(join(clientDir, 'index.html'), '<title>Duskhold</title>');
  writeFileSync(join(clientDir, 'assets/game.js'), SCRIPT);
  writeFileSync(join(clientDir, 'assets/game.js.br'), brotliCompressSync(SCRIPT));
  writeFileSync(join(clientDir, 'assets/game.js.gz'), gzipSync(SCRIPT));
  return { clientDir, ...(await serveForTest(field, { clientDir })) };
}

/** The status of a request that `fetch` would refuse to send. */
async function rawStatus({ address }, lines, body = '') {
  const socket = connect(address.port, '127.0.0.1');
  socket.write([...lines, 'Connection: close', '', body].join('\r\n'));
  return Number((await text(socket)).split(' ')[1]);
}

function tally(responses) {
  const counts = {};
  for (const { status } of responses) counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}

test('a server answers while its levels are being baked, and opens the room that was asked for meanwhile', async () => {
  let finishBaking;
  const server = await serveForTest(field, { levels: new Promise((resolve) => (finishBaking = resolve)) });
  const headers = { 'content-type': 'application/json' };
  const body = JSON.stringify(OPTIONS);
  const creating = fetch(`${server.url}matchmake/create/game`, { method: 'POST', headers, body });
  await until(() => server.directory.size === 1);
  expect([(await fetch(`${server.url}about`)).status, server.directory.rooms()]).toEqual([200, []]);
  finishBaking({ defense: field });
  const { roomId } = await (await creating).json();
  expect(server.directory.get(roomId).party.world.phase).toBe('lobby');
});

describe('the page', () => {
  test('is always checked for a newer build, and its headers suit plain http', async () => {
    const { headers, status } = await fetch(`${(await serveClient()).url}?room=ABC`);
    expect([status, headers.get('cache-control'), headers.get('strict-transport-security')]).toEqual([
      200,
      'no-cache',
      null,
    ]);
    expect(headers.get('content-security-policy')).toContain("script-src 'self' 'wasm-unsafe-eval';");
    expect(headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests');
  });

  test.each([
    ['gzip, deflate, br', 'br'],
    ['gzip, deflate', 'gzip'],
    ['identity', null],
  ])('has assets that are cached for good, and sent for "%s" as %s', async (accepted, encoding) => {
    const response = await fetch(`${(await serveClient()).url}assets/game.js`, {
      headers: { 'accept-encoding': accepted },
    });
    expect([response.headers.get('content-encoding'), await response.text()]).toEqual([encoding, SCRIPT]);
    expect(response.headers.get('cache-control')).toContain('immutable');
    expect(response.headers.get('content-type')).toContain('javascript');
  });

  test('gives nothing outside its folder, and outlives a file that is deleted', async () => {
    const server = await serveClient();
    for (const path of ['/../package.json', '/%2e%2e/%2e%2e/package.json', '/%zz', '/%00']) {
      expect([400, 403, 404]).toContain(await rawStatus(server, [`GET ${path} HTTP/1.1`, 'Host: x']));
    }
    rmSync(join(server.clientDir, 'assets'), { recursive: true });
    const response = await fetch(`${server.url}assets/game.js`);
    expect([response.status, await response.json()]).toEqual([404, { error: 'Not Found' }]);
  });
});

test('a session finds its server behind a proxy at a sub-path', async () => {
  const server = await serveForTest(field);
  const requests = [];
  const proxy = createServer((near) => {
    const far = connect(server.address.port, '127.0.0.1');
    near.on('data', (chunk) => {
      const sent = chunk.toString('latin1');
      requests.push(...(sent.match(/^(GET|POST) \S+/) ?? []).slice(0, 1));
      far.write(sent.replace(/^(GET|POST) \/games\/dusk/, '$1 '), 'latin1');
    });
    far.pipe(near);
    for (const socket of [near, far]) socket.on('error', () => undefined).on('close', () => far.end());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const ada = await server.create('Ada', {}, `http://127.0.0.1:${proxy.address().port}/games/dusk/?room=OLD`);
  expect(ada.me.name).toBe('Ada');
  expect(requests).toEqual(['POST /games/dusk/matchmake/create/game', expect.stringMatching(/^GET \/games\/dusk\//)]);
});

test('health is public, and metrics need the admin token', async () => {
  const server = await serveForTest(field, { dev: true });
  const ada = await server.create('Ada');
  await server.join(ada, 'Bo');
  ada.send({ type: 'start' });
  ada.send({ type: 'siege', monsters: 12 });
  await until(() => ada.state.monstersAlive === 12);
  expect(await (await fetch(`${server.url}healthz`)).json()).toEqual({ ok: true, version: VERSION });
  const metrics = (token) =>
    fetch(`${server.url}metrics`, { headers: token ? { authorization: `Bearer ${token}` } : {} });
  expect(tally([await metrics(), await metrics('wrong')])).toEqual({ 401: 2 });
  const lines = (await (await metrics(ADMIN_TOKEN)).text()).split('\n');
  expect(lines).toEqual(expect.arrayContaining(['duskhold_rooms 1', 'duskhold_players 2', 'duskhold_monsters 12']));
});

describe('a bad request', () => {
  test('with a space in its Host header does no harm', async () => {
    const server = await serveForTest(field);
    const head = ['POST /matchmake/create/game HTTP/1.1', 'Host: a b', 'Content-Type: application/json'];
    expect(await rawStatus(server, [...head, 'Content-Length: 1'], '{')).toBe(400);
    expect(await rawStatus(server, ['GET /healthz HTTP/1.1', 'Host: a b'])).toBe(200);
  });

  test('of 20 MB is refused', async () => {
    const server = await serveForTest(field);
    const response = await server.post('matchmake/create/game', { ...OPTIONS, padding: 'x'.repeat(20e6) });
    expect([response.status, server.directory.size]).toEqual([413, 0]);
  });

  test('from another site’s page gets no permission and no room', async () => {
    const server = await serveForTest(field);
    const headers = { origin: 'http://elsewhere.test', 'content-type': 'text/plain' };
    const url = `${server.url}matchmake/create/game`;
    const preflight = await fetch(url, { method: 'OPTIONS', headers });
    expect(preflight.headers.get('access-control-allow-origin')).toBeNull();
    expect((await fetch(url, { method: 'POST', headers, body: JSON.stringify(OPTIONS) })).status).toBe(400);
    expect(server.directory.size).toBe(0);
  });

  test.each(['/', '/x/constructor?sessionId=x', 'http://[', '*'])('for a socket at %s is refused', async (path) => {
    const upgrade = ['Upgrade: websocket', 'Connection: Upgrade', 'Sec-WebSocket-Version: 13'];
    const key = `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}`;
    const status = await rawStatus(await serveForTest(field), [`GET ${path} HTTP/1.1`, 'Host: a b', ...upgrade, key]);
    expect(status).toBe(400);
  });

  test('with random options is answered in words, and never as a fault', async () => {
    const server = await serveForTest(field, { maxRooms: 2 });
    const { roomId } = (await server.create('Host')).room;
    const value = fc.oneof(fc.string({ unit: 'binary' }), fc.jsonValue({ maxDepth: 1 }));
    const fields = {
      name: value,
      identity: value,
      password: value,
      stage: value,
      reconnectionToken: value,
      context: value,
    };
    const options = fc.record({ version: fc.constant(VERSION), ...fields }, { requiredKeys: ['version'] });
    const paths = ['create/game', 'create/other', 'joinOrCreate/game', 'constructor/game', 'joinById/__proto__'];
    const path = fc.constantFrom(...paths, `joinById/${roomId}`, `reconnect/${roomId}`);
    for (const [to, body] of fc.sample(fc.tuple(path, fc.oneof(options, fc.jsonValue())), { seed: 3, numRuns: 250 })) {
      const response = await server.post(`matchmake/${to}`, body);
      expect(response.status).not.toBe(500);
      expect(await response.json()).toHaveProperty(response.ok ? 'sessionId' : 'error');
    }
  });
});

describe('limits', () => {
  const createMany = (server, count) =>
    Promise.all(
      Array.from({ length: count }, (_, index) =>
        fetch(`${server.url}matchmake/create/game`, {
          method: 'POST',
          headers: {
            'content-type': 'application/json',
            'x-real-ip': `192.0.2.${index}`,
            'x-forwarded-for': `192.0.2.${index}`,
          },
          body: JSON.stringify(OPTIONS),
        }),
      ),
    );

  test('one address gets only its share of 200 creates, whatever address it claims', async () => {
    const server = await serveForTest(field, { maxRoomsPerAddress: 3 });
    expect(tally(await createMany(server, 200))).toEqual({ 200: 3, 429: 197 });
    expect(server.directory.size).toBe(3);
  });

  test('the server holds only so many rooms', async () => {
    expect(tally(await createMany(await serveForTest(field, { maxRooms: 2 }), 5))).toEqual({ 200: 2, 507: 3 });
  });

  test('guessing stops being answered, even when a guess is right', async () => {
    const server = await serveForTest(field);
    const host = await server.create('Host');
    const guesses = Array.from({ length: 50 }, (_, index) => server.post(`matchmake/joinById/GUESS${index}`, OPTIONS));
    const { points } = LIMITS.wrongGuesses;
    expect(tally(await Promise.all(guesses))).toEqual({ 404: points, 429: 50 - points });
    await expect(server.join(host, 'Lucky')).rejects.toMatchObject({ reason: 'tooMany' });
  });

  test('eight full parties at once from one address stay inside them', async () => {
    const server = await serveForTest(field);
    const hosts = await Promise.all(Array.from({ length: 8 }, (_, index) => server.create(`Host ${index}`)));
    await Promise.all(
      hosts.flatMap((host) => Array.from({ length: 7 }, (_, index) => server.join(host, `Guest ${index}`))),
    );
    expect(server.directory.parties().map(({ seats }) => seats.members.length)).toEqual(Array(8).fill(8));
  });

  test('an address can open game sockets only so often', async () => {
    const { url } = await serveForTest(field);
    const open = () => once(new WebSocket(`${url}process/ROOM?sessionId=none`), 'close');
    for (let count = 0; count < LIMITS.socketOpenings.points; count++) await open();
    await expect(open()).rejects.toThrow('429');
  });

  test('a connection beyond an address’s share is closed', async () => {
    const server = await serveForTest(field);
    const sockets = [];
    onTestFinished(() => sockets.forEach((socket) => socket.destroy()));
    while (sockets.length <= LIMITS.connections) {
      sockets.push(connect(server.address.port, '127.0.0.1').resume());
      await once(sockets.at(-1), 'connect');
    }
    await until(() => sockets.at(-1).destroyed);
    expect(sockets.filter((socket) => socket.destroyed)).toHaveLength(1);
  });

  test('an IPv6 network counts as one address, and IPv4 the same in either form', () => {
    const [a, b, elsewhere, mapped] = ['2001:db8::1', '2001:db8::ffff:2', '2001:db8:0:1::1', '::ffff:192.0.2.1'].map(
      (remoteAddress) => addressOf({ remoteAddress }),
    );
    expect([a === b, a === elsewhere, mapped]).toEqual([true, false, '192.0.2.1']);
  });
});
