import { beforeAll, describe, expect, test } from 'vitest';
import { hurtPlayer } from '#server/sim/combat/damage.ts';
import { applyDevCommand } from '#server/sim/commands.ts';
import { isInPlay, removePlayer, teleport } from '#server/sim/party/player.ts';
import { addPuppet, advance, bakeForTests, eventsOf, runningWorld } from '#server/sim/testing.ts';
import { packPlan, planAt } from '#shared/build/grid.ts';
import { HERO, REVIVAL } from '#shared/content/hero.ts';
import { STAGES } from '#shared/content/stages.ts';
import { distance, vec3 } from '#shared/core/math.ts';
import { TICK_SECONDS, ticksOf } from '#shared/core/ticks.ts';
import { Button, setMove } from '#shared/net/input.ts';
import { Mode } from '#shared/player/body.ts';
import { playFrom } from './play-from.ts';
import { slabCourse } from './testing.ts';

const EXIT = vec3(38, 10, 0);
const { checkpoints } = slabCourse().route;

let baked;
beforeAll(async () => {
  baked = await bakeForTests(slabCourse());
});

function race(players = 1) {
  const world = runningWorld(baked, { stage: 'escape' });
  const party = Array.from({ length: players }, () => addPuppet(world));
  const visit = (player, place) => {
    teleport(player.hero, typeof place === 'number' ? checkpoints[place].at : place);
    advance(world, TICK_SECONDS);
  };
  const knockDown = (player) => hurtPlayer(world, player, HERO.health, vec3(), 0);
  return { world, party, visit, knockDown };
}

test('a runner passes each checkpoint in turn, over sections that come and go, and wins at the exit', () => {
  const { world, party } = race();
  const loaded = new Set();
  setMove(party[0].input, 1, 0);
  advance(world, 20, () => (loaded.add(world.site.sections.join('')), world.phase === 'won'));
  expect(eventsOf(world, 'checkpoint').map(({ index }) => index)).toEqual([1, 2, 3]);
  expect([...loaded]).toEqual(['ab', 'bc', 'cd', 'd']);
  expect(eventsOf(world, 'finished')).toEqual([{ type: 'finished', seat: 0, ticks: world.course.ticks, place: 1 }]);
  expect(world.course.ticks * TICK_SECONDS).toBeCloseTo((66 - checkpoints[0].radius) / HERO.runSpeed, 1);
  advance(world, 1);
  expect([world.phase, world.course.ticks]).toEqual(['won', party[0].ledger.finishTicks]);
});

test('the clock waits for the first player to set out, and does not stop if they turn back', () => {
  const { world, party, visit } = race(2);
  advance(world, 10);
  expect([world.phase, world.course.ticks, world.chronicle.ticks]).toEqual(['running', 0, 0]);
  visit(party[1], vec3(-25, 10, 0));
  visit(party[1], 0);
  expect([world.course.ticks, world.chronicle.ticks]).toEqual([2, 2]);
});

test('a later checkpoint counts even if one was missed, an earlier one does not, and each player has their own', () => {
  const { world, party, visit } = race(2);
  visit(party[0], 2);
  visit(party[0], 1);
  expect(party.map(({ ledger }) => ledger.checkpoint)).toEqual([2, 0]);
  expect(eventsOf(world, 'checkpoint')).toEqual([{ type: 'checkpoint', seat: 0, index: 2 }]);
});

test('nobody fights, builds or calls a siege', () => {
  const { world, party } = race(2);
  Object.assign(party[0].input, { buttons: Button.Attack, place: packPlan(planAt(vec3(-8, 3, 0), 'wall')) });
  advance(world, 1);
  expect([world.notices, world.site.fort.size]).toEqual([[], 0]);
  expect(applyDevCommand(world, party[0], { type: 'siege', monsters: 10 })).toBe('abilityOff');
});

describe('coming back', () => {
  test('from a pit is at once, at the latest checkpoint and at full health, every time', () => {
    const { world, party, visit } = race();
    const [ada] = party;
    visit(ada, 1);
    setMove(ada.input, 0, -1);
    for (const falls of [1, 2]) {
      ada.health = 1;
      advance(world, 5, () => ada.ledger.falls === falls);
      expect(ada).toMatchObject({ health: HERO.health, hero: { ...checkpoints[1].at, yaw: 1.5, vy: 0 } });
    }
    expect(eventsOf(world, 'fell')).toHaveLength(2);
  });

  test('from a death is after a short wait, or at once if the body falls', () => {
    const { world, party, visit, knockDown } = race(2);
    const [ada, bo] = party;
    visit(ada, 1);
    visit(ada, vec3(-2, 10, 0));
    visit(bo, vec3(-30, 10, -9));
    party.forEach(knockDown);
    const falling = advance(world, 20, () => !bo.hero.down);
    expect(falling).toBeLessThan(1);
    expect(falling + advance(world, 20, () => !ada.hero.down)).toBeCloseTo(STAGES.escape.returnSeconds);
    expect(ada).toMatchObject({ health: HERO.health, hero: checkpoints[1].at });
  });

  test('is on the spot when a teammate helps, even if they begin at the last moment', () => {
    const { world, party, visit, knockDown } = race(2);
    const [ada, bo] = party;
    visit(ada, vec3(-20, 10, 0));
    visit(bo, vec3(-21, 10, 0));
    knockDown(ada);
    advance(world, STAGES.escape.returnSeconds - 0.1);
    bo.input.buttons = Button.Use;
    advance(world, REVIVAL.holdSeconds + 0.1);
    expect([ada.hero.down, ada.hero.x, bo.ledger.revives]).toEqual([false, -20, 1]);
  });

  test('works in the lobby too, where nothing counts', () => {
    const { world, party, visit } = race();
    world.phase = 'lobby';
    for (const place of [1, EXIT, vec3(0, 2, 0)]) visit(party[0], place);
    expect(party[0]).toMatchObject({ hero: checkpoints[0].at, ledger: { checkpoint: 0, finishTicks: 0, falls: 0 } });
    expect([world.phase, world.course.ticks]).toEqual(['lobby', 0]);
  });
});

describe('a joiner', () => {
  test('starts on firm ground at the rearmost checkpoint of those who are connected, with the world’s clock', () => {
    const { world, party, visit } = race(3);
    visit(party[0], 3);
    visit(party[1], 2);
    party[2].member.connected = false;
    const late = addPuppet(world);
    expect([late.ledger.checkpoint, late.hero.clock]).toEqual([2, world.tick]);
    advance(world, 2);
    expect([late.hero.x, late.hero.y, late.hero.z, late.ledger.falls]).toEqual([10, 10, -3, 0]);
  });

  test('stands on the checkpoint itself if their seat’s place beside it is in the air', () => {
    const { party } = race(8);
    expect([party[5].hero.z, party[7].hero.z]).toEqual([-5, 0]);
  });

  test('who was here before keeps their progress', () => {
    const { world, party, visit } = race(2);
    visit(party[1], 3);
    removePlayer(world, party[1].member);
    advance(world, 1);
    expect(world.site.sections).toEqual(['a', 'b']);
    expect(addPuppet(world).hero.x).toBe(30);
    expect(world.site.sections).toEqual(['a', 'b', 'd']);
  });
});

test('a section is solid while anyone’s checkpoint names it, and its holds go with it', () => {
  const { world, party, visit } = race(2);
  const [ada, bo] = party;
  const isSolid = () => world.site.physics.castRay(vec3(-30, 12, 0), vec3(0, 0, 1), 9) !== undefined;
  Object.assign(ada.input, { aimPitch: 0.5, buttons: Button.Crystal });
  visit(bo, 2);
  advance(world, 1);
  expect([world.site.sections, isSolid(), world.site.holds.size]).toEqual([['a', 'b', 'c', 'd'], true, 1]);
  visit(ada, 1);
  advance(world, 1);
  expect([world.site.sections, isSolid(), world.site.holds.size]).toEqual([['b', 'c', 'd'], false, 0]);
});

describe('the exit', () => {
  test('gives each player a time, and the win waits for a held seat until it is given up', () => {
    const { world, party, visit } = race(3);
    const [ada, bo, cy] = party;
    visit(ada, EXIT);
    advance(world, 2);
    visit(bo, EXIT);
    expect([ada.ledger.finishTicks, bo.ledger.finishTicks, world.phase]).toEqual([1, ticksOf(2) + 2, 'running']);
    expect(eventsOf(world, 'finished').map(({ place }) => place)).toEqual([1, 2]);
    cy.member.connected = false;
    advance(world, 1);
    expect(world.phase).toBe('running');
    removePlayer(world, cy.member);
    advance(world, TICK_SECONDS);
    expect([world.phase, cy.ledger.finishTicks]).toEqual(['won', 0]);
  });

  test('still gives a time to the last runner after they have reloaded', () => {
    const { world, party, visit } = race(2);
    const [ada, bo] = party;
    visit(ada, EXIT);
    bo.member.connected = false;
    advance(world, 2);
    bo.member.connected = true;
    visit(bo, EXIT);
    expect([world.phase, bo.ledger.finishTicks]).toEqual(['won', ticksOf(2) + 2]);
  });

  test('is not reached by a party that has all dropped, or left', () => {
    const { world, party } = race();
    party[0].member.connected = false;
    advance(world, 1);
    removePlayer(world, party[0].member);
    advance(world, 1);
    expect(world.phase).toBe('running');
  });

  test('makes a player safe from blows and from falls, and keeps their time', () => {
    const { world, party, visit, knockDown } = race(2);
    const [ada] = party;
    visit(ada, EXIT);
    knockDown(ada);
    expect([ada.health, isInPlay(ada)]).toEqual([HERO.health, false]);
    visit(ada, vec3(0, 2, 0));
    advance(world, 1);
    expect([distance(ada.hero, EXIT), ada.ledger.falls, ada.ledger.finishTicks]).toEqual([0, 0, 1]);
  });
});

test('a player who is loading is not hurt, and their inputs are dropped', () => {
  const { world, party, knockDown } = race();
  const [ada] = party;
  ada.member.loading = true;
  setMove(ada.input, 1, 0);
  knockDown(ada);
  advance(world, 2);
  expect(ada).toMatchObject({ health: HERO.health, hero: { ...checkpoints[0].at, mode: Mode.Free } });
});

test.each([
  [2, 2, 10],
  [vec3(-22, 12, 0), 0, -22],
  [vec3(6, 12, -4), 1, 6],
  [vec3(34, 12, -4), 3, 34],
])('playing from %j counts from checkpoint %i, on ground that is loaded', (from, checkpoint, x) => {
  const { world, party, visit } = race(1);
  const [ada] = party;
  visit(ada, 3);
  playFrom(world, ada, from);
  advance(world, 1);
  expect(ada).toMatchObject({ hero: { x, y: 10 }, ledger: { checkpoint, falls: 0 } });
});
