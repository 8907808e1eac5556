import { beforeAll, expect, test } from 'vitest';
import { forwardedFor } from '#server/admin/testing.ts';
import { abandon, recordEvents, roomOf, serveForTest, until } from '#server/http/testing.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { Message } from '#shared/session/protocol.ts';
import { openField } from '#shared/world/testing.ts';
import { LIMITS } from './limits.ts';
import { RoomPassword } from './room-password.ts';
import { digestOf } from './secrets.ts';

let field;
beforeAll(async () => {
  field = await bakeForTests(openField());
});

const order = (session, command) => session.room.send(Message.Door, command);
const expectRefusal = (joining, reason) => expect(joining).rejects.toMatchObject({ reason });

async function party(...names) {
  const server = await serveForTest(field, { trustProxy: ['loopback'] });
  const leader = await server.create('Leader');
  const guests = [];
  for (const name of names) guests.push(await server.join(leader, name));
  return { server, leader, guests };
}

test('a kicked player is told, loses their seat, and can come back until the room is locked', async () => {
  const { server, leader, guests } = await party('Bo', 'Cy');
  const [bo, cy] = guests;
  const token = bo.room.reconnectionToken;
  order(leader, { type: 'kick', seat: bo.me.seat });
  await expect.poll(() => bo.status).toEqual({ kind: 'closed', message: 'You were removed from the room.' });
  await expectRefusal(server.resume(token), 'expired');
  const back = await server.join(leader, 'Bo');

  leader.send({ type: 'list', listed: true });
  await until(() => server.directory.listings().length === 1);
  order(leader, { type: 'lock', locked: true });
  order(leader, { type: 'kick', seat: back.me.seat });
  await cy.leave();
  await until(() => leader.state.settings.locked && leader.state.players.size === 1);
  expect(server.directory.listings()).toEqual([]);
  await expectRefusal(server.join(leader, 'Bo'), 'locked');
  await expectRefusal(server.join(leader, 'Stranger'), 'locked');
  expect((await server.join(leader, 'Cy')).me.name).toBe('Cy');
});

test('a ban holds against a new name and a new browser, spares a shared address, and can be lifted', async () => {
  const { server, leader } = await party();
  const joinFrom = (address, name, identity = name) =>
    forwardedFor(address, () => server.join(leader, name, { identity }));
  const vandal = await joinFrom('192.0.2.1', 'Vandal');
  const [brother, sister] = [await joinFrom('192.0.2.2', 'Brother'), await joinFrom('192.0.2.2', 'Sister')];
  for (const { me } of [vandal, brother]) order(leader, { type: 'ban', seat: me.seat });
  await until(() => leader.state.settings.bans === 2 && brother.status.kind === 'closed');
  expect([vandal.status.message, sister.status.kind]).toEqual(['You were banned.', 'connected']);

  await expectRefusal(joinFrom('192.0.2.9', 'Angel', 'Vandal'), 'banned');
  await expectRefusal(joinFrom('192.0.2.1', 'Private window'), 'banned');
  await expectRefusal(joinFrom('192.0.2.2', 'Brother'), 'banned');
  expect((await joinFrom('192.0.2.2', 'Mother')).me.role).toBe('guest');
  expect((await forwardedFor('192.0.2.1', () => server.create('Vandal'))).me.role).toBe('leader');

  order(leader, { type: 'pardon' });
  await until(() => leader.state.settings.bans === 0);
  expect((await joinFrom('192.0.2.1', 'Vandal')).me.name).toBe('Vandal');
});

test('a ban on an address holds against a browser that was in the room before', async () => {
  const { server, leader } = await party();
  const joinAs = (name) => forwardedFor('192.0.2.1', () => server.join(leader, name));
  await (await joinAs('Angel')).leave();
  await until(() => leader.state.players.size === 1);
  order(leader, { type: 'ban', seat: (await joinAs('Vandal')).me.seat });
  await until(() => leader.state.settings.bans === 1);
  await expectRefusal(joinAs('Angel'), 'banned');
});

test('a stream of visitors displaces only its own, and neither a member who is away nor one who is inside', async () => {
  const { server, leader, guests } = await party('Bo');
  const { door } = roomOf(leader);
  await until(() => door.known.secondsOf(digestOf('Bo')) > 0);
  await guests[0].leave();
  order(leader, { type: 'lock', locked: true });
  await until(() => door.inside.size === 1 && leader.state.settings.locked);
  door.enter('stays', { identity: 'Newcomer', name: 'Newcomer', address: '' });
  const visitors = Array.from({ length: 2 * LIMITS.roomMembers }, (_, index) => `Visitor ${index}`);
  for (const identity of visitors) {
    door.enter('visit', { identity, name: identity, address: '' });
    door.leave('visit');
  }
  const remembered = [digestOf('Leader'), digestOf('Bo'), 'Newcomer', ...visitors.slice(3 - LIMITS.roomMembers)];
  expect(door.known.stays.map(([identity]) => identity)).toEqual(remembered);
  expect((await server.join(leader, 'Bo')).me.name).toBe('Bo');
});

test('dropping the link is no way out of a ban', async () => {
  const { server, leader, guests } = await party('Bo');
  const { me, room } = guests[0];
  const token = room.reconnectionToken;
  abandon(guests[0]);
  await until(() => !leader.state.players.get(room.sessionId).connected);
  order(leader, { type: 'ban', seat: me.seat });
  await until(() => leader.state.players.size === 1);
  await expectRefusal(server.resume(token), 'expired');
  await expectRefusal(server.join(leader, 'Bo'), 'banned');
});

test('a guest can put nobody out, and a stand-in can neither ban nor be rid of the leader', async () => {
  const { leader, guests } = await party('Bo', 'Cy');
  const [bo, cy] = guests;
  const events = recordEvents(bo);
  const refusals = () => events.filter(({ reason }) => reason === 'notLeader').length;
  for (const type of ['kick', 'ban', 'lock', 'pardon']) order(bo, { type, seat: cy.me.seat, locked: true });
  await until(() => refusals() === 4);
  abandon(leader);
  await until(() => bo.me.role === 'standIn');
  order(bo, { type: 'ban', seat: cy.me.seat });
  order(bo, { type: 'kick', seat: leader.me.seat });
  await until(() => refusals() === 6);
  expect([bo.state.players.size, bo.state.settings.locked]).toEqual([3, false]);
});

test('guesses at a room’s password from many addresses run out, and its own players still get in', async () => {
  const server = await serveForTest(field);
  const leader = await server.create('Leader', { password: 'right' });
  const { door } = roomOf(leader);
  await (await server.join(leader, 'Bo', { password: 'right' })).leave();
  for (let guess = 0; guess < LIMITS.wrongRoomPasswords.points; guess++) {
    expect(await door.judge({ identity: 'Eve', name: 'Eve', password: 'wrong', address: String(guess) })).toBe(
      'password',
    );
  }
  await expectRefusal(server.join(leader, 'Eve', { password: 'right' }), 'unavailable');
  expect((await server.join(leader, 'Bo', { password: 'right' })).me.name).toBe('Bo');
});

test('a password that came from a save takes only so many guesses at once, until it has been given', async () => {
  const { leader } = await party();
  const room = roomOf(leader);
  room.party.setPassword(RoomPassword.fromSeal(await RoomPassword.of('right').seal()));
  const crowd = () =>
    Promise.all(
      Array.from({ length: LIMITS.slowGuesses + 2 }, (_, index) =>
        room.door.judge({ identity: `Guest ${index}`, name: 'Guest', password: 'right', address: '' }),
      ),
    );
  expect((await crowd()).filter(Boolean)).toEqual(['unavailable', 'unavailable']);
  expect((await crowd()).filter(Boolean)).toEqual([]);
});

test('a room’s password can be changed only so often', async () => {
  const { leader } = await party();
  const events = recordEvents(leader);
  const { points } = LIMITS.newPasswords;
  for (let count = 1; count <= points + 1; count++) leader.send({ type: 'password', password: `word ${count}` });
  await until(() => events.some(({ reason }) => reason === 'tooSoon'));
  expect(await roomOf(leader).party.password.matches(`word ${points}`)).toBe(true);
});
