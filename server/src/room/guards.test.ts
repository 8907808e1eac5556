import { setTimeout as sleep } from 'node:timers/promises';
import { Protocol } from '@colyseus/sdk';
import fc from 'fast-check';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  abandon,
  passTicks,
  recordEvents,
  roomOf,
  serveForTest,
  startQuietRun,
  until,
  worldOf,
} from '#server/http/testing.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { MAX_PLAYERS, MAX_SPECTATORS } from '#shared/content/hero.ts';
import { ACTION_BAR_SLOTS, SKILL_IDS } from '#shared/content/skills.ts';
import { Message } from '#shared/session/protocol.ts';
import { openField } from '#shared/world/testing.ts';
import { LIMITS } from './limits.ts';

const RUNS = process.env.LONG_TESTS ? 250 : 40;

let field;
beforeAll(async () => {
  field = await bakeForTests(openField());
});

/** A running room with one honest player in it. */
async function roomWithWitness(options) {
  const server = await serveForTest(field, options);
  const witness = await server.create('Witness');
  await startQuietRun(witness);
  const statuses = [];
  witness.on('status', (status) => statuses.push(status));
  const printed = ['warn', 'error'].map((level) => vi.spyOn(console, level));
  onTestFinished(() => printed.forEach((spy) => spy.mockRestore()));
  const expectUndisturbed = async () => {
    await passTicks(witness, 6);
    expect(statuses).toEqual([]);
    expect(server.logged.filter((line) => line.includes('fault'))).toEqual([]);
    expect(printed.flatMap((spy) => spy.mock.calls)).toEqual([]);
    for (const { hero } of worldOf(witness).players) expect(hero.x + hero.y + hero.z + hero.yaw).not.toBeNaN();
  };
  return { server, witness, expectUndisturbed };
}

const closing = (room) => new Promise((resolve) => room.onLeave(resolve));
const or = (likely) => fc.oneof({ arbitrary: likely, weight: 5 }, fc.jsonValue({ maxDepth: 1 }));
const oneOf = (words) => or(fc.constantFrom(...words.split(' ')));

describe('a bad frame closes its sender, whose seat is freed, and nobody else notices', () => {
  test.each([
    ['an unreliable input that would loop for ever', [20, 0, 255]],
    ['nothing', []],
    ['a request', [Protocol.ROOM_REQUEST, 1, 0]],
    ['an input that deletes a field', [Protocol.ROOM_INPUT_RELIABLE, 64]],
    ['an input that is cut short', [Protocol.ROOM_INPUT_RELIABLE, 128 + 5, 1]],
    ['an input that names another structure', [Protocol.ROOM_INPUT_RELIABLE, 255, 7]],
    ['a message type that is not text', [Protocol.ROOM_DATA, 0xa3, 65, 250, 65]],
    ['a list that claims four billion items', [Protocol.ROOM_DATA, 0, 0xdd, 255, 255, 255, 255]],
  ])('%s', async (_what, bytes) => {
    const { server, witness, expectUndisturbed } = await roomWithWitness();
    const bare = await server.joinBare(witness);
    bare.connection.send(Uint8Array.from(bytes));
    expect(await closing(bare)).toBe(4002);
    await until(() => worldOf(witness).players.length === 1);
    await expectUndisturbed();
  });
});

test('an oversized frame and a flood each close their sender', async () => {
  const { server, witness, expectUndisturbed } = await roomWithWitness();
  const large = await server.joinBare(witness);
  large.connection.send(new Uint8Array(LIMITS.frameBytes + 1));
  expect(await closing(large)).toBe(1009);
  const flooding = await server.joinBare(witness);
  for (let count = 0; count < 3 * LIMITS.messagesPerSecond; count++) flooding.input().send();
  expect(await closing(flooding)).toBe(4002);
  await expectUndisturbed();
});

test.each(['x'.repeat(120), 'constructor'])('an unknown message type is refused in words: %s', async (type) => {
  const { witness, expectUndisturbed } = await roomWithWitness();
  const events = recordEvents(witness);
  witness.room.send(type, {});
  await until(() => events.length > 0);
  expect(events).toEqual([{ type: 'refused', reason: 'malformed' }]);
  await expectUndisturbed();
});

test('random frames harm nobody', async () => {
  const { server, witness, expectUndisturbed } = await roomWithWitness();
  const opcode = fc.oneof(fc.constantFrom(Protocol.ROOM_DATA, Protocol.ROOM_INPUT_RELIABLE), fc.nat(255));
  const noise = fc.tuple(opcode, fc.uint8Array({ maxLength: 40 })).map(([first, rest]) => [first, ...rest]);
  const wildInput = fc.uint8Array({ minLength: 12, maxLength: 12 }).map((bytes) => {
    const fields = [
      [0, 1],
      [1, 2],
      [2, 4],
      [4, 6],
      [6, 8],
      [8, 12],
    ];
    return [Protocol.ROOM_INPUT_RELIABLE, ...fields.flatMap((span, field) => [field, ...bytes.slice(...span)])];
  });
  const visits = fc.sample(fc.tuple(fc.array(wildInput, { minLength: 5 }), noise), { seed: 1, numRuns: RUNS });
  for (const [inputs, frame] of visits) {
    const bare = await server.joinBare(witness);
    const closed = closing(bare);
    for (const input of inputs) bare.connection.send(Uint8Array.from(input));
    await until(() => roomOf(witness).inputs.get(bare.sessionId).consumedCount === inputs.length);
    bare.connection.send(Uint8Array.from(frame));
    void bare.leave();
    await closed;
  }
  await expectUndisturbed();
});

test('random commands harm nobody, even in dev mode', async () => {
  const { server, witness, expectUndisturbed } = await roomWithWitness({ dev: true });
  const guest = await server.join(witness, 'Guest');
  const events = recordEvents(guest);
  const number = fc.oneof(fc.nat(9), fc.integer({ min: -600, max: 600 }), fc.double());
  const point = or(fc.record({ x: number, y: number, z: number }));
  const types = [
    'ready repair upgrade dismantle give siege teleport weather riches blast configure pause chat ping start',
    'pickUp useItem buy buildTower workTower aimTower giveSolar grant spawn addBot removeBot watch',
  ];
  const numbers = Object.fromEntries(
    ['slot', 'seat', 'amount', 'monsters', 'radius', 'damage', 'id', 'count', 'tier'].map((key) => [key, or(number)]),
  );
  const command = fc.record({
    type: oneOf(types.join(' ')),
    ...numbers,
    at: point,
    to: point,
    material: oneOf('wood'),
    item: oneOf('bomb healingPotion'),
    kind: oneOf('cannon solar grunt bat'),
    work: oneOf('upgrade repair sell'),
    mode: oneOf('closest'),
    text: or(fc.string()),
  });
  for (const batch of fc.sample(fc.array(or(command), { minLength: 8 }), { seed: 2, numRuns: RUNS })) {
    for (const payload of batch) guest.room.send(Message.Command, payload);
    await passTicks(witness, 6);
  }
  expect(events).toContainEqual({ type: 'refused', reason: 'malformed' });
  expect(guest.status.kind).toBe('connected');
  await expectUndisturbed();
});

test('random orders to the door and the saves are refused from a guest, and end no room from its leader', async () => {
  const { server, witness, expectUndisturbed } = await roomWithWitness();
  const guest = await server.join(witness, 'Guest');
  const [told, toldLeader] = [guest, witness].map(recordEvents);
  const { party, keeper, steward } = roomOf(witness);
  const carriedOut = vi.spyOn(steward, 'command').mock.results;
  await until(() => keeper.scribe.dawns.length === 1);
  const order = fc.record({
    type: oneOf('kick ban lock pardon goBack handOut skillBar'),
    seat: or(fc.nat(MAX_PLAYERS + MAX_SPECTATORS)),
    locked: or(fc.boolean()),
    name: oneOf(`${keeper.scribe.dawns[0].name} __proto__`),
    hero: or(fc.string()),
    bar: or(
      fc.array(fc.constantFrom(null, ...SKILL_IDS), { minLength: ACTION_BAR_SLOTS, maxLength: ACTION_BAR_SLOTS }),
    ),
  });
  const batches = fc.sample(fc.array(or(order), { minLength: 4, maxLength: 4 }), { seed: 3, numRuns: RUNS / 2 });
  const sendAll = async ({ room }) => {
    for (const batch of batches) {
      for (const payload of batch) for (const type of [Message.Door, Message.Saves]) room.send(type, payload);
      await new Promise((resolve) => room.ping(resolve));
      await Promise.all(carriedOut.map(({ value }) => value));
      // Each is well formed as one of the two types at most, and only those count against the pace.
      await sleep((1000 * batch.length) / LIMITS.commands.points);
    }
  };
  const { run } = party;
  await sendAll(guest);
  expect(told.map(({ reason }) => reason)).toEqual(expect.arrayContaining(['malformed', 'notLeader']));
  expect([party.run, party.door, party.seats.members.length]).toEqual([run, { locked: false, bans: 0 }, 2]);
  await sendAll(witness);
  expect(toldLeader.map(({ reason }) => reason)).toEqual(expect.arrayContaining(['noSave', 'noHero', 'noPlayer']));
  expect(party.run).toBeGreaterThan(run);
  party.paused = false;
  await expectUndisturbed();
});

test('a client that stops reading is dropped before its backlog grows', async () => {
  const { server, witness, expectUndisturbed } = await roomWithWitness();
  const bare = await server.joinBare(witness);
  const room = roomOf(witness);
  const client = room.clients.get(bare.sessionId);
  client.ref._socket.cork();
  client.sendBytes(Message.Horde, new Uint8Array(LIMITS.unreadBytes + 1));
  await passTicks(witness, 12);
  expect(room.party.seats.get(bare.sessionId).connected).toBe(false);
  await expectUndisturbed();
});

describe('a fault ends its own room, with a message, and no other', () => {
  const breaks = (target, method) =>
    vi.spyOn(target, method).mockImplementation(() => {
      throw new Error('planted');
    });

  test.each([
    ['in the tick', (party) => breaks(party, 'step')],
    ['in a command', (party, ada) => breaks(party, 'command') && ada.send({ type: 'password', password: 'hush' })],
    ['in leaving after a drop', (party, _ada, bo) => breaks(party, 'leave') && abandon(bo)],
  ])('%s', async (_where, plant) => {
    const server = await serveForTest(field, { holdSeconds: 0.1 });
    const [other, ada] = [await server.create('Other'), await server.create('Ada')];
    const bo = await server.join(ada, 'Bo');
    plant(roomOf(ada).party, ada, bo);
    await until(() => ada.status.kind === 'closed' && server.directory.size === 1);
    expect(ada.status.message).toMatch(/fault/);
    await passTicks(other, 6);
    expect(other.status.kind).toBe('connected');
    expect(server.logged.filter((line) => line.includes('planted'))).toHaveLength(1);
    expect(server.logged.join()).not.toContain('hush');
  });
});
