import { setImmediate } from 'node:timers/promises';
import { Raw } from 'recast-navigation';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { keepOwnTime } from '#server/http/own-time.ts';
import { POOR_LINK } from '#server/http/relay.ts';
import { drive, serveForTest, until, worldOf } from '#server/http/testing.ts';
import { FieldSolver } from '#server/nav/field-solver.ts';
import { tilesOver } from '#server/nav/nav-mesh.ts';
import { topOfRecastHeap } from '#server/nav/recast-heap.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { generateFrontier } from '#shared/content/frontier/frontier.ts';
import { HALF_SIZE } from '#shared/content/frontier/plan.ts';
import { STAGES } from '#shared/content/stages.ts';
import { inSlices } from '#shared/core/work.ts';
import { setMove } from '#shared/net/input.ts';
import { openField } from '#shared/world/testing.ts';
import { LevelMaker, Turns } from './level-maker.ts';
import { Party } from './party.ts';

let field;
beforeAll(async () => {
  field = await bakeForTests(openField({ halfSize: 20 }));
});

/** A party of one, for whom Frontier is a small field that takes a few turns to make. `begun` lists the seeds. */
function openParty() {
  const begun = [];
  const generating = vi.spyOn(STAGES.frontier, 'generateLevel').mockImplementation(function* (seed) {
    begun.push(seed);
    yield* inSlices(4, 1, () => undefined);
    if (seed === 13) throw new Error('Unlucky');
    return { ...field.level, seed };
  });
  const levels = { defense: field };
  const party = new Party({ levels, dev: false, creatorIdentity: 'Ada', password: '', stage: 'defense', seed: 1 });
  const member = party.join({ id: 'Ada', identity: 'Ada', name: 'Ada', inputs: { next: () => undefined } });
  onTestFinished(() => {
    generating.mockRestore();
    party.free();
  });
  const send = (command) => party.command(member, command);
  const pick = (settings) => send({ type: 'configure', settings });
  const where = () => [party.world.settings.stage, party.world.site.level.seed, party.run];
  return { party, member, begun, send, pick, where };
}

test('however many rooms make levels, a turn of the event loop does at most one tile or one stretch of a field', async () => {
  const tiles = vi.spyOn(Raw.Recast, 'rasterizeTriangles');
  const solving = vi.spyOn(FieldSolver.prototype, 'advance');
  onTestFinished(() => [tiles, solving].forEach((spy) => spy.mockRestore()));
  const turns = new Turns();
  const made = [];
  for (const seed of [1, 2]) void new LevelMaker(turns).make(generateFrontier(seed), (baked) => made.push(baked));
  const total = { tiles: 0, mostTiles: 0, mostNodes: 0 };
  while (made.length < 2) {
    await setImmediate();
    const nodes = solving.mock.calls.reduce((sum, [budget]) => sum + budget, 0);
    total.tiles += tiles.mock.calls.length;
    total.mostTiles = Math.max(total.mostTiles, tiles.mock.calls.length);
    total.mostNodes = Math.max(total.mostNodes, nodes);
    for (const spy of [tiles, solving]) spy.mockClear();
  }
  expect(total.tiles).toBeGreaterThan(4 * tilesOver(HALF_SIZE).length);
  expect(total.mostTiles).toBe(1);
  expect(total.mostNodes).toBeLessThan(made[0].graph.levelNodes / 3);
});

test('a level that is called off half made keeps no WebAssembly memory', async () => {
  const abandonOne = async () => {
    const maker = new LevelMaker(new Turns());
    const deliver = vi.fn();
    const making = maker.make(
      (function* () {
        yield 0;
        return field.level;
      })(),
      deliver,
    );
    while (maker.progress < 0.8) await setImmediate();
    maker.cancel();
    await making;
    expect(deliver).not.toHaveBeenCalled();
    return topOfRecastHeap();
  };
  const first = await abandonOne();
  for (let count = 0; count < 8; count++) await abandonOne();
  expect((await abandonOne()) - first).toBeLessThan(2 ** 14);
});

test('another seed takes the place of the level being made, and going back calls it off', async () => {
  const { party, begun, pick, where } = openParty();
  pick({ stage: 'frontier' });
  await setImmediate();
  pick({ seed: 2 });
  pick({ difficulty: 'hard' });
  expect([party.making, where()]).toEqual([0, ['defense', undefined, 1]]);
  await party.levelMade;
  expect([party.making, where(), begun.at(-1)]).toEqual([undefined, ['frontier', 2, 2], 2]);
  for (const back of [{ seed: 2 }, { stage: 'defense' }]) {
    pick({ seed: 3 });
    pick(back);
    await party.levelMade;
  }
  expect([party.making, where(), begun.includes(3)]).toEqual([undefined, ['defense', undefined, 3], false]);
});

test('a start waits for the level and then for its players, and playing again makes nothing', async () => {
  const { party, member, begun, send, pick } = openParty();
  pick({ stage: 'frontier', seed: 5 });
  send({ type: 'start' });
  const { startTicks } = party;
  party.step();
  await party.levelMade;
  send({ type: 'loaded', stage: 'frontier', seed: 4 });
  expect([party.startTicks, party.world.phase, member.loading]).toEqual([startTicks, 'lobby', true]);
  party.world.site.level.road = { points: [field.level.nexus], halfWidth: 3 };
  send({ type: 'loaded', stage: 'frontier', seed: 5 });
  party.step();
  expect(party.world.phase).toBe('day');
  send({ type: 'lobby' });
  send({ type: 'start' });
  expect([party.world.phase, begun]).toEqual(['day', [5]]);
});

test('a seed of -1 becomes a real one', () => {
  const { party, pick } = openParty();
  const picked = Array.from({ length: 3 }, () => (pick({ seed: -1 }), party.settings.seed));
  expect(Math.min(...picked)).toBeGreaterThanOrEqual(0);
  expect(new Set(picked).size).toBeGreaterThan(1);
});

test('a generator that throws fails its own room’s next tick', async () => {
  const { party, pick } = openParty();
  pick({ stage: 'frontier', seed: 13 });
  await party.levelMade;
  expect(() => party.step()).toThrow('Seed 13 made no frontier level');
});

test('a room opens on a generated level, and over a poor link each client follows it to another seed', async () => {
  keepOwnTime();
  const server = await serveForTest(field);
  const ada = await server.create('Ada', { stage: 'frontier' }, (await server.relay(POOR_LINK)).url);
  expect([ada.stage, ada.site.level.seed]).toEqual(['frontier', ada.state.settings.seed]);
  const bo = await server.join(ada, 'Bo');
  const progress = [];
  bo.on('making', (share) => progress.push(share));
  ada.send({ type: 'configure', settings: { seed: 77 } });
  ada.send({ type: 'start' });
  await until(() => ada.state.phase === 'day' && bo.state.phase === 'day');
  expect([progress[0] > 0, progress.at(-1)]).toEqual([true, undefined]);
  for (const { site } of [ada, bo]) expect(site.level.structures).toEqual(worldOf(ada).site.level.structures);
  expect(ada.site.level.seed).toBe(77);
  drive(ada, (input) => setMove(input, -1, 0));
  await until(() => ada.counts.steps > 150);
  expect(ada.counts.corrections).toBe(0);
});
