import { beforeAll, describe, expect, it } from 'vitest';
import { publishBoss } from '#server/room/publish-boss.ts';
import { dealDamage } from '#server/sim/combat/damage.ts';
import { cast, tap } from '#server/sim/combat/testing.ts';
import { teleport } from '#server/sim/party/player.ts';
import { addPuppet, advance, bakeForTests, eventsOf, quietWorld } from '#server/sim/testing.ts';
import { actAt, blowsBetween, comingBlow, isSealOpen } from '#shared/boss/act.ts';
import { fistArm } from '#shared/boss/arm.ts';
import { poseAt } from '#shared/boss/pose.ts';
import { sealPoint } from '#shared/boss/sight.ts';
import { LAIR_AT, lairField, PILLARS } from '#shared/boss/testing.ts';
import { BOSS, BOSS_BLOWS, BOSS_PHASES } from '#shared/content/boss.ts';
import { HERO, SHURIKEN } from '#shared/content/hero.ts';
import { Weapon } from '#shared/content/weapons.ts';
import { anglesTo, directionOf, flatDistance, pointAlong, pointBetween, raised, vec3 } from '#shared/core/math.ts';
import { TICK_SECONDS, ticksOf } from '#shared/core/ticks.ts';
import { BossState } from '#shared/net/boss-state.ts';
import { Button } from '#shared/net/input.ts';
import { chestOf, Mode } from '#shared/player/body.ts';
import { isThere } from '#shared/world/hold.ts';
import { isBossDead, wakeBoss } from './boss.ts';
import { announce, firstFreeTick } from './schedule.ts';
import { bodyOf, hangAt, worldWithBoss } from './testing.ts';

let baked;
beforeAll(async () => void (baked = await bakeForTests(lairField())));

const aside = (x, z) => vec3(LAIR_AT.x + x, 0, LAIR_AT.z + z);
const underSeal = (world) => raised(BOSS_PHASES[world.boss.broken].seal, -1);
const lost = (player) => HERO.health - player.health;

/** Has it play one act where it first stood, however long that takes, in place of what it had in mind. */
function stage(world, id, pace = 1) {
  const body = bodyOf(world);
  body.acts = [];
  announce(body, world.tick, { id, pace });
  return body.acts[0];
}
const holdStill = (world) => stage(world, 'stride', 0.001);

function runToBlow(world, id, ticksBefore = 0) {
  const due = () => comingBlow(bodyOf(world).acts, world.tick);
  advance(world, 30, () => due()?.id === id);
  const blow = due();
  expect(blow?.id).toBe(id);
  advance(world, 5, () => world.tick >= blow.tick - ticksBefore);
  return blow;
}

function throwAtSeal(world, player) {
  const { yaw, pitch } = anglesTo(chestOf(player.hero), sealPoint(bodyOf(world), world.boss.broken, player.hero.clock));
  Object.assign(player.input, { aimYaw: yaw, aimPitch: pitch });
  tap(world, player, Button.Attack);
  advance(world, SHURIKEN.cooldownSeconds);
}

describe('the fist', () => {
  it.each([aside(2, 6), aside(-5, 5), aside(7, 1)])('comes down on someone who stands at %o', (at) => {
    const world = worldWithBoss(baked);
    const player = addPuppet(world, at);
    const { tick } = runToBlow(world, 'fist', 1);
    const [feet, before] = [{ ...player.hero }, player.health];
    advance(world, TICK_SECONDS);
    expect(before - player.health).toBe(BOSS_BLOWS.fist.damage);
    // As a client draws it: from the schema.
    const shown = new BossState();
    publishBoss(world, shown);
    const drawn = fistArm(poseAt(world.site.level.lair, shown.acts.toArray(), tick)).end;
    expect(flatDistance(drawn, feet)).toBeLessThan(0.5);
    expect(flatDistance(drawn, eventsOf(world, 'playerHurt').at(-1).from)).toBe(0);
  });

  it('stops following in time for a dodge, and hurts whoever is under it and nobody else', () => {
    const world = worldWithBoss(baked);
    const prey = addPuppet(world, aside(2, 6));
    const { act } = runToBlow(world, 'fist', ticksOf(BOSS.lockSeconds) - 1);
    const mark = vec3(act.aimX, 0, act.aimZ);
    const away = directionOf(anglesTo(act, mark).yaw, 0);
    teleport(prey.hero, pointAlong(mark, away, BOSS_BLOWS.fist.radius + 0.2));
    const bystander = addPuppet(world, pointAlong(mark, away, BOSS_BLOWS.fist.radius - 0.2));
    prey.health = HERO.health;
    advance(world, 1);
    expect([lost(prey), lost(bystander)]).toEqual([0, BOSS_BLOWS.fist.damage]);
  });

  it.each([
    ['parried', 10, 0],
    ['halved by a guard', 50, BOSS_BLOWS.fist.damage / 2],
  ])('is %s', (_how, ticksBefore, damage) => {
    const world = worldWithBoss(baked);
    const player = addPuppet(world, aside(2, 6));
    runToBlow(world, 'fist', ticksBefore);
    player.health = HERO.health;
    player.input.buttons = Button.Guard;
    advance(world, 1);
    expect(lost(player)).toBe(damage);
    expect(eventsOf(world, 'warded')).toHaveLength(1);
  });

  it('meets a player whose clock is behind when they see it land, and one who sends nothing all the same', () => {
    const world = worldWithBoss(baked);
    const [late, silent] = [addPuppet(world, aside(2, 6)), addPuppet(world, aside(2.5, 6))];
    late.hero.clock -= 20;
    runToBlow(world, 'fist', 5);
    late.health = silent.health = HERO.health;
    silent.member.inputs = { next: () => undefined };
    advance(world, 24 * TICK_SECONDS);
    expect(lost(late)).toBe(0);
    advance(world, TICK_SECONDS);
    expect(lost(late)).toBe(BOSS_BLOWS.fist.damage);
    advance(world, 0.5);
    expect(lost(silent)).toBe(BOSS_BLOWS.fist.damage);
  });
});

it('the fist meets a player whose clock is ahead when they see it land, with its aim locked in time', () => {
  const world = worldWithBoss(baked);
  const early = addPuppet(world, aside(2, 6));
  early.hero.clock += 30;
  const { act } = runToBlow(world, 'fist', 30 + ticksOf(BOSS.lockSeconds) - 1);
  const { aimX } = act;
  early.health = HERO.health;
  early.hero.x += 1;
  advance(world, BOSS.lockSeconds);
  expect([act.aimX, lost(early)]).toEqual([aimX, BOSS_BLOWS.fist.damage]);
});

it.each([
  [0, BOSS.noticeSeconds],
  [60, 1.25],
  [300, 1.75],
])('a player who lags by %i ticks gets %d s of notice', (lag, seconds) => {
  const world = worldWithBoss(baked);
  addPuppet(world).input.seenTick = world.tick + 1 - lag;
  advance(world, TICK_SECONDS);
  expect(firstFreeTick(world) - world.tick).toBe(ticksOf(seconds));
});

it('the quake hurts those on the floor, and not one who jumps', () => {
  const world = worldWithBoss(baked);
  const [standing, jumping, far] = [aside(0, -5), aside(2, -5), aside(0, -9)].map((at) => addPuppet(world, at));
  stage(world, 'stomp');
  runToBlow(world, 'quake', 15);
  tap(world, jumping, Button.Jump);
  advance(world, 0.5);
  expect([standing, jumping, far].map(lost)).toEqual([BOSS_BLOWS.quake.damage, 0, 0]);
});

describe('the gaze', () => {
  const { gazeSeconds } = BOSS_PHASES[0];
  const behindPillar = pointBetween(LAIR_AT, PILLARS[0], 1.2);

  it("fills each exposed player's own meter, and punishes a full one", () => {
    const world = worldWithBoss(baked);
    holdStill(world);
    const players = [aside(0, 16), behindPillar, aside(0, -16)].map((at) => addPuppet(world, at));
    advance(world, gazeSeconds / 2);
    expect(world.boss.gaze.slice(0, 3)).toEqual([expect.closeTo(0.5), 0, 0]);
    advance(world, gazeSeconds / 2 + 0.1);
    expect(players.map(lost)).toEqual([BOSS.gaze.damage, 0, 0]);
    expect(eventsOf(world, 'gazeStruck')).toEqual([{ type: 'gazeStruck', seat: 0 }]);
    expect(world.boss.gaze[0]).toBeLessThan(0.05);
  });

  it('is reset at once by cover, and only drains behind its back', () => {
    const world = worldWithBoss(baked);
    holdStill(world);
    const [hider, runner] = [addPuppet(world, aside(0, 16)), addPuppet(world, aside(1, 16))];
    advance(world, gazeSeconds * 0.9);
    teleport(hider.hero, behindPillar);
    teleport(runner.hero, aside(0, -10));
    advance(world, gazeSeconds * 0.1);
    expect(world.boss.gaze.slice(0, 2)).toEqual([0, expect.closeTo(0.8)]);
  });
});

describe('a seal', () => {
  it('is hurt by a throw from a hold beside it, whatever weapon is drawn, and from nowhere else', () => {
    const world = worldWithBoss(baked);
    holdStill(world);
    const player = addPuppet(world, aside(0, -6));
    throwAtSeal(world, player);
    teleport(player.hero, pointAlong(sealPoint(bodyOf(world), 0, world.tick), vec3(0, -1, -1.5), 1));
    throwAtSeal(world, player);
    hangAt(world, player, raised(underSeal(world), -2.5));
    throwAtSeal(world, player);
    expect([player.hero.mode, world.boss.seal]).toEqual([Mode.Hang, 1]);
    hangAt(world, player, underSeal(world));
    throwAtSeal(world, player);
    player.hero.weapon = Weapon.Katana;
    throwAtSeal(world, player);
    expect(world.boss.seal).toBeCloseTo(1 - (2 * SHURIKEN.damage) / BOSS_PHASES[0].health);
    expect(player.ledger.damage).toBe(2 * SHURIKEN.damage);
  });

  it('is tougher for a larger party and on a harder setting', () => {
    const wound = (count, difficulty) => {
      const world = worldWithBoss(baked, { difficulty });
      for (let seat = 0; seat < count; seat++) addPuppet(world);
      dealDamage(world, { type: 'boss' }, { damage: 90, from: LAIR_AT });
      return 1 - world.boss.seal;
    };
    expect(wound(1, 'normal') / wound(3, 'normal')).toBeCloseTo(1 + 2 * BOSS.perPlayer);
    expect(wound(1, 'hard')).toBeLessThan(wound(1, 'normal'));
    expect(wound(1, 'easy')).toBeGreaterThan(wound(1, 'normal'));
  });

  it('ends its phase as it breaks: climbers and crystals are thrown off, minions come, and the third is the end', () => {
    const world = quietWorld(baked);
    const player = addPuppet(world);
    const smite = () => dealDamage(world, { type: 'boss' }, { damage: 1e6, from: LAIR_AT, by: player });
    expect(smite()).toBe(0);
    wakeBoss(world);
    for (const [index, { health }] of BOSS_PHASES.entries()) {
      advance(world, 10, () => isSealOpen(bodyOf(world).acts, world.tick));
      advance(world, 1);
      player.safeUntilTick = Infinity;
      hangAt(world, player, underSeal(world));
      expect([player.hero.mode, smite(), smite(), world.boss.broken]).toEqual([Mode.Hang, health, 0, index + 1]);
      expect(world.horde.alive).toBeGreaterThanOrEqual(BOSS_PHASES[index + 1]?.minions.length ?? 0);
      advance(world, 2.6);
      expect(player.hero.mode).toBe(Mode.Free);
      expect([...world.site.holds.values()].filter((hold) => isThere(hold, world.tick))).toEqual([]);
    }
    expect([isBossDead(world), world.horde.alive]).toEqual([false, 0]);
    advance(world, 5);
    expect(isBossDead(world)).toBe(true);
  });
});

describe('being climbed', () => {
  it('it shakes off those who do not cling', () => {
    const world = worldWithBoss(baked);
    const [loose, tight] = [addPuppet(world), addPuppet(world)];
    for (const player of [loose, tight]) hangAt(world, player, underSeal(world));
    tight.input.buttons = Button.Guard;
    runToBlow(world, 'shake');
    advance(world, 1);
    expect([loose.hero.mode, tight.hero.mode]).toEqual([Mode.Free, Mode.Hang]);
    expect([loose, tight].map(lost)).toEqual([BOSS_BLOWS.shake.damage, 0]);
  });

  it('its thunder strikes even those who cling, and nobody on the floor', () => {
    const world = worldWithBoss(baked);
    const [climber, below] = [addPuppet(world), addPuppet(world, aside(0, -4))];
    stage(world, 'thunder');
    hangAt(world, climber, underSeal(world));
    climber.input.buttons = Button.Guard;
    runToBlow(world, 'thunder');
    expect([climber, below].map(lost)).toEqual([BOSS_BLOWS.thunder.damage, 0]);
  });
});

it('Fear does nothing to it', () => {
  const play = (frightens) => {
    const world = worldWithBoss(baked);
    const player = addPuppet(world, aside(0, 4));
    const { energy } = player.hero;
    if (frightens) cast(world, player, 'fear');
    expect(player.hero.energy < energy).toBe(frightens);
    advance(world, 10, () => world.tick >= 900);
    return bodyOf(world).acts;
  };
  expect(play(true)).toEqual(play(false));
  expect(blowsBetween(play(true), 360, 900)).not.toEqual([]);
});

it('announces every act ahead of every clock, and keeps to the middle of its lair', () => {
  const world = worldWithBoss(baked);
  const player = addPuppet(world, aside(0, 19));
  const body = bodyOf(world);
  player.safeUntilTick = Infinity;
  player.hero.clock += 40;
  const seen = new Set();
  for (let last = body.acts.at(-1); world.tick < ticksOf(60); last = body.acts.at(-1)) {
    teleport(player.hero, pointAlong(LAIR_AT, directionOf(world.random.range(0, 7), 0), world.random.range(8, 12)));
    advance(world, 10, () => body.acts.at(-1) !== last);
    expect(body.acts.at(-1).fromTick - player.hero.clock).toBeGreaterThanOrEqual(ticksOf(BOSS.noticeSeconds));
    expect(flatDistance(body.acts.at(-1), LAIR_AT)).toBeLessThan(BOSS.roamRadius + 0.01);
    seen.add(actAt(body.acts, world.tick).id);
  }
  expect([...seen]).toEqual(expect.arrayContaining(['stride', 'smash']));
});
