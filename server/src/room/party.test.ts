import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { bakeForTests, eventsOf } from '#server/sim/testing.ts';
import { STARTING_PURSE } from '#shared/content/defense.ts';
import { openField } from '#shared/world/testing.ts';
import { Directory } from './directory.ts';
import { Door } from './door.ts';
import { Party } from './party.ts';

let defense;
beforeAll(async () => {
  defense = await bakeForTests(openField());
});

function makeParty(options = {}) {
  const defaults = { levels: { defense }, dev: false, creatorIdentity: 'Ada', password: '', stage: 'defense', seed: 1 };
  const party = new Party({ ...defaults, ...options });
  onTestFinished(() => party.free());
  let joins = 0;
  const join = (name) => party.join({ id: `id${joins++}`, identity: name, name, inputs: { next: () => undefined } });
  const ask = (member, command) => {
    party.world.notices.length = 0;
    party.command(member, command);
    return eventsOf(party.world, 'refused')[0]?.reason;
  };
  return { party, join, ask };
}

describe('the lead', () => {
  test('is the creator’s even if a friend arrives first', () => {
    const { join } = makeParty();
    const bo = join('Bo');
    expect([join('Ada').role, bo.role]).toEqual(['leader', 'guest']);
  });

  test('passes to a stand-in while the creator is dropped or gone, and comes back with them', () => {
    const { party, join } = makeParty();
    const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map(join);
    party.seats.setConnected(ada, false);
    expect([bo.role, cy.role]).toEqual(['standIn', 'guest']);
    party.seats.setConnected(ada, true);
    expect([ada.role, bo.role]).toEqual(['leader', 'guest']);
    party.leave(ada);
    party.leave(bo);
    expect(cy.role).toBe('standIn');
    expect([join('Ada').role, cy.role]).toEqual(['leader', 'guest']);
  });

  test('stays with the first of two tabs of one browser, which are two players', () => {
    const { party, join } = makeParty();
    const [first, second] = [join('Ada'), join('Ada')];
    expect([first.role, second.role]).toEqual(['leader', 'guest']);
    expect(first.identity).not.toBe(second.identity);
    expect(party.world.players).toHaveLength(2);
  });

  test.each([
    { type: 'configure', settings: { seed: 5 } },
    { type: 'list', listed: true },
    { type: 'password', password: 'x' },
    { type: 'start' },
    { type: 'lobby' },
    { type: 'pause', paused: true },
  ])('is needed for $type', (command) => {
    const { party, join, ask } = makeParty();
    join('Ada');
    const before = { ...party.settings };
    expect(ask(join('Bo'), command)).toBe('notLeader');
    expect([party.settings, party.run, party.paused]).toEqual([before, 1, false]);
  });

  test('lets a stand-in start and pause, but not throw a run away or lock the creator out', async () => {
    const { party, join, ask } = makeParty();
    const bo = join('Bo');
    expect(ask(bo, { type: 'start' })).toBeUndefined();
    expect(ask(bo, { type: 'pause', paused: true })).toBeUndefined();
    expect(ask(bo, { type: 'lobby' })).toBe('notLeader');
    ask(bo, { type: 'password', password: 'mine' });
    const door = new Door(party, () => undefined);
    const judge = (identity, password) => door.judge({ identity, password, address: '' });
    const verdicts = [await judge('Ada', ''), await judge('Cy', ''), await judge('Cy', 'mine')];
    expect(verdicts).toEqual([undefined, 'password', undefined]);
  });
});

describe('a run', () => {
  test('begins in a fresh world with the chosen settings, which are then fixed', () => {
    const { party, join, ask } = makeParty();
    const ada = join('Ada');
    ask(ada, { type: 'configure', settings: { difficulty: 'hard', seed: 9 } });
    ask(ada, { type: 'start' });
    expect(party.world).toMatchObject({ phase: 'day', tick: 0, settings: { difficulty: 'hard', seed: 9 } });
    expect(party.world.players.map(({ member }) => member)).toEqual([ada]);
    expect(ask(ada, { type: 'configure', settings: { seed: 1 } })).toBe('wrongPhase');
    expect(ask(ada, { type: 'start' })).toBe('wrongPhase');
  });

  test('can be played again once over, and given up for the lobby', () => {
    const { party, join, ask } = makeParty();
    const ada = join('Ada');
    ask(ada, { type: 'start' });
    party.world.players[0].ledger.purse.wood = 0;
    party.world.phase = 'lost';
    ask(ada, { type: 'start' });
    expect([party.run, party.world.phase, party.world.players[0].ledger.purse]).toEqual([3, 'day', STARTING_PURSE]);
    ask(ada, { type: 'pause', paused: true });
    ask(ada, { type: 'lobby' });
    expect([party.run, party.world.phase, party.paused]).toEqual([4, 'lobby', false]);
  });

  test('stands still while paused or while nobody is connected', () => {
    const { party, join, ask } = makeParty();
    const ada = join('Ada');
    ask(ada, { type: 'start' });
    ask(ada, { type: 'pause', paused: true });
    party.step();
    expect(ask(ada, { type: 'ready', ready: true })).toBe('wrongPhase');
    ask(ada, { type: 'pause', paused: false });
    party.seats.setConnected(ada, false);
    party.step();
    expect(party.world.tick).toBe(0);
    party.seats.setConnected(ada, true);
    party.step();
    expect(party.world.tick).toBe(1);
  });

  test('gives starting materials once, however often someone leaves and joins', () => {
    const { party, join, ask } = makeParty();
    ask(join('Ada'), { type: 'start' });
    const bo = join('Bo');
    expect(party.world.players[1].ledger.purse).toEqual(STARTING_PURSE);
    party.world.players[1].ledger.purse.wood = 3;
    party.leave(bo);
    expect(join('Bo').seat).toBe(1);
    expect(party.world.players[1].ledger.purse.wood).toBe(3);
  });

  test.each([false, true])('grants dev commands only in dev mode (%s)', (dev) => {
    const { party, join, ask } = makeParty({ dev });
    const ada = join('Ada');
    ask(ada, { type: 'start' });
    expect(ask(ada, { type: 'weather', raining: true })).toBe(dev ? undefined : 'devOnly');
    expect(party.world.raining).toBe(dev);
  });
});

test('a join code is never given out twice', () => {
  const directory = new Directory();
  const draws = ['SAME', 'SAME', 'OTHER'];
  expect([1, 2].map(() => directory.claim('here', () => draws.shift()))).toEqual(['SAME', 'OTHER']);
  expect(directory.claim('here')).toMatch(/^[A-Z2-9]{7}$/);
});
