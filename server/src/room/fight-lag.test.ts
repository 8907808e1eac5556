import { beforeAll, expect, test } from 'vitest';
import { keepOwnTime } from '#server/http/own-time.ts';
import { POOR_LINK } from '#server/http/relay.ts';
import { drive, playerOf, recordEvents, serveForTest, startQuietRun, until, worldOf } from '#server/http/testing.ts';
import { living, removeMonster, spawn } from '#server/sim/horde/testing.ts';
import { grantAll } from '#server/sim/items/commands.ts';
import { teleport } from '#server/sim/party/player.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { Action } from '#shared/combat/action.ts';
import { HERO } from '#shared/content/hero.ts';
import { MONSTERS } from '#shared/content/monsters.ts';
import { SKILL_IDS } from '#shared/content/skills.ts';
import { anglesTo, flatDistance, TAU, vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { Button, setMove } from '#shared/net/input.ts';
import { isAlive, MonsterState } from '#shared/net/monster-columns.ts';
import { chestOf } from '#shared/player/body.ts';
import { openField } from '#shared/world/testing.ts';

const LONG = process.env.LONG_TESTS !== undefined;
const HOME = vec3(35, 0, 18);
const PATIENCE_MS = LONG ? 300_000 : 90_000;

let field;
beforeAll(async () => {
  field = await bakeForTests(openField());
});

async function farPlayer() {
  keepOwnTime();
  const server = await serveForTest(field);
  const { url } = await server.relay(POOR_LINK);
  const session = await server.create('Far', {}, url);
  await startQuietRun(session);
  teleport(playerOf(session).hero, HOME);
  await until(() => session.me.hero.grounded && flatDistance(session.me.hero, HOME) < 1);
  return { session, world: worldOf(session), events: recordEvents(session) };
}

test(
  'a shuriken aimed at a runner as it is drawn hits it',
  async () => {
    const { session, world, events } = await farPlayer();
    const wanted = LONG ? 200 : 40;
    let [thrown, slot] = [0, -1];
    drive(session, (input) => {
      const { monsters, hero } = session;
      if (slot < 0 || world.horde.x[slot] < 15) {
        for (const old of living(world)) removeMonster(world, old);
        slot = spawn(world, vec3(58, 0, 0), { kind: 'runner', healthScale: 1000 });
        // A flinch would make it an easier mark.
        world.horde.steadyTick[slot] = 2 ** 30;
      }
      world.horde.provokedTick[slot] = 0;
      world.horde.aloofTick[slot] = 2 ** 30;
      const isRunning =
        isAlive(monsters.state[slot]) && monsters.speed[slot] > 5 && monsters.x[slot] > 22 && monsters.x[slot] < 54;
      if (!isRunning || thrown === wanted || hero.throwTicks > 1) return;
      const { yaw, pitch } = anglesTo(chestOf(hero), vec3(monsters.x[slot], 0.8, monsters.z[slot]));
      Object.assign(input, { aimYaw: yaw, aimPitch: pitch, buttons: Button.Attack });
      thrown++;
    });
    await until(() => thrown === wanted, PATIENCE_MS);
    const last = world.tick;
    await until(() => world.tick > last + 60);
    expect(events.filter(({ type }) => type === 'hit').length).toBeGreaterThanOrEqual(wanted * 0.95);
  },
  PATIENCE_MS,
);

test(
  'a parry in the last moments of a wind-up as it is drawn succeeds',
  async () => {
    const { session, world, events } = await farPlayer();
    const wanted = LONG ? 30 : 5;
    const slot = spawn(world, vec3(HOME.x + 2, 0, HOME.z), { brain: 'prowler' });
    // Less than the round trip, so the press reaches the server after the blow.
    const lateSeconds = MONSTERS.grunt.strikes[0].windUpSeconds - 0.1;
    let tried = 0;
    drive(session, (input) => {
      const { monsters, hero } = session;
      playerOf(session).health = HERO.health;
      const isDue =
        monsters.state[slot] === MonsterState.WindUp &&
        monsters.strike[slot] === 0 &&
        monsters.stateAge[slot] >= lateSeconds;
      if (!isDue || hero.guardWaitTicks > 0 || tried === wanted) return;
      input.buttons = Button.Guard;
      tried++;
    });
    await until(() => tried === wanted, PATIENCE_MS);
    const last = world.tick;
    await until(() => world.tick > last + 45);
    expect(events.filter(({ by }) => by === 'parry')).toHaveLength(wanted);
  },
  PATIENCE_MS,
);

test(
  'cutting, guarding, dodging, throwing and dashing are predicted',
  async () => {
    const { session } = await farPlayer();
    grantAll(worldOf(session), playerOf(session));
    await until(() => session.me.hero.items > 0);
    const random = createRandom(11);
    const { Attack, Swap, Guard, Dodge, Bomb, Caltrops, Focus, Sprint, Jump } = Button;
    const seen = new Set();
    let [steps, yaw, buttons] = [0, 0, 0];
    const stop = drive(session, (input) => {
      const { hero } = session;
      if (steps++ % 8 === 0) {
        yaw = flatDistance(hero, HOME) > 15 ? anglesTo(hero, HOME).yaw : random.range(0, TAU);
        buttons = random.pick([Attack, Attack, Attack | Sprint, Swap, Guard, Dodge, Bomb, Caltrops, Focus, Jump]);
        if (random.next() < 0.3) input.skill = SKILL_IDS.indexOf(random.pick(['dash', 'dash', 'cursedClaw'])) + 1;
      }
      setMove(input, Math.sin(yaw), Math.cos(yaw));
      Object.assign(input, { buttons, aimYaw: yaw });
      seen.add(hero.action);
    });
    const all = [Action.Strike, Action.Guard, Action.Dodge, Action.Lob, Action.Release, Action.Dash];
    await until(
      () => session.counts.steps >= (LONG ? 4000 : 500) && all.every((action) => seen.has(action)),
      PATIENCE_MS,
    );
    stop();
    expect(session.counts.corrections).toBeLessThan(session.counts.steps / 200);
    expect(session.counts.largestMetres).toBeLessThanOrEqual(0.5);
  },
  PATIENCE_MS,
);
