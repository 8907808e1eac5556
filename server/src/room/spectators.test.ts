import { beforeAll, expect, test } from 'vitest';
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
import { bakeForTests } from '#server/sim/testing.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { vec3 } from '#shared/core/math.ts';
import { Message } from '#shared/session/protocol.ts';
import { openField } from '#shared/world/testing.ts';

let field;
beforeAll(async () => {
  field = await bakeForTests(openField());
});

async function fullRoom() {
  const server = await serveForTest(field, { dev: true });
  const leader = await server.create('Ada');
  const guests = [];
  while (guests.length < MAX_PLAYERS - 1) guests.push(await server.join(leader, `Guest ${guests.length}`));
  return { server, leader, guests, onlooker: await server.join(leader, 'Ninth') };
}

test('a ninth person sees the party and the horde, chats, and can change nothing', async () => {
  const { leader, onlooker } = await fullRoom();
  const [heard, told] = [leader, onlooker].map(recordEvents);
  let inputs = 0;
  drive(onlooker, () => inputs++);
  await startQuietRun(leader);
  leader.send({ type: 'spawn', kind: 'grunt', count: 5, tier: 0, at: vec3(40, 0, 40) });
  await until(() => onlooker.monsters.extent === 5);
  expect([onlooker.isSpectating, leader.isSpectating, onlooker.state.players.size]).toEqual([true, false, MAX_PLAYERS]);

  onlooker.watch(vec3(40, 2, 40));
  expect(onlooker.pose(onlooker.me, { ...vec3(), yaw: 0 })).toMatchObject({ x: 40, y: 2, z: 40 });
  const refused = [
    { type: 'pause', paused: true },
    { type: 'ping', at: vec3() },
    { type: 'skip' },
    { type: 'ready', ready: true },
  ];
  for (const command of [...refused, { type: 'chat', text: 'Behind you' }]) onlooker.send(command);
  await until(() => [heard, told].every((events) => events.some(({ text }) => text === 'Behind you')));
  expect(told.filter(({ reason }) => reason === 'spectating')).toHaveLength(refused.length);
  expect(roomOf(leader).party.seats.spectators[0].watching).toEqual(vec3(40, 2, 40));
  expect([inputs, worldOf(leader).players.length, worldOf(leader).phase]).toEqual([0, MAX_PLAYERS, 'day']);
});

test('a spectator keeps their place through a reload, and can take a seat that comes free', async () => {
  const { server, leader, guests, onlooker } = await fullRoom();
  abandon(onlooker);
  const reloaded = await server.resume(onlooker.room.reconnectionToken);
  expect([reloaded.isSpectating, reloaded.state.spectators.size]).toEqual([true, 1]);
  await guests[2].leave();
  await reloaded.leave();
  const seated = await server.join(leader, 'Ninth');
  expect([seated.isSpectating, seated.me.seat, seated.state.spectators.size]).toEqual([false, guests[2].me.seat, 0]);
});

test('a spectator can put nobody out, and never stands in for the leader', async () => {
  const { leader, guests, onlooker } = await fullRoom();
  onlooker.room.send(Message.Door, { type: 'kick', seat: 1 });
  await passTicks(leader, 10);
  expect(leader.state.players.size).toBe(MAX_PLAYERS);
  const { party } = roomOf(leader);
  await Promise.all([leader, ...guests.slice(1)].map((session) => session.leave()));
  abandon(guests[0]);
  await until(() => party.seats.members.every(({ connected }) => !connected));
  expect(party.seats.host).toBeUndefined();
});

test('the leader can kick a spectator', async () => {
  const { leader, onlooker } = await fullRoom();
  leader.room.send(Message.Door, { type: 'kick', seat: onlooker.me.seat });
  await until(() => onlooker.status.kind === 'closed' && leader.state.spectators.size === 0);
  expect(onlooker.status.message).toMatch(/removed/);
});
