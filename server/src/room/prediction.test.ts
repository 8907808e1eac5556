import { beforeAll, expect, onTestFinished, test } from 'vitest';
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
import { addPiece } from '#server/sim/building/pieces.ts';
import { hurtPlayer } from '#server/sim/combat/damage.ts';
import { teleport } from '#server/sim/party/player.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { cellAt, packPlan, planAt } from '#shared/build/grid.ts';
import { STARTING_PURSE } from '#shared/content/defense.ts';
import { HERO } from '#shared/content/hero.ts';
import { BUILDING, MATERIALS } from '#shared/content/pieces.ts';
import { createTown } from '#shared/content/town/town.ts';
import { distance, flatDistance, TAU, vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { TICK_SECONDS } from '#shared/core/ticks.ts';
import { Button, setMove } from '#shared/net/input.ts';
import { canPlace } from '#shared/player/abilities/build.ts';
import { openField } from '#shared/world/testing.ts';

const STEPS = process.env.LONG_TESTS ? 6000 : 600;
const PATIENCE_MS = STEPS * 200;

let field;
beforeAll(async () => {
  field = await bakeForTests(openField());
});

/** A running room, and the way into it over a poor link. */
async function laggedRoom(baked = field) {
  keepOwnTime();
  const server = await serveForTest(baked);
  const host = await server.create('Host');
  await startQuietRun(host);
  const { url } = await server.relay(POOR_LINK);
  const join = async (at) => {
    const session = await server.join(host, 'Far', {}, url);
    if (at) teleport(playerOf(session).hero, at);
    await until(() => session.me.hero.grounded && flatDistance(session.me.hero, at ?? session.me.hero) < 1);
    return session;
  };
  return { server, host, world: worldOf(host), join };
}

/** Runs, sprints and jumps this way and that, turning back when far from `home`. */
function roam(session, home, reach) {
  const random = createRandom(7);
  let [steps, yaw, buttons] = [0, 0, 0];
  return (input) => {
    const { hero } = session;
    if (steps++ % 25 === 0) {
      yaw = flatDistance(hero, home) > reach ? Math.atan2(home.x - hero.x, home.z - hero.z) : random.range(0, TAU);
      buttons = random.pick([0, Button.Sprint, Button.Jump, Button.Sprint | Button.Jump, Button.Use]);
    }
    setMove(input, Math.sin(yaw), Math.cos(yaw));
    Object.assign(input, { buttons, aimYaw: yaw });
  };
}

async function expectSmooth(session) {
  await until(() => session.room.input().pendingCount === 0);
  session.advance(performance.now(), () => undefined);
  const { steps, corrections, largestMetres } = session.counts;
  expect(corrections).toBeLessThan(steps / 200);
  expect(largestMetres).toBeLessThanOrEqual(0.5);
}

test.each([16, 250])('running about the town is hardly ever corrected, at %i ms a frame', async (frameMs) => {
  const town = await bakeForTests(createTown());
  const far = await (await laggedRoom(town)).join();
  const stop = drive(far, roam(far, town.level.nexus, 40), frameMs);
  await until(() => far.counts.steps >= STEPS, PATIENCE_MS);
  stop();
  await expectSmooth(far);
  expect(far.room.clock.smoothedRtt()).toBeGreaterThan(POOR_LINK.roundTripMs - POOR_LINK.jitterMs);
});

test('nor is a late joiner who walks on built pieces', async () => {
  const { world, join } = await laggedRoom();
  const random = createRandom(3);
  const plans = [];
  for (let x = 3; x < 13; x++) {
    for (let z = 3; z < 13; z++) {
      plans.push(planAt(vec3(x, 1, z), 'floor'));
      if (random.next() < 0.5) plans.push(planAt(vec3(x, 1, z), random.pick(['wall', 'ramp']), random.int(0, 1)));
    }
  }
  // The joiner adds its colliders in the schema's order, which is now not the order of the server's.
  for (const plan of plans) addPiece(world, plan, '', 1);
  for (const plan of plans.toReversed()) world.site.fort.set(plan);
  const home = vec3(32, 8, 32);
  const far = await join(home);
  const fill = roam(far, home, 8);
  let stepsAloft = 0;
  const stop = drive(far, (input) => {
    if (far.hero.y > 2.9) stepsAloft++;
    fill(input);
  });
  await until(() => far.counts.steps >= STEPS, PATIENCE_MS);
  stop();
  await expectSmooth(far);
  expect(stepsAloft).toBeGreaterThan(STEPS * 0.9);
});

/** Sprints towards +Z, laying each ramp a moment before it is needed. */
function layRamps(session, first, count) {
  let laid = 0;
  return (input) => {
    const { hero } = session;
    const cell = vec3(first.x, laid, first.z + laid);
    const toEdge = cell.z * BUILDING.cellSize - hero.z;
    if (laid < count && toEdge < 1 && canPlace(hero)) {
      input.place = packPlan(planAt(cell, 'ramp'));
      laid++;
    }
    if (laid < count || toEdge > 2) setMove(input, 0, 1);
    input.buttons = Button.Sprint;
  };
}

test('nor is a player who runs up ramps as they lay them, even when forced to replay', async () => {
  const far = await (await laggedRoom()).join(vec3(22, 0, -40));
  const ramps = 11;
  const fill = layRamps(far, vec3(5, 0, -8), ramps);
  let stepsOnPending = 0;
  const stop = drive(far, (input) => {
    if (far.pending.some((plan) => plan.slot === planAt(cellAt(far.hero), 'ramp').slot)) stepsOnPending++;
    // A difference that moves nothing, so that every answer from the server is followed by a replay.
    playerOf(far).hero.slipX = 1 + (far.counts.steps % 100);
    fill(input);
  });
  await until(() => far.me.hero.y > (ramps - 1) * BUILDING.storeyHeight);
  stop();
  await expectSmooth(far);
  expect([far.pending, far.site.fort.size, far.me.built]).toEqual([[], ramps, ramps]);
  expect(stepsOnPending).toBeGreaterThan(ramps);
});

test('a replay does not meet a wall that was placed behind the player afterwards', async () => {
  const far = await (await laggedRoom()).join(vec3(22, 0, -40));
  let next = -8;
  const stop = drive(far, (input) => {
    playerOf(far).hero.slipX = 1 + (far.counts.steps % 100);
    setMove(input, 0, 1);
    input.buttons = Button.Sprint;
    if (far.hero.z > next * BUILDING.cellSize + 0.6) input.place = packPlan(planAt(vec3(5, 0, next++), 'wall', 2));
  });
  await until(() => far.me.built >= 8);
  stop();
  await expectSmooth(far);
});

test('an own piece is solid and paid for at once, and taken back when the server refuses it', async () => {
  const far = await (await laggedRoom()).join(vec3(22, 0, 22));
  const events = recordEvents(far);
  const wall = planAt(vec3(5, 0, 5), 'wall');
  const seen = [];
  far.on('pending', () => seen.push([far.pending.length, far.site.fort.size]));
  far.advance(0, () => undefined);
  far.advance(20, (input) => (input.place = packPlan(wall)));
  expect(far.purse().wood).toBe(STARTING_PURSE.wood - MATERIALS.wood.cost);
  playerOf(far).ledger.purse.wood = 0;
  await until(() => events.length > 0);
  expect(events).toEqual([{ type: 'placeRefused', slot: wall.slot, reason: 'cannotAfford' }]);
  expect(seen).toEqual([
    [1, 1],
    [0, 0],
  ]);
});

test('prediction settles after each shove, which is not counted as an error', async () => {
  const { world, join } = await laggedRoom();
  const far = await join(vec3(30, 0, 30));
  const stop = drive(far, roam(far, vec3(30, 0, 30), 15));
  for (let shoves = 1; shoves <= 3; shoves++) {
    await until(() => far.counts.steps >= shoves * 100);
    const { hero } = playerOf(far);
    playerOf(far).safeUntilTick = 0;
    hurtPlayer(world, playerOf(far), 1, vec3(hero.x + 0.3, hero.y, hero.z - 0.7), 11);
  }
  await until(() => far.counts.steps >= 450 && far.hero.jolts === playerOf(far).hero.jolts);
  stop();
  const predicted = { ...far.hero };
  await until(() => far.room.input().pendingCount === 0);
  expect(distance(predicted, far.me.hero)).toBe(0);
  expect([far.me.health, far.counts.corrections]).toEqual([HERO.health - 3, 0]);
});

test('a move that the server does not own up to is counted', async () => {
  const far = await (await laggedRoom()).join(vec3(30, 0, 30));
  drive(far);
  await until(() => far.hero.grounded && far.hero.jolts === playerOf(far).hero.jolts);
  playerOf(far).hero.x += 1;
  await until(() => far.hero.x === 31);
  expect(far.counts).toMatchObject({ corrections: 1, largestMetres: 1 });
});

test('sending inputs three times as fast gains under 5% in speed', async () => {
  const { server, host, world } = await laggedRoom();
  const bare = await server.joinBare(host);
  const { hero } = world.players[1];
  teleport(hero, vec3(20, 0, -70));
  const input = bare.input();
  setMove(input.data, 0, 1);
  const firstTick = world.tick;
  const timer = setInterval(() => {
    while (input.sentCount < 3 * (world.tick - firstTick) && input.send() > 0);
  }, 5);
  onTestFinished(() => clearInterval(timer));
  await passTicks(host, 60);
  const from = { z: hero.z, tick: world.tick };
  await passTicks(host, 240);
  const gain = (hero.z - from.z) / ((world.tick - from.tick) * TICK_SECONDS) / HERO.runSpeed;
  expect(gain).toBeGreaterThan(0.95);
  expect(gain).toBeLessThan(1.05);
});
