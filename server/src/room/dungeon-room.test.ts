import { setImmediate } from 'node:timers/promises';
import { Raw } from 'recast-navigation';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { keepOwnTime } from '#server/http/own-time.ts';
import { POOR_LINK } from '#server/http/relay.ts';
import { drive, playerOf, serveForTest, until, worldOf } from '#server/http/testing.ts';
import { teleport } from '#server/sim/party/player.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { createDungeon, generateDungeon } from '#shared/content/dungeon/dungeon.ts';
import { DUNGEON_OPTIONS, ELEVATOR } from '#shared/content/dungeon/figures.ts';
import { bitOf, optionsWithout } from '#shared/content/dungeon/parts.ts';
import { STAGES } from '#shared/content/stages.ts';
import { directionOf, directionTo, distance, flatDistance, levelled, raised } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { Button, setMove } from '#shared/net/input.ts';
import { pastDoor, roomAt, RoomState } from '#shared/world/dungeon.ts';
import { moverOffset } from '#shared/world/mover.ts';
import { openField } from '#shared/world/testing.ts';
import { LevelMaker, Turns } from './level-maker.ts';
import { Party } from './party.ts';

const LAPS = process.env.LONG_TESTS ? 10 : 1;
const SEED = 77;

let field;
beforeAll(async () => {
  field = await bakeForTests(openField({ halfSize: 20 }));
});

test('making a dungeon gives the event loop back after each tile', async () => {
  const tiles = vi.spyOn(Raw.Recast, 'rasterizeTriangles');
  onTestFinished(() => tiles.mockRestore());
  const made = [];
  void new LevelMaker(new Turns()).make(generateDungeon(1), (baked) => made.push(baked));
  const turns = [];
  while (made.length === 0) {
    await setImmediate();
    turns.push(tiles.mock.calls.length);
    tiles.mockClear();
  }
  expect([turns.length > 2 * made[0].tiles.length, Math.max(...turns)]).toEqual([true, 1]);
});

test('playing again makes another dungeon, unless the leader typed the seed', async () => {
  const generating = vi.spyOn(STAGES.dungeon, 'generateLevel');
  generating.mockImplementation((seed) => generateDungeon(seed, { ...DUNGEON_OPTIONS, rooms: 3 }));
  const options = { levels: { defense: field }, dev: false, creatorIdentity: 'Ada', password: '' };
  const party = new Party({ ...options, stage: 'dungeon', seed: 1 });
  onTestFinished(() => (generating.mockRestore(), party.free()));
  const member = party.join({ id: 'Ada', identity: 'Ada', name: 'Ada', inputs: { next: () => undefined } });
  const playAndLose = async () => {
    party.command(member, { type: 'start' });
    await party.levelMade;
    member.loading = false;
    party.step();
    expect(party.world.phase).toBe('running');
    party.world.phase = 'lost';
    return party.world.site.level.seed;
  };
  expect(await playAndLose()).toBe(1);
  expect(await playAndLose()).not.toBe(1);
  party.command(member, { type: 'configure', settings: { seed: SEED } });
  expect([await playAndLose(), await playAndLose()]).toEqual([SEED, SEED]);
});

test('the parts that a leader leaves out make another dungeon, which a guest cannot change and a save brings back', async () => {
  const generating = vi.spyOn(STAGES.dungeon, 'generateLevel');
  generating.mockImplementation(function* (seed, omitted) {
    return { ...(yield* generateDungeon(seed, { ...optionsWithout(omitted), rooms: 3 })), omitted };
  });
  const options = { levels: { defense: field }, dev: false, creatorIdentity: 'Ada', password: '' };
  const party = new Party({ ...options, stage: 'dungeon', seed: 1 });
  onTestFinished(() => (generating.mockRestore(), party.free()));
  const [ada, bo] = ['Ada', 'Bo'].map((id) =>
    party.join({ id, identity: id, name: id, inputs: { next: () => undefined } }),
  );
  const ceilingsAfter = async (member, omitted) => {
    party.command(member, { type: 'configure', settings: { omitted } });
    await party.levelMade;
    return party.world.site.level.dungeon.rooms[0].fittings.some(({ kind }) => kind === 'ceiling');
  };
  expect(await ceilingsAfter(bo, bitOf('ceilings'))).toBe(true);
  expect(await ceilingsAfter(ada, bitOf('ceilings'))).toBe(false);
  const saved = { ...party.world.settings, campaign: false };

  party.command(bo, { type: 'loaded', stage: 'dungeon', seed: 1, omitted: 0 });
  party.command(ada, { type: 'loaded', stage: 'dungeon', seed: 1, omitted: bitOf('ceilings') });
  expect([ada.loading, bo.loading]).toEqual([false, true]);

  expect(await ceilingsAfter(ada, 0)).toBe(true);
  await party.restore(saved, function* () {}, vi.fn());
  expect([party.settings.omitted, party.world.site.level.omitted]).toEqual([saved.omitted, bitOf('ceilings')]);
});

/** Steps on when the deck is in, fidgets and jumps on the way, and steps off at the other end, again and again. */
function commute({ hero, site }, { piston, mover, landings }, tally) {
  const deckAfter = (ticks) =>
    piston.at.y + piston.size.y + moverOffset(site.level.movers[mover], hero.clock + ticks).y;
  const isIn = (end, ticks = 0) => Math.abs(deckAfter(ticks) - landings[end].y) < 0.01;
  return (input) => {
    const [from, to] = [tally.trips % 2, (tally.trips + 1) % 2];
    const isAboard = hero.ride === mover || flatDistance(hero, piston.at) < 2.5;
    const mayBoard = isIn(from) && isIn(from, ticksOf(1));
    const goal =
      isIn(to) && (isAboard || Math.abs(hero.y - landings[to].y) < 1)
        ? landings[to]
        : isAboard || mayBoard
          ? piston.at
          : hero;
    const way = flatDistance(hero, goal) > 0.8 ? levelled(directionTo(hero, goal)) : directionOf(hero.clock / 9, 0);
    if (goal !== hero) setMove(input, way.x, way.z);
    if (isAboard && !isIn(0) && !isIn(1)) {
      tally.riding++;
      if (hero.clock % 100 === 0) input.buttons |= Button.Jump;
    }
    if (distance(hero, landings[to]) < 1) tally.trips++;
  };
}

async function moveTo(session, place) {
  const { hero } = playerOf(session);
  teleport(hero, place);
  await until(() => session.hero.jolts === hero.jolts && session.hero.grounded && distance(session.hero, place) < 1);
}

// One test, because a process has one server, and the parts share one dungeon.
test('over a poor link: a typed seed with no stairs, an elevator’s riders, a late joiner and a shut door', async () => {
  keepOwnTime();
  const server = await serveForTest(field);
  const { url } = await server.relay(POOR_LINK);
  const omitted = bitOf('stairs');
  const ada = await server.create('Ada', {}, url);
  ada.send({ type: 'configure', settings: { stage: 'dungeon', seed: SEED, omitted } });
  ada.send({ type: 'start' });
  await until(() => ada.state.phase === 'running' && ada.stage === 'dungeon');
  const { dungeon } = createDungeon(SEED, { ...DUNGEON_OPTIONS, stairs: false });
  expect([ada.state.seed, ada.state.settings.seed]).toEqual([SEED, SEED]);
  for (const { site } of [ada, worldOf(ada)]) expect(site.level.dungeon).toEqual(dungeon);

  const [elevator] = dungeon.elevators;
  let steer;
  drive(ada, (input) => {
    // A difference that moves nothing, so that every answer from the server is followed by a replay.
    playerOf(ada).hero.slipX = 1 + (ada.hero.clock % 100);
    steer?.(input);
  });
  await moveTo(ada, elevator.landings[0]);
  await until(() => Number(ada.state.rooms[elevator.room]) === RoomState.Cleared);
  const tally = { trips: 0, riding: 0 };
  const before = ada.counts.corrections;
  steer = commute(ada, elevator, tally);
  await until(() => tally.trips === 2 * LAPS, (LAPS + 9) * 3 * ELEVATOR.seconds * 1000);
  steer = undefined;
  expect(tally.riding).toBeGreaterThan(LAPS * ticksOf(ELEVATOR.seconds - 2 * ELEVATOR.pauseSeconds - 1));
  expect(ada.counts.corrections - before).toBeLessThan(tally.riding / 200);
  expect(ada.room.clock.smoothedRtt()).toBeGreaterThan(POOR_LINK.roundTripMs - POOR_LINK.jitterMs);

  const { delve, pickups } = worldOf(ada);
  const leaf = dungeon.rooms.findIndex((_, room) => dungeon.rooms.every(({ parent }) => parent !== room));
  const door = dungeon.doors[leaf - 1];
  pickups.lying.clear();
  delve.rooms.fill(RoomState.Cleared, 0, -1);
  await until(() => Number(ada.state.rooms[leaf]) === RoomState.Sealed);
  const bo = await server.join(ada, 'Bo', {}, url);
  drive(bo);
  await until(() => bo.counts.steps > 30);
  expect(distance(bo.hero, playerOf(ada).hero)).toBeLessThan(4);
  const across = [-0.6, 0.6].map((metres) => raised(pastDoor(door, metres), 1));
  for (const { site } of [ada, bo]) expect(site.physics.castBetween(...across)).toBeDefined();

  await moveTo(ada, pastDoor(door, -2));
  const { steps, corrections } = ada.counts;
  steer = (input) => setMove(input, Math.sin(door.yaw), Math.cos(door.yaw));
  await until(() => ada.counts.steps > steps + 60);
  expect([roomAt(dungeon, playerOf(ada).hero), ada.counts.corrections]).toEqual([door.rooms[0], corrections]);
});
