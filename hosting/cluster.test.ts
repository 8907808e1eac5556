import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { Redis } from 'ioredis';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { adminAct, adminStatus } from '#server/admin/testing.ts';
import { connectCluster } from '#server/cluster/redis-cluster.ts';
import { ADMIN_TOKEN, recordEvents, until } from '#server/http/testing.ts';
import { LIMITS } from '#server/room/limits.ts';
import { MAX_PURSE } from '#shared/content/defense.ts';
import { listRooms } from '#shared/session/connect.ts';
import { findBrowser, SOFTWARE_WEBGL_FLAGS } from '../e2e/browser.ts';
import { closeShutter } from '../e2e/shutter.ts';
import { enter, startGame } from './game.ts';
import { REDIS_PASSWORD, startRedis } from './redis.ts';
import { startTopology } from './topology.ts';

const OUTAGE_SECONDS = process.env.LONG_TESTS ? 30 : 3;

const codeOf = (session) => session.room.roomId;
const namesIn = (session) =>
  [...session.state.players.values()].map(({ name }) => name).toSorted((a, b) => a.localeCompare(b));
const readiness = (game) => fetch(`${game.url}readyz`).then(async (answer) => [answer.status, await answer.json()]);

/** Starts a run, and returns a check that its clock still runs and that its link has never faltered. */
async function play(session) {
  const statuses = [];
  session.on('status', (status) => statuses.push(status));
  session.send({ type: 'start' });
  await until(() => session.state.phase === 'day');
  return async () => {
    const { secondsLeft } = session.state;
    await until(() => session.state.secondsLeft !== secondsLeft);
    expect(statuses).toEqual([]);
  };
}

/** Starts a run in which the leader has what no new player would. */
async function growRich(leader) {
  await play(leader);
  leader.send({ type: 'riches' });
  await until(() => leader.me.iron === MAX_PURSE);
}

async function expectResumed(leader) {
  await expect.poll(() => [leader.me.role, leader.me.iron]).toEqual(['leader', MAX_PURSE]);
  const { secondsLeft } = leader.state;
  leader.send({ type: 'pause', paused: false });
  await until(() => leader.state.secondsLeft !== secondsLeft);
}

async function savedMoments(url, identity) {
  const request = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ identity }),
  };
  return (await (await fetch(`${url}saves`, request)).json()).map(({ moment }) => moment);
}

/** As a player does who is told to try again in a moment. */
async function persist(join) {
  for (let tries = 0; ; tries++) {
    const outcome = await join().catch((error) => error);
    if (!(outcome instanceof Error)) return outcome;
    if (outcome.reason !== 'unavailable' || tries > 60) throw outcome;
    await sleep(500);
  }
}

test('two processes are one server, and the death of one leaves the other’s rooms untouched and its own resumable', async () => {
  const { url, games, enterBy, restart } = await startTopology();
  const ada = await enterBy(0, 'Ada');
  const bo = await enterBy(1, 'Bo', codeOf(ada));
  const cy = await enterBy(1, 'Cy');
  const di = await enterBy(0, 'Di', codeOf(cy));
  await until(() => namesIn(ada).length === 2 && namesIn(cy).length === 2);
  expect([namesIn(bo), namesIn(di)]).toEqual([
    ['Ada', 'Bo'],
    ['Cy', 'Di'],
  ]);
  const { processes } = await adminStatus(url);
  expect(processes.map(({ name, rooms }) => [name, rooms.map(({ code }) => code)])).toEqual([
    ['game1', [codeOf(ada)]],
    ['game2', [codeOf(cy)]],
  ]);

  ada.send({ type: 'list', listed: true });
  await expect.poll(async () => (await listRooms(games[1].url)).map(({ code }) => code)).toEqual([codeOf(ada)]);
  const heard = [ada, cy].map(recordEvents);
  expect(await adminAct(url, { type: 'announce', text: 'Hello' })).toBe(200);
  await until(() => heard.every((events) => events.some(({ text }) => text === 'Hello')));

  expect(await adminAct(games[0].url, { type: 'ban', room: codeOf(cy), player: di.room.sessionId })).toBe(200);
  await until(() => di.status.kind === 'closed');
  await expect(enterBy(0, 'Di')).rejects.toMatchObject({ reason: 'banned' });

  const expectUntouched = await play(cy);
  await growRich(ada);
  ada.send({ type: 'skip' });
  await expect.poll(() => savedMoments(games[1].url, 'Bo'), { interval: 1000 }).toEqual(['dusk']);
  await games[0].stop('SIGKILL');
  await expectUntouched();
  await until(() => bo.status.kind === 'closed');
  await expect(persist(() => enterBy(1, 'Eve', codeOf(ada)))).rejects.toMatchObject({ reason: 'notFound' });
  await expect.poll(() => listRooms(url)).toEqual([]);
  expect(namesIn(await enter(url, 'Eve', codeOf(cy)))).toEqual(['Cy', 'Eve']);

  const back = await Promise.all(['Bo', 'Ada'].map((name) => persist(() => enter(url, name, codeOf(ada)))));
  await expect.poll(() => back.flatMap(namesIn)).toEqual(['Ada', 'Bo', 'Ada', 'Bo']);
  await expectResumed(back[1]);

  // It comes back with an empty data folder, and learns the bans from the other.
  const again = await restart(0);
  await expect.poll(async () => (await adminStatus(again.url)).bans.map(({ name }) => name)).toEqual(['Di']);
  expect(namesIn(await enterBy(0, 'Flo', codeOf(cy)))).toContain('Cy');
  await expectUntouched();
});

test(`Redis, frozen and then gone for ${OUTAGE_SECONDS} s, stops no game, and joining recovers`, async () => {
  const { games, redis, enterBy } = await startTopology();
  const hosts = [await enterBy(0, 'Ada'), await enterBy(1, 'Bo')];
  const leaver = await enterBy(1, 'Leaver', codeOf(hosts[0]));
  const checks = await Promise.all(hosts.map(play));
  const expectPlaying = () => Promise.all(checks.map((check) => check()));

  redis.signal('SIGSTOP');
  await leaver.leave();
  await until(() => namesIn(hosts[0]).length === 1);
  await expectPlaying();
  redis.signal('SIGKILL');
  await expect.poll(() => readiness(games[0])).toEqual([200, { ready: true, cluster: 'down' }]);
  await expect(enterBy(1, 'Far', codeOf(hosts[0]))).rejects.toMatchObject({ reason: 'unavailable' });
  expect(namesIn(await enterBy(0, 'Near', codeOf(hosts[0])))).toEqual(['Ada', 'Near']);
  const latecomer = await enterBy(1, 'Late');
  await sleep(OUTAGE_SECONDS * 1000);
  await expectPlaying();

  await redis.start();
  expect(namesIn(await persist(() => enterBy(1, 'Far', codeOf(hosts[0]))))).toEqual(['Ada', 'Far', 'Near']);
  expect(namesIn(await persist(() => enterBy(0, 'Later', codeOf(latecomer))))).toEqual(['Late', 'Later']);
  await expectPlaying();
  for (const game of games) {
    await expect.poll(() => game.output().match(/redis is \w+/g)).toEqual(['redis is away', 'redis is back']);
    for (const secret of [REDIS_PASSWORD, ADMIN_TOKEN, ...hosts.map(codeOf)])
      expect(game.output()).not.toContain(secret);
  }

  redis.signal('SIGKILL');
  expect(await games[0].stop()).toBe(0);
  await expect.poll(() => hosts[0].status.message).toMatch(/shut down/);
});

test('on SIGTERM a process reports itself unready, warns its players, saves and passes new rooms on', async () => {
  const { url, games, enterBy } = await startTopology(['--drain-seconds', '6'], '');
  const ada = await enterBy(0, 'Ada');
  await growRich(ada);
  const heard = recordEvents(ada);
  const exit = games[0].stop();
  await expect.poll(() => readiness(games[0])).toEqual([503, { ready: false, cluster: 'up' }]);
  const expectUntouched = await play(await enterBy(0, 'Bo'));
  expect(await exit).toBe(0);
  expect(heard).toContainEqual({ type: 'announcement', text: 'The server shuts down in 6 s.' });
  await expect.poll(() => ada.status.message).toMatch(/shut down/);
  await expectUntouched();
  await expectResumed(await persist(() => enter(url, 'Ada', codeOf(ada))));
});

test('with no proxy, a socket goes to its room’s own port, and guesses are counted across processes', async () => {
  const redis = await startRedis();
  const games = await Promise.all([1, 2].map(() => startGame(['--redis-url', redis.url])));
  const ada = await enter(games[0].url, 'Ada');
  expect(namesIn(await persist(() => enter(games[1].url, 'Bo', codeOf(ada))))).toEqual(['Ada', 'Bo']);
  for (let guess = 0; guess < LIMITS.wrongGuesses.points; guess++) {
    await expect(enter(games[guess % 2].url, 'Eve', 'WRONG')).rejects.toMatchObject({ reason: 'notFound' });
  }
  await expect(enter(games[0].url, 'Eve', codeOf(ada))).rejects.toMatchObject({ reason: 'tooMany' });

  const complaint = await startGame(['--redis-url', redis.url.replace(REDIS_PASSWORD, 'not-the-one')]).catch(String);
  expect(complaint).toMatch(/:\nerror: Cannot use Redis at 127\.0\.0\.1:\d+ \(.+\)\.\n$/);
  expect(complaint).not.toContain('not-the-one');
});

test('whoever held a lock that has run out cannot undo the next holder’s', async () => {
  const { url } = await startRedis();
  const cluster = await connectCluster(url, pino({ level: 'silent' }));
  const redis = new Redis(url);
  onTestFinished(() => {
    cluster.leave();
    redis.disconnect();
  });
  const unlockFirst = await cluster.lock('CODE');
  expect(await cluster.lock('CODE')).toBeUndefined();
  await redis.flushall();
  const unlockSecond = await cluster.lock('CODE');
  unlockFirst();
  expect(await cluster.lock('CODE')).toBeUndefined();
  unlockSecond();
  expect(await cluster.lock('CODE')).toBeDefined();
});

test('a browser plays and administers the one build behind TLS at a sub-path, under its own address', async () => {
  const { url } = await startTopology();
  const browser = await chromium.launch({ executablePath: findBrowser(), args: [...SOFTWARE_WEBGL_FLAGS] });
  onTestFinished(() => browser.close());
  const viewport = { width: 640, height: 360 };
  const page = await browser.newPage({
    viewport,
    ignoreHTTPSErrors: true,
    extraHTTPHeaders: { 'x-forwarded-for': '192.0.2.1' },
  });
  page.setDefaultTimeout(120_000);
  await closeShutter(page, 250);
  await page.addInitScript(() => localStorage.setItem('duskhold.settings', JSON.stringify({ graphics: 'low' })));
  const dialled = [];
  page.on('request', (request) => dialled.push(request.url()));
  page.on('websocket', (socket) => dialled.push(socket.url().replace('wss:', 'https:')));

  await page.goto(url.slice(0, -1));
  await page.getByLabel('Your name').fill('Kaede');
  await page.keyboard.press('Enter');
  const code = await page.getByTestId('room-code').textContent();
  expect(await page.getByTestId('invite-link').inputValue()).toBe(`${url}?room=${code}`);

  await page.goto(`${url}admin/`);
  await page.getByLabel('Admin token').fill(ADMIN_TOKEN);
  await page.keyboard.press('Enter');
  expect(await page.getByTestId('room').textContent()).toMatch(new RegExp(`${code}.*Kaede.*127\\.0\\.0\\.1`));
  expect(dialled.filter((address) => /sessionId=/.test(address))).toHaveLength(1);
  expect(dialled.filter((address) => address.startsWith('http') && !`${address}/`.startsWith(url))).toEqual([]);
});
