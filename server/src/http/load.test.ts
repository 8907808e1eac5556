import { pino } from 'pino';
import { expect, test } from 'vitest';
import { DEFAULTS } from '#server/cli/setting-table.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { openField } from '#shared/world/testing.ts';
import { Load, LOAD } from './load.ts';
import { serveForTest } from './testing.ts';

/** Returns a function that has so many samples pass, at these shares of the time. */
function meter(load) {
  const effort = { wallMs: 0, activeMs: 0, cpuMs: 0 };
  load.sample({ ...effort });
  return (samples, active, cpu = active) => {
    for (let count = 0; count < samples; count++) {
      effort.wallMs += LOAD.sampleMs;
      effort.activeMs += active * LOAD.sampleMs;
      effort.cpuMs += cpu * LOAD.sampleMs;
      load.sample({ ...effort });
    }
    return load.isBusy;
  };
}

function withRooms(played, maxLoad = DEFAULTS.maxLoad) {
  const parties = Array.from({ length: 20 }, (_, index) => ({ seats: { host: index < played } }));
  return meter(new Load({ parties: () => parties }, maxLoad, pino({ level: 'silent' })));
}

test('a process that stays busy refuses new rooms in words, lets players into its own, and opens again', async () => {
  const server = await serveForTest(await bakeForTests(openField()), { maxLoad: DEFAULTS.maxLoad });
  server.load.stop();
  const hosts = [];
  while (hosts.length < LOAD.fewestRooms) hosts.push(await server.create(`Host ${hosts.length}`));
  const pass = meter(server.load);
  expect([pass(LOAD.samples - 1, 0.9), pass(1, 0.9)]).toEqual([false, true]);
  await expect(server.create('Late')).rejects.toMatchObject({
    reason: 'serverBusy',
    message: expect.stringContaining('too busy'),
  });
  expect((await server.join(hosts[0], 'Late')).me.role).toBe('guest');
  pass(1, 0.5);
  expect((await server.create('Later')).me.role).toBe('leader');
  expect(server.logged.join().match(/too busy|rooms again/g)).toEqual(['too busy', 'rooms again']);
});

test('a busy process opens rooms again as soon as its parties have left', () => {
  const parties = Array.from({ length: LOAD.fewestRooms }, () => ({ seats: { host: true } }));
  const load = new Load({ parties: () => parties }, DEFAULTS.maxLoad, pino({ level: 'silent' }));
  expect(meter(load)(LOAD.samples, 1)).toBe(true);
  parties.pop();
  expect(load.isBusy).toBe(false);
});

test.each([
  ['other programs have the processor', withRooms(9), 1, 0.4],
  ['only its other threads are busy', withRooms(9), 0.4, 1.5],
  ['few rooms are being played', withRooms(LOAD.fewestRooms - 1), 1, 1],
  ['the host allows it the whole core', withRooms(9, 100), 1.001, 1.5],
])('a process is not busy when %s', (_when, pass, active, cpu) => {
  expect(pass(2 * LOAD.samples, active, cpu)).toBe(false);
});
