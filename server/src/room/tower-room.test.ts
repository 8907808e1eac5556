import { beforeAll, expect, test } from 'vitest';
import { keepOwnTime } from '#server/http/own-time.ts';
import { POOR_LINK } from '#server/http/relay.ts';
import {
  drive,
  passTicks,
  playerOf,
  recordEvents,
  serveForTest,
  startQuietRun,
  until,
  worldOf,
} from '#server/http/testing.ts';
import { teleport } from '#server/sim/party/player.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { dummy, POST } from '#server/sim/towers/testing.ts';
import { groundTowerSlot } from '#shared/build/tower-placement.ts';
import { SOLAR } from '#shared/content/towers.ts';
import { flatDistance, vec3 } from '#shared/core/math.ts';
import { setMove } from '#shared/net/input.ts';
import { standingTowers } from '#shared/net/tower-state.ts';
import { openField } from '#shared/world/testing.ts';

let field;
beforeAll(async () => {
  field = await bakeForTests(openField());
});

async function roomWithHostAtPost() {
  keepOwnTime();
  const server = await serveForTest(field);
  const host = await server.create('Host');
  await startQuietRun(host);
  teleport(playerOf(host).hero, vec3(POST.x, 0, POST.z - 4));
  playerOf(host).ledger.solar = SOLAR.max;
  return { server, host, slot: groundTowerSlot(host.site, POST.x, POST.z) };
}

test('towers that a friend builds and sells in the way of a far player correct none of their steps', async () => {
  const { server, host, slot } = await roomWithHostAtPost();
  const far = await server.join(host, 'Far', {}, (await server.relay(POOR_LINK)).url);
  teleport(playerOf(far).hero, vec3(POST.x - 2, 0, POST.z));
  await until(() => flatDistance(far.me.hero, POST) < 3);
  // To and fro through the middle of the cell, so that each tower comes down on them, and they lean on it as it goes.
  const stop = drive(far, (input) => {
    const away = flatDistance(far.hero, POST) || 1;
    setMove(input, (POST.x - far.hero.x) / away, (POST.z - far.hero.z) / away);
  });
  // The server stepped them itself while they were silent, which costs their first steps one correction.
  await until(() => flatDistance(far.me.hero, POST) < 0.6);
  const before = { ...far.counts };
  for (let round = 0; round < 2; round++) {
    await until(() => flatDistance(far.hero, POST) < 0.6 && !host.site.towers.get(slot));
    host.send({ type: 'buildTower', slot, kind: 'cannon' });
    await until(() => flatDistance(far.me.hero, POST) > 1.1);
    await passTicks(host, 20);
    host.send({ type: 'workTower', slot, work: 'sell' });
    await until(() => flatDistance(far.me.hero, POST) < 0.6);
  }
  stop();
  expect(far.counts.steps - before.steps).toBeGreaterThan(50);
  expect(far.counts.corrections).toBe(before.corrections);
});

test('a late joiner sees a tower as it is, hears its rockets, and loses it with the run', async () => {
  const { server, host, slot } = await roomWithHostAtPost();
  host.send({ type: 'buildTower', slot, kind: 'rocket' });
  host.send({ type: 'workTower', slot, work: 'upgrade' });
  host.send({ type: 'aimTower', slot, mode: 'strongest' });
  await until(() => standingTowers(host.state)[0]?.mode === 'strongest');
  const late = await server.join(host, 'Late');
  const events = recordEvents(late);
  const target = dummy(worldOf(host), 10, 15);
  await until(() => events.some(({ type }) => type === 'rocketBurst'));
  expect(events).toContainEqual({ type: 'rocket', id: 0, tower: slot, target });
  expect(standingTowers(late.state)).toMatchObject([{ kind: 'rocket', tier: 1, builder: host.me.seat, target }]);
  expect(late.site.towers.get(slot)).toEqual(worldOf(host).site.towers.get(slot));
  host.send({ type: 'lobby' });
  await until(() => late.state.towers.size === 0 && !late.site.towers.get(slot));
});
