import { beforeAll, expect, test, vi } from 'vitest';
import { keepOwnTime } from '#server/http/own-time.ts';
import { POOR_LINK } from '#server/http/relay.ts';
import {
  abandon,
  drive,
  passTicks,
  playerOf,
  recordEvents,
  roomOf,
  serveForTest,
  until,
  worldOf,
} from '#server/http/testing.ts';
import { addPiece } from '#server/sim/building/pieces.ts';
import { slabCourse } from '#server/sim/course/testing.ts';
import { teleport } from '#server/sim/party/player.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { planAt } from '#shared/build/grid.ts';
import { vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { setMove } from '#shared/net/input.ts';
import { openField } from '#shared/world/testing.ts';
import { LIMITS } from './limits.ts';

let levels;
beforeAll(async () => {
  levels = { defense: await bakeForTests(openField()), escape: await bakeForTests(slabCourse()) };
});

const serve = () => serveForTest(levels.defense, { levels });
const pick = (leader, stage) => leader.send({ type: 'configure', settings: { stage } });
const runEast = (input) => setMove(input, 1, 0);

/** The session takes over the next stage only when the returned function is called. */
function loadSlowly(session) {
  let finish;
  const work = new Promise((resolve) => (finish = resolve));
  session.on('stage', () => session.holdFor(work));
  return finish;
}

test('another stage replaces the world and each client’s site, and the connection carries on', async () => {
  const server = await serve();
  const ada = await server.create('Ada');
  const bo = await server.join(ada, 'Bo');
  const old = { world: worldOf(ada), site: bo.site };
  addPiece(old.world, planAt(vec3(-8, 0, 0), 'wall'), '', 1);
  await until(() => bo.site.fort.size === 1);
  const freed = [vi.spyOn(old.world.site, 'free'), vi.spyOn(old.world.nav, 'free'), vi.spyOn(old.site, 'free')];
  const heard = [];
  bo.on('stage', (stage) => heard.push([stage, bo.site.sections, bo.hero.x, freed[2].mock.calls.length]));
  bo.on('status', (status) => heard.push(status));
  pick(ada, 'escape');
  await until(() => bo.stage === 'escape' && !bo.me.loading);
  expect(heard).toEqual([['escape', ['a', 'b'], -30, 0]]);
  for (const free of freed) expect(free).toHaveBeenCalledOnce();
  expect([bo.site.level, bo.site.fort.size, bo.state.phase]).toEqual([levels.escape.level, 0, 'lobby']);
  expect(bo.checkpoints).toEqual(levels.escape.level.route.checkpoints);
});

test('a run is predicted over a poor link as sections stream, and its results lead on to another stage', async () => {
  keepOwnTime();
  const server = await serve();
  const ada = await server.create('Ada', { stage: 'escape' }, (await server.relay(POOR_LINK)).url);
  const [events, loaded] = [recordEvents(ada), []];
  ada.on('sections', (ids) => loaded.push(ids.join('')));
  ada.send({ type: 'start' });
  await until(() => ada.state.phase === 'running');
  drive(ada, (input) => ada.hero.x < 37 && runEast(input));
  pick(ada, 'defense');
  await until(() => ada.state.phase === 'won');
  expect([loaded, ada.counts.corrections]).toEqual([['bc', 'cd', 'd'], 0]);
  await until(() => events.length === 5);
  expect(events.map(({ type }) => type)).toEqual(['refused', 'checkpoint', 'checkpoint', 'checkpoint', 'finished']);
  expect([ada.me.checkpoint, ada.me.finishTicks]).toEqual([3, ada.state.runTicks]);
  pick(ada, 'defense');
  await until(() => ada.stage === 'defense');
  expect(ada.state).toMatchObject({ phase: 'lobby', runTicks: 0 });
  expect([ada.site.sections, ada.checkpoints, ada.me.finishTicks]).toEqual([[], [], 0]);
});

test('a start waits for a slow loader, who sends no inputs meanwhile and loses no time', async () => {
  const server = await serve();
  const ada = await server.create('Ada');
  const bo = await server.join(ada, 'Bo');
  const finishLoading = loadSlowly(bo);
  drive(bo);
  pick(ada, 'escape');
  ada.send({ type: 'start' });
  await until(() => bo.state.startSeconds > 0 && !playerOf(ada).member.loading);
  const { sentCount } = bo.room.input();
  await passTicks(ada, 20);
  expect([bo.state.phase, bo.state.runTicks, bo.me.loading]).toEqual(['lobby', 0, true]);
  expect(bo.room.input().sentCount).toBe(sentCount);
  finishLoading();
  await until(() => bo.state.phase === 'running' && bo.room.input().sentCount > sentCount);
  expect([bo.state.startSeconds, bo.me.loading]).toEqual([0, false]);
});

test('a start goes ahead without a loader who takes too long, and can be called off', async () => {
  const server = await serve();
  const ada = await server.create('Ada');
  loadSlowly(ada);
  pick(ada, 'escape');
  await until(() => ada.stage === 'escape');
  const { party } = roomOf(ada);
  const { member } = playerOf(ada);
  const wait = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) party.step();
    return party.world.phase;
  };
  const patience = ticksOf(LIMITS.loadingSeconds);
  party.command(member, { type: 'start' });
  party.command(member, { type: 'lobby' });
  expect(wait(patience)).toBe('lobby');
  party.command(member, { type: 'loaded', stage: 'defense' });
  party.command(member, { type: 'start' });
  expect([wait(patience - 1), wait(1)]).toEqual(['lobby', 'running']);
});

test('a client that misses a stage between two patches is not left waiting', async () => {
  const ada = await (await serve()).create('Ada');
  await until(() => !ada.me.loading);
  const { member } = playerOf(ada);
  for (const stage of ['escape', 'defense'])
    roomOf(ada).party.command(member, { type: 'configure', settings: { stage } });
  expect(member.loading).toBe(true);
  await until(() => !member.loading);
});

test('a late joiner and a reloaded page find the run as it stands', async () => {
  const server = await serve();
  const ada = await server.create('Ada', { stage: 'escape' });
  ada.send({ type: 'start' });
  await until(() => ada.state.phase === 'running');
  teleport(playerOf(ada).hero, vec3(10, 10, 0));
  await until(() => ada.me.checkpoint === 2);
  const bo = await server.join(ada, 'Bo');
  abandon(ada);
  const again = await server.resume(ada.room.reconnectionToken);
  for (const session of [bo, again]) {
    expect([session.stage, session.site.sections, session.me.checkpoint]).toEqual(['escape', ['c', 'd'], 2]);
    drive(session, (input) => session.hero.x < 14 && runEast(input));
  }
  await until(() => bo.me.hero.x > 14 && again.me.hero.x > 14);
  expect([bo.me.hero.y, again.me.hero.y, bo.me.falls, again.me.falls]).toEqual([10, 10, 0, 0]);
});

test('changes of stage are paced like starts, and only the leader makes them', async () => {
  const server = await serve();
  const ada = await server.create('Ada');
  const bo = await server.join(ada, 'Bo');
  const [toAda, toBo] = [recordEvents(ada), recordEvents(bo)];
  pick(bo, 'escape');
  for (let count = 0; count <= LIMITS.newWorlds.points; count++) pick(ada, count % 2 ? 'defense' : 'escape');
  await until(() => toAda.length > 0 && toBo.length > 0);
  expect([toAda[0].reason, toBo[0].reason]).toEqual(['tooSoon', 'notLeader']);
  expect(ada.state.run).toBe(1 + LIMITS.newWorlds.points);
});
