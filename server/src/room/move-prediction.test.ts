import { expect, test } from 'vitest';
import { keepOwnTime } from '#server/http/own-time.ts';
import { POOR_LINK } from '#server/http/relay.ts';
import { drive, playerOf, serveForTest, until, worldOf } from '#server/http/testing.ts';
import { teleport } from '#server/sim/party/player.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { CRYSTAL, HANG, PARKOUR_ACTION_IDS } from '#shared/content/parkour.ts';
import { anglesTo, flatDistance, pointAlong, vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { Button, MOVE_SCALE } from '#shared/net/input.ts';
import { chestOf, Mode } from '#shared/player/body.ts';
import { box } from '#shared/player/testing.ts';
import { holdPoint, isThere } from '#shared/world/hold.ts';
import { openField } from '#shared/world/testing.ts';

/** Each script plays its move for about five seconds, this many times over. */
const ROUNDS = process.env.LONG_TESTS ? 10 : 1;
const START_X = -50;
const WALL_X = -46;
const EAST = { moveX: MOVE_SCALE };

// A script yields the input for each step, and reads the predicted hero as a player reads the screen.

function* hold(steps, input = {}) {
  for (let step = 0; step < steps; step++) yield input;
}

function* holdUntil(isDone, input = {}) {
  while (!isDone()) yield input;
}

function aimAt({ hero }, target, buttons) {
  const { yaw, pitch } = anglesTo(chestOf(hero), target);
  return { aimYaw: yaw, aimPitch: pitch, buttons };
}

function* toss(session, target, input = {}) {
  yield { ...input, ...aimAt(session, target, Button.Crystal) };
  yield* hold(ticksOf(CRYSTAL.cooldownSeconds), input);
}

/** Plants a hold on the wall ahead, and jumps for it until it is in hand. */
function* getOnWall(session) {
  const { hero } = session;
  yield* holdUntil(() => hero.x > WALL_X - 2, EAST);
  yield* toss(session, vec3(WALL_X, hero.y + 3, hero.z));
  for (let step = 0; hero.mode !== Mode.Hang; step++) {
    const target = [...session.site.holds.values()].find((planted) => isThere(planted, session.monsters.tick));
    const aside = target ? holdPoint(session.site, target, hero.clock).z - hero.z : 0;
    const buttons = target && Math.abs(aside) < 0.5 && step % 2 ? Button.Jump : 0;
    yield { ...EAST, moveZ: Math.abs(aside) > 0.2 ? Math.sign(aside) * MOVE_SCALE : 0, buttons };
  }
}

function obstacles(action, height, depth) {
  const faces = [0, 1, 2].map((index) => WALL_X + index * (depth + 7));
  return {
    name: action,
    solids: (z) => faces.map((x) => box(vec3(x + depth / 2, height / 2, z), vec3(depth / 2, height / 2, 3))),
    isDoing: (hero) => hero.mode === Mode.Parkour && PARKOUR_ACTION_IDS[hero.parkourAction] === action,
    events: { parkour: faces.length },
    *script({ hero }) {
      for (const x of faces) {
        yield* holdUntil(() => hero.x > x - 1.2, EAST);
        yield { ...EAST, buttons: Button.Jump };
        yield* holdUntil(() => hero.mode === Mode.Free, EAST);
      }
    },
  };
}

const cliff = (z) => [box(vec3(WALL_X + 1, 15, z), vec3(1, 15, 5))];
const ringAt = (index, z) => vec3(START_X + 14 * (index + 1), 16, z);

const MOVES = [
  obstacles('hurdle', 0.9, 0.3),
  obstacles('vault', 1.4, 1),
  obstacles('mantle', 1.9, 3),
  obstacles('climb', 3, 3),
  {
    name: 'wall jump',
    solids: (z) => [-3, 1].map((x) => box(vec3(START_X + x, 20, z), vec3(0.5, 20, 3))),
    isDoing: (hero) => hero.kickX !== 0,
    events: { wallJump: 8 },
    *script() {
      for (let step = 0; step < 300; step++) yield { buttons: step % 4 < 2 ? Button.Jump : 0 };
    },
  },
  {
    name: 'wire',
    solids: (z) => [0, 1, 2, 3].map((index) => box(ringAt(index, z + (index % 2)), vec3(0.4, 0.4, 0.4))),
    isDoing: (hero) => hero.mode === Mode.Wire,
    events: { wire: 4, wireRelease: 4 },
    *script(session, z) {
      for (const index of [0, 1, 2, 3]) {
        yield* hold(50, { ...aimAt(session, ringAt(index, z + (index % 2)), Button.Wire), moveZ: 40 });
        yield* hold(12);
      }
    },
  },
  {
    name: 'climbing on each crystal as soon as it lodges',
    solids: cliff,
    isDoing: (hero) => hero.mode === Mode.Hang && hero.y > 10,
    events: { crystal: 8, grab: 8 },
    *script(session) {
      const { hero } = session;
      yield* getOnWall(session);
      for (let count = 0; count < 7; count++) {
        yield* holdUntil(() => hero.climbTicks === 0);
        const held = hero.hold;
        yield { ...EAST, ...aimAt(session, vec3(WALL_X, hero.y + HANG.height + 2, hero.z), Button.Crystal) };
        yield* holdUntil(() => hero.hold !== held, EAST);
      }
    },
  },
  {
    name: 'losing the hold in hand to a seventh crystal',
    solids: cliff,
    isDoing: (hero) => hero.mode === Mode.Free && hero.hold > 0 && hero.vy < -2 && hero.climbTicks > 0,
    events: { crystal: CRYSTAL.most + 1, grab: 1, land: 1 },
    *script(session, z) {
      yield* getOnWall(session);
      for (let count = 0; count < CRYSTAL.most; count++) yield* toss(session, vec3(WALL_X, 8, z + count / 2));
      yield* holdUntil(() => session.hero.grounded);
    },
  },
  {
    name: 'moving holds',
    mover: (z) => ({ solids: cliff(z), travel: vec3(0, 0.6, 4), seconds: 7 }),
    isDoing: (hero) => hero.mode === Mode.Hang && hero.ride >= 0,
    events: { grab: 5 },
    *script(session) {
      const { hero } = session;
      yield* getOnWall(session);
      yield* holdUntil(() => hero.climbTicks === 0);
      yield* toss(session, pointAlong(hero, vec3(HANG.gap, HANG.height + 2, 0), 1));
      for (const way of [1, -1, 1, -1]) {
        const held = hero.hold;
        yield* holdUntil(() => hero.hold !== held, { moveX: way * MOVE_SCALE });
        yield* hold(45);
      }
    },
  },
  {
    name: 'a moving floor',
    mover: (z) => ({ solids: [box(vec3(START_X - 2, 0.2, z), vec3(12, 0.2, 4))], travel: vec3(5, 3, 1), seconds: 6 }),
    startY: 4,
    isDoing: (hero) => hero.grounded && hero.ride >= 0,
    events: { jump: 2 },
    *script() {
      for (const way of [1, -1]) {
        yield* hold(60);
        yield { buttons: Button.Jump };
        yield* hold(55);
        yield* hold(35, { moveX: way * MOVE_SCALE });
      }
    },
  },
];

const laneOf = (move) => MOVES.indexOf(move) * 13 - 62;

/** Plays a move once from its start, and returns what the client and the server saw of it. */
async function perform(session, move) {
  const start = vec3(START_X, move.startY ?? 0, laneOf(move));
  const player = playerOf(session);
  const seen = { events: {}, stepsDoing: 0, seenOnServer: 0 };
  worldOf(session).site.holds.clear();
  worldOf(session).holds.owners.clear();
  const script = move.script(session, laneOf(move));
  let [hasBegun, isDone] = [false, false];
  const stop = drive(session, (input) => {
    // A difference that moves nothing, so that every answer from the server is followed by a replay.
    player.hero.slipX = 1 + (session.hero.clock % 100);
    if (hasBegun && move.isDoing(player.hero)) seen.seenOnServer++;
    if (!hasBegun || isDone) return;
    if (move.isDoing(session.hero)) seen.stepsDoing++;
    const { value, done } = script.next();
    Object.assign(input, value);
    isDone = done;
  });
  teleport(player.hero, start);
  const { hero } = session;
  await until(() => hero.jolts === player.hero.jolts && hero.grounded && flatDistance(hero, start) < 6);
  const before = session.counts.corrections;
  const unlisten = session.on('step', ({ type }) => (seen.events[type] = (seen.events[type] ?? 0) + 1));
  hasBegun = true;
  await until(() => isDone);
  const { sentCount } = session.room.input();
  await until(() => session.room.input().lastProcessed > sentCount);
  session.advance(performance.now(), () => undefined);
  stop();
  unlisten();
  return { ...seen, corrections: session.counts.corrections - before };
}

// One test, because the moves are played side by side, and a process has one server.
test('under 1 step in 200 of each move is corrected over a poor link', async () => {
  const solids = MOVES.flatMap((move) => move.solids?.(laneOf(move)) ?? []);
  const movers = MOVES.flatMap((move) => move.mover?.(laneOf(move)) ?? []);
  const baked = await bakeForTests(openField({ solids, movers }));
  keepOwnTime();
  const server = await serveForTest(baked);
  const { url } = await server.relay(POOR_LINK);
  const judge = async (move) => {
    const session = await server.create('Far', {}, url);
    let [steps, corrections] = [0, 0];
    for (let round = 0; round < ROUNDS; round++) {
      const seen = await perform(session, move);
      steps += seen.stepsDoing;
      corrections += seen.corrections;
      expect.soft(seen.seenOnServer, `${move.name}, as the server had it`).toBeGreaterThan(0);
      for (const [type, least] of Object.entries(move.events)) {
        expect.soft(seen.events[type], `${type} events of ${move.name}`).toBeGreaterThanOrEqual(least);
      }
    }
    expect.soft(corrections, `corrections of ${move.name}`).toBeLessThan(steps / 200);
    expect.soft(session.room.clock.smoothedRtt()).toBeGreaterThan(POOR_LINK.roundTripMs - POOR_LINK.jitterMs);
  };
  await Promise.all(MOVES.map(judge));
});
