import { beforeAll, expect, test } from 'vitest';
import { keepOwnTime } from '#server/http/own-time.ts';
import { roomOf, recordEvents, serveForTest, until, worldOf } from '#server/http/testing.ts';
import type { BakedLevel } from '#server/nav/nav.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import type { Session } from '#shared/session/session.ts';
import { openField } from '#shared/world/testing.ts';

let field: BakedLevel;
beforeAll(async () => {
  field = await bakeForTests(openField());
});

const botsOf = ({ state }: Session) => [...state.players.values()].filter(({ bot }) => bot);

async function roomWithBots(count: number) {
  keepOwnTime();
  const server = await serveForTest(field);
  const leader = await server.create('Ada');
  for (let added = 0; added < count; added++) leader.send({ type: 'addBot' });
  await until(() => botsOf(leader).length === count);
  return { server, leader };
}

test('only the leader adds and removes bots, and only bots can be removed', async () => {
  const { server, leader } = await roomWithBots(2);
  const guest = await server.join(leader, 'Bo');
  const [toLeader, toGuest] = [leader, guest].map(recordEvents);
  guest.send({ type: 'addBot' });
  guest.send({ type: 'removeBot', seat: 1 });
  leader.send({ type: 'removeBot', seat: guest.me.seat });
  leader.send({ type: 'removeBot', seat: 2 });
  await until(() => toGuest.length === 2 && toLeader.length === 1 && botsOf(guest).length === 1);
  expect([...toGuest, ...toLeader].map(({ reason }) => reason)).toEqual(['notLeader', 'notLeader', 'noBot']);
  expect(botsOf(guest)[0]).toMatchObject({ seat: 1, name: 'Bot 2', role: 'guest' });
});

test('a person who joins a full room takes a bot’s seat, and leads before any bot does', async () => {
  const { server, leader } = await roomWithBots(MAX_PLAYERS - 1);
  const events = recordEvents(leader);
  leader.send({ type: 'addBot' });
  await until(() => events.length > 0);
  expect(events).toEqual([{ type: 'refused', reason: 'noSeat' }]);
  const guest = await server.join(leader, 'Bo');
  expect([guest.me.seat, guest.state.players.size]).toEqual([MAX_PLAYERS - 1, MAX_PLAYERS]);
  await leader.leave();
  await until(() => guest.me.role === 'standIn');
  await guest.leave();
  await until(() => !roomOf(guest));
});

test('bots play in a room, and night comes when the people are ready', async () => {
  const { leader } = await roomWithBots(2);
  leader.send({ type: 'start' });
  await until(() => botsOf(leader).every(({ built }) => built > 0));
  for (const player of worldOf(leader).players) player.ready = false;
  leader.send({ type: 'ready', ready: true });
  await until(() => leader.state.phase === 'night');
  leader.send({ type: 'lobby' });
  await until(() => leader.state.phase === 'lobby');
  expect(botsOf(leader).map(({ built }) => built)).toEqual([0, 0]);
});
