import { Protocol } from '@colyseus/sdk';
import { beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { keepOwnTime, passTime } from '#server/http/own-time.ts';
import { NO_LAG, POOR_LINK } from '#server/http/relay.ts';
import {
  abandon,
  drive,
  passTicks,
  playerOf,
  roomOf,
  serveForTest,
  startQuietRun,
  until,
  worldOf,
} from '#server/http/testing.ts';
import { addPiece, removePieces } from '#server/sim/building/pieces.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { packPlan, planAt } from '#shared/build/grid.ts';
import { MAX_MONSTERS } from '#shared/content/monsters.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import { createTown } from '#shared/content/town/town.ts';
import { distance, vec3 } from '#shared/core/math.ts';
import { Button, setMove } from '#shared/net/input.ts';
import { isAlive } from '#shared/net/monster-columns.ts';
import { openField } from '#shared/world/testing.ts';

const CUT_SECONDS = process.env.LONG_TESTS ? [2, 20, 55, 110] : [2, 20, 55];

let field;
beforeAll(async () => {
  field = await bakeForTests(openField());
});

beforeEach(() => {
  keepOwnTime();
  // The SDK reports each attempt.
  const reports = vi.spyOn(console, 'info').mockReturnValue();
  return () => reports.mockRestore();
});

function livingMonsters({ extent, state, kind }) {
  return Array.from({ length: extent }, (_, slot) => slot)
    .filter((slot) => isAlive(state[slot]))
    .map((slot) => [slot, kind[slot]]);
}

const sortedPlans = ({ fort }) =>
  fort
    .plans()
    .map(packPlan)
    .toSorted((a, b) => a - b);

/** Pauses the room, so that there is one moment to compare. */
async function expectSameWorld(leader, session) {
  leader.send({ type: 'pause', paused: true });
  await until(() => session.state.paused);
  const world = worldOf(leader);
  await expect.poll(() => session.state.toJSON()).toEqual(roomOf(leader).state.toJSON());
  expect(sortedPlans(session.site)).toEqual(sortedPlans(world.site));
  await expect.poll(() => livingMonsters(session.monsters)).toEqual(livingMonsters(world.horde));
  const errorOf = ([slot]) =>
    distance(...[session.monsters, world.horde].map(({ x, y, z }) => vec3(x[slot], y[slot], z[slot])));
  await expect
    .poll(() => {
      session.sampleMonsters(performance.now());
      return Math.max(0, ...livingMonsters(world.horde).map(errorOf));
    })
    .toBeLessThan(5);
}

async function expectToMove(session) {
  const { z } = playerOf(session).hero;
  const stop = drive(session, (input) => setMove(input, 0, 1));
  await until(() => playerOf(session).hero.z > z + 2);
  stop();
}

describe.each(CUT_SECONDS)('a link that is cut for %i s', (seconds) => {
  test('returns the same hero and purse, and a fort that has changed meanwhile', async () => {
    const server = await serveForTest(field);
    const relay = await server.relay(POOR_LINK);
    const host = await server.create('Host');
    await startQuietRun(host);
    const [falls, rises] = [5, 6].map((x) => planAt(vec3(x, 0, 5), 'wall'));
    addPiece(worldOf(host), falls, '', 1);
    const far = await server.join(host, 'Far', {}, relay.url);
    const player = playerOf(far);
    player.ledger.purse.iron = 77;
    await expectToMove(far);
    const statuses = [];
    far.on('status', ({ kind }) => statuses.push(kind));

    relay.cut();
    await until(() => far.status.kind === 'reconnecting');
    let stepsWhileCut = 0;
    const stop = drive(far, () => stepsWhileCut++);
    removePieces(worldOf(host), [falls.slot], 'broken');
    addPiece(worldOf(host), rises, '', 1);
    await passTime(seconds * 1000);
    stop();
    relay.restore();
    await until(() => far.status.kind === 'connected' && far.me.connected);

    expect([statuses, stepsWhileCut, far.purse().iron]).toEqual([['reconnecting', 'connected'], 0, 77]);
    expect(worldOf(host).players).toHaveLength(2);
    expect(playerOf(far)).toBe(player);
    await expectToMove(far);
    expect(far.counts.corrections).toBe(0);
    await expectSameWorld(host, far);
  });

  test('just after joining, and with nobody else in the room, keeps the seat too', async () => {
    const server = await serveForTest(field);
    const relay = await server.relay(POOR_LINK);
    const alone = await server.create('Alone', {}, relay.url);
    const player = playerOf(alone);
    relay.cut();
    await passTime(seconds * 1000);
    relay.restore();
    await until(() => alone.status.kind === 'connected');
    expect(worldOf(alone).players).toEqual([player]);
    await expectToMove(alone);
  });
});

test('a dropped player’s seat is held for 2 minutes, and no longer', async () => {
  const server = await serveForTest(field);
  const ada = await server.create('Ada');
  const bo = await server.join(ada, 'Bo');
  // A paused room has no ticks to work through.
  await startQuietRun(ada);
  ada.send({ type: 'pause', paused: true });
  abandon(bo);
  await passTime(119_000);
  expect(worldOf(ada).players).toHaveLength(2);
  await passTime(2000);
  expect(worldOf(ada).players).toHaveLength(1);
});

test('a link that goes silent without closing is noticed and replaced', async () => {
  const server = await serveForTest(field);
  const relay = await server.relay(NO_LAG);
  const ada = await server.create('Ada', {}, relay.url);
  relay.stall();
  await passTicks(ada, 6);
  for (let nowMs = -8000; nowMs < 0; nowMs += 500) ada.advance(nowMs, () => undefined);
  expect(ada.status.kind).toBe('reconnecting');
  await until(() => ada.status.kind === 'connected');
  await expectToMove(ada);
});

test('what a socket delivers after it has been given up is not heard', async () => {
  const server = await serveForTest(field);
  const relay = await server.relay(NO_LAG);
  const ada = await server.create('Ada', {}, relay.url);
  const { ws } = ada.room.connection.transport;
  let patch;
  ws.on('message', (frame) => Protocol.ROOM_STATE_PATCH === (new Uint8Array(frame)[0] & 0x1f) && (patch = frame));
  await until(() => patch);
  const heard = vi.fn();
  relay.stall();
  await passTicks(ada, 6);
  ada.room.onStateChange(heard);
  ws.emit('message', patch, true);
  for (let nowMs = -8000; nowMs < 0; nowMs += 500) ada.advance(nowMs, () => undefined);
  ws.emit('message', patch, true);
  expect([ada.status.kind, heard.mock.calls.length]).toEqual(['reconnecting', 1]);
  await until(() => ada.status.kind === 'connected');
});

test('a drop in the middle of reconnecting does not cost the seat', async () => {
  const server = await serveForTest(field);
  const ada = await server.create('Ada');
  const { reconnectionToken, sessionId, connection } = ada.room;
  abandon(ada);
  const socket = new WebSocket(`${connection.url}&reconnectionToken=${reconnectionToken.split(':')[1]}`);
  const handshake = await new Promise((resolve) => socket.once('message', resolve));
  expect(handshake[0]).toBe(Protocol.JOIN_ROOM);
  socket.terminate();
  await until(() => roomOf(ada).clients.length === 0);
  expect((await server.resume(reconnectionToken)).room.sessionId).toBe(sessionId);
});

test('a reload that arrives before the old socket has closed takes the seat over', async () => {
  const server = await serveForTest(field);
  const old = await server.create('Ada');
  const fresh = await server.resume(old.room.reconnectionToken);
  await until(() => old.status.kind === 'closed');
  expect([old.status.message, worldOf(fresh).players.length]).toEqual([expect.stringContaining('another tab'), 1]);
  await expectToMove(fresh);
});

test('after 50 reloads in a fight, the client’s world equals the server’s', async () => {
  const server = await serveForTest(field, { dev: true });
  const host = await server.create('Host');
  let page = await server.join(host, 'Reloader');
  host.send({ type: 'start' });
  host.send({ type: 'siege', monsters: 200 });
  await until(() => worldOf(host).peakMonsters === 200);
  const player = playerOf(page);
  for (let reloads = 0; reloads < 50; reloads++) {
    const old = page;
    if (reloads % 2 === 0) abandon(old);
    page = await server.resume(old.room.reconnectionToken);
    await old.leave();
    const stop = drive(page, (input) => Object.assign(input, { buttons: Button.Attack, aimYaw: reloads }));
    await passTicks(host, 1 + (reloads % 7));
    stop();
  }
  expect([worldOf(host).players.length, playerOf(page) === player]).toEqual([2, true]);
  await passTicks(host, 60);
  await expectSameWorld(host, page);
  await expectSameWorld(host, host);
});

test('after joining late into the largest fort and horde, the client’s world equals the server’s', async () => {
  const server = await serveForTest(await bakeForTests(createTown()), { dev: true });
  const host = await server.create('Host');
  host.send({ type: 'start' });
  host.send({ type: 'siege', monsters: MAX_MONSTERS });
  await until(() => worldOf(host).peakMonsters === MAX_MONSTERS);
  const world = worldOf(host);
  for (let cell = 0; world.site.fort.size < BUILDING.maxPieces; cell++) {
    const plan = planAt(vec3((cell % 25) - 12, 8 + Math.floor(cell / 625), (Math.floor(cell / 25) % 25) - 12), 'floor');
    addPiece(world, plan, '', 1).grounded = true;
  }
  const late = await server.join(host, 'Late');
  await passTicks(host, 30);
  await expectSameWorld(host, late);
  expect(late.site.fort.size).toBeGreaterThan(BUILDING.maxPieces - 25);
  // What the towers killed on the last tick has yet to be replaced.
  expect(livingMonsters(late.monsters).length).toBeGreaterThan(MAX_MONSTERS - 25);
});
