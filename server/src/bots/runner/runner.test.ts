import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { playStage, playWithBots } from '#server/bots/play-stage.ts';
import { SocketBot } from '#server/bots/socket-bot.ts';
import { keepOwnTime } from '#server/http/own-time.ts';
import { POOR_LINK } from '#server/http/relay.ts';
import { playerOf, recordEvents, serveForTest, until, worldOf } from '#server/http/testing.ts';
import { playFrom } from '#server/sim/course/play-from.ts';
import { bakeForTests, runningWorld } from '#server/sim/testing.ts';
import { createEscape } from '#shared/content/escape/escape.ts';
import { layCourse } from '#shared/content/escape/lay-course.ts';
import { PARKOUR_ACTION_IDS } from '#shared/content/parkour.ts';
import { distance, raised } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { traceCrystal } from '#shared/player/abilities/climb/crystal.ts';
import { courseOf } from '#shared/player/abilities/parkour/parkour.ts';
import { Mode } from '#shared/player/body.ts';
import { ledgePoint } from '#shared/world/ledge.ts';

const LONG = Boolean(process.env.LONG_TESTS);
const level = createEscape();
const { checkpoints } = level.route;
const { passages } = layCourse().trail;
const ALL_MOVES = [...PARKOUR_ACTION_IDS, 'wallJump', 'wire', 'hold', 'movingHold', 'bounce', 'markedLedge', 'ride'];

let mountain;
beforeAll(async () => {
  mountain = await bakeForTests(level);
});

/** A run with bots, and the call that plays it for so long, or until `done`. */
function startRun(count, seed = 1) {
  const world = runningWorld(mountain, { stage: 'escape', seed });
  const playTick = playWithBots(world, { count });
  const play = (seconds, done = () => false) => {
    for (let left = ticksOf(seconds); left > 0 && world.phase === 'running' && !done(); left--) {
      world.notices.length = 0;
      playTick();
    }
  };
  return { world, play };
}

function isOnMarkedLedge(point) {
  return level.ledges.some((ledge) =>
    Array.from({ length: 81 }, (_, part) => ledgePoint(ledge, ((ledge.points.length - 1) * part) / 80)).some(
      (other) => distance(point, other) < 0.1,
    ),
  );
}

/** The moves that a player is making on this tick. */
function movesOf({ site, notices }, { hero, member }) {
  const starting = hero.mode === Mode.Parkour && hero.parkourTicks === 1;
  const thrown = notices.map(({ event }) => event).find(({ type, seat }) => type === 'crystal' && seat === member.seat);
  const flight = thrown && traceCrystal(site, thrown.from, thrown.direction, thrown.clock);
  return [
    starting && PARKOUR_ACTION_IDS[hero.parkourAction],
    starting && isOnMarkedLedge(courseOf(hero).ledge) && 'markedLedge',
    (hero.kickX !== 0 || hero.kickZ !== 0) && 'wallJump',
    hero.mode === Mode.Wire && 'wire',
    hero.mode === Mode.Hang && (hero.ride < 0 ? 'hold' : 'movingHold'),
    hero.grounded && hero.ride >= 0 && 'ride',
    flight?.lodging && flight.bounces.length > 0 && 'bounce',
  ].filter(Boolean);
}

const PARTIES = LONG
  ? [1, 2, 4, 8].flatMap((count) => [1, 2, 3].map((seed) => [count, seed]))
  : [
      [1, 1],
      [2, 2],
    ];

test.for(PARTIES)('%i bots reach the summit by every move, seed %i', { timeout: 300_000 }, ([count, seed]) => {
  const { world, play } = startRun(count, seed);
  const used = world.players.map(() => new Set());
  play(420, () => {
    for (const [seat, player] of world.players.entries())
      for (const move of movesOf(world, player)) used[seat].add(move);
  });
  expect(world.phase).toBe('won');
  for (const [seat, { ledger }] of world.players.entries()) {
    expect(used[seat]).toEqual(new Set(ALL_MOVES));
    // It sprints throughout and knows the way, which a person does not.
    expect(ledger.finishTicks).toBeGreaterThan(ticksOf(200));
  }
});

function trial(seed, seating, limitSeconds) {
  return playStage(mountain, {
    settings: { stage: 'escape', difficulty: 'normal', length: 'short', seed },
    seating,
    limitSeconds,
  });
}

test('idle bots do not finish', () => {
  const result = trial(1, { count: 2, idle: true }, LONG ? 600 : 60);
  expect(result).toMatchObject({ outcome: 'timeout', finishSeconds: [null, null], falls: 0 });
});

test('a seed repeats its hash, and another seed gives another', () => {
  const [first, again, other] = [5, 5, 6].map((seed) => trial(seed, { count: 2 }, LONG ? 400 : 12));
  expect(again).toEqual(first);
  expect(other.hash).not.toBe(first.hash);
});

test.for([
  ['wire', 'wire'],
  ['climb', 'crystals'],
  ['wallJump', 'wallJump'],
])('without the ability %s, a bot gets no further than the first place that needs it', ([ability, by]) => {
  const { from, to } = passages.find((passage) => passage.by === by);
  const crosses = (abilities) => {
    const { world, play } = startRun(1);
    const [player] = world.players;
    world.stage = { ...world.stage, abilities: abilities(world.stage.abilities) };
    playFrom(world, player, from);
    const isAcross = () => player.hero.grounded && distance(player.hero, to) < distance(from, to) / 2;
    play(LONG ? 180 : 25, isAcross);
    return isAcross();
  };
  expect(crosses((all) => all)).toBe(true);
  expect(crosses((all) => all.filter((other) => other !== ability))).toBe(false);
});

test('a bot that is thrown off the mountain takes up the route from its checkpoint', () => {
  const { world, play } = startRun(1);
  const [{ hero, ledger }] = world.players;
  play(60, () => ledger.checkpoint === 1);
  play(4);
  Object.assign(hero, raised(hero, -14), { x: hero.x * 1.1, z: hero.z * 1.1, mode: Mode.Free, grounded: false });
  play(40, () => ledger.checkpoint === 2);
  expect(ledger).toMatchObject({ falls: 1, checkpoint: 2 });
});

test('a bot finishes over a poor link, where its crystals appear late', { timeout: 900_000 }, async () => {
  keepOwnTime();
  const server = await serveForTest(mountain);
  const { url } = await server.relay(POOR_LINK);
  const session = await server.create('Far', { stage: 'escape' }, url);
  const events = recordEvents(session);
  const bot = new SocketBot(session, { seed: 1, pathsOf: () => () => [], siege: 0 });
  const timer = setInterval(() => bot.advance(performance.now()), 16);
  onTestFinished(() => clearInterval(timer));
  await until(() => session.state.phase === 'running');
  if (!LONG) playFrom(worldOf(session), playerOf(session), checkpoints.length - 1);
  // The bot starts another run as soon as this one is won, so the phase would be easy to miss.
  await until(() => events.some(({ type }) => type === 'finished'), LONG ? 800_000 : 200_000);
  expect(session.counts.corrections).toBeLessThan(session.counts.steps / 200);
});
