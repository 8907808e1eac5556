import { beforeAll, describe, expect, it } from 'vitest';
import type { BakedLevel } from '#server/nav/nav.ts';
import { addPiece } from '#server/sim/building/pieces.ts';
import { hurtPlayer } from '#server/sim/combat/damage.ts';
import { applyPlayCommand } from '#server/sim/commands.ts';
import { addPuppet, advance, bakeForTests, quietWorld } from '#server/sim/testing.ts';
import { planAt } from '#shared/build/grid.ts';
import { GRANTS_PER_DAY, STARTING_PURSE } from '#shared/content/defense.ts';
import { HERO, REVIVAL } from '#shared/content/hero.ts';
import { flatDistance, vec3 } from '#shared/core/math.ts';
import { Button, neutralInput } from '#shared/net/input.ts';
import { openField } from '#shared/world/testing.ts';
import { addPlayer, MAX_DEPARTED, removePlayer } from './player.ts';

let baked: BakedLevel;
beforeAll(async () => {
  baked = await bakeForTests(openField());
});

it.each([0, 1])('keeps the hero of an absent player who has built %i through any number of visitors', (built) => {
  const world = quietWorld(baked);
  const { member, ledger } = addPuppet(world, vec3(31, 0, 30));
  ledger.built = built;
  ledger.purse.iron = 777;
  removePlayer(world, member);
  for (let visit = 0; visit < 2 * MAX_DEPARTED; visit++) {
    removePlayer(world, addPlayer(world, { ...member, identity: `visitor ${visit}` }).member);
  }
  expect(world.departed.size).toBe(MAX_DEPARTED);
  expect(addPlayer(world, member).ledger.purse.iron).toBe(777);
});

describe('going down', () => {
  const fall = () => {
    const world = quietWorld(baked);
    const fallen = addPuppet(world, vec3(31, 0, 30));
    hurtPlayer(world, fallen, HERO.health, vec3(), 0);
    return { world, fallen };
  };

  it('cannot move, and comes back at the start after the wait', () => {
    const { world, fallen } = fall();
    fallen.input.moveX = 127;
    advance(world, REVIVAL.waitSeconds - 0.1);
    expect(fallen.hero).toMatchObject({ down: true, x: 31 });
    fallen.input.moveX = 0;
    advance(world, 0.2);
    expect([fallen.hero.down, fallen.health]).toEqual([false, HERO.health]);
    expect(flatDistance(fallen.hero, baked.level.starts[0])).toBe(0);
  });

  it('is revived where it fell by a teammate who holds use for long enough', () => {
    const { world, fallen } = fall();
    const helper = addPuppet(world, vec3(33, 0, 30));
    for (const buttons of [Button.Use, 0, Button.Use]) {
      helper.input.buttons = buttons;
      advance(world, REVIVAL.holdSeconds - 0.1);
    }
    expect(fallen.hero.down).toBe(true);
    advance(world, 0.2);
    expect(fallen.hero).toMatchObject({ down: false, x: 31 });
    expect([fallen.health, helper.ledger.revives]).toEqual([HERO.health * REVIVAL.health, 1]);
  });

  it('is not revived from afar or through a wall', () => {
    const { world, fallen } = fall();
    addPiece(world, planAt(vec3(7, 0, 7), 'wall', 1), '');
    for (const x of [27, 33]) addPuppet(world, vec3(x, 0, 30)).input.buttons = Button.Use;
    advance(world, REVIVAL.holdSeconds * 2);
    expect(fallen.hero.down).toBe(true);
  });

  it('is thrown back by a shove, and takes no harm while its seat is held', () => {
    const world = quietWorld(baked);
    const player = addPuppet(world, vec3(30, 0, 30));
    hurtPlayer(world, player, 40, vec3(28, 0, 30), 12);
    advance(world, 1);
    expect(player.hero.x).toBeGreaterThan(34);
    player.member.connected = false;
    hurtPlayer(world, player, 40, vec3(), 0);
    expect(player.health).toBe(HERO.health - 40);
  });
});

describe('purses', () => {
  it('gives starting materials once to each person', () => {
    const world = quietWorld(baked);
    const first = addPuppet(world, undefined, 'guest', 'same');
    expect(first.ledger.purse).toEqual(STARTING_PURSE);
    first.ledger.purse.wood = 3;
    removePlayer(world, first.member);
    expect(addPuppet(world, undefined, 'guest', 'same').ledger.purse.wood).toBe(3);
  });

  it('stops giving them to an endless line of new names', () => {
    const world = quietWorld(baked);
    const wood = Array.from({ length: 40 }, (_, count) => {
      const visitor = addPuppet(world, undefined, 'guest', `visitor ${count}`);
      removePlayer(world, visitor.member);
      return visitor.ledger.purse.wood;
    });
    expect(wood.filter(Boolean)).toHaveLength(GRANTS_PER_DAY);
  });

  it('hands materials to a teammate nearby, and only what the giver has', () => {
    const world = quietWorld(baked);
    const [giver, near] = [addPuppet(world), addPuppet(world), addPuppet(world, vec3(50, 0, 50))];
    const give = (seat: number, amount: number) =>
      applyPlayCommand(world, giver, { type: 'give', seat, material: 'wood', amount });
    expect([give(2, 5), give(0, 5), give(7, 5), give(1, -5), give(1, 1e4), give(1, 30)]).toEqual([
      'tooFar',
      'noPlayer',
      'noPlayer',
      'malformed',
      'cannotAfford',
      undefined,
    ]);
    expect([giver, near].map(({ ledger }) => ledger.purse.wood - STARTING_PURSE.wood)).toEqual([-30, 30]);
  });
});

describe('the step budget', () => {
  const runner = () => {
    const world = quietWorld(baked);
    const player = addPuppet(world, vec3(-65, 0, 30));
    const queue = { waiting: 0 };
    player.member.inputs = {
      next: () => (queue.waiting > 0 ? (queue.waiting--, { ...neutralInput(), moveX: 127 }) : undefined),
    };
    const run = (ticks: number, inputsPerTick: number) => {
      const from = player.hero.x;
      for (let tick = 0; tick < ticks; tick++) {
        queue.waiting += inputsPerTick;
        advance(world, 1 / 60);
      }
      return player.hero.x - from;
    };
    return { player, queue, run };
  };

  it('gains under 5% from three times the inputs', () => {
    expect(runner().run(900, 3) / runner().run(900, 1)).toBeLessThan(1.05);
  });

  it('waits through a stall, and then catches up at once', () => {
    const { queue, run } = runner();
    run(60, 1);
    expect(run(20, 0)).toBe(0);
    expect(run(1, 21)).toBeCloseTo((21 * HERO.runSpeed) / 60, 2);
    expect(queue.waiting).toBe(0);
  });

  it('leaves no backlog after a stall that was too long to make up for', () => {
    const { queue, run } = runner();
    run(60, 1);
    run(90, 0);
    const caughtUp = run(1, 20) + run(1, 40) + run(1, 33);
    expect(queue.waiting).toBe(0);
    expect(caughtUp).toBeLessThan((33 * HERO.runSpeed) / 60);
  });

  it('lets a long-silent hero fall', () => {
    const { player, run } = runner();
    player.hero.y = 5;
    run(120, 0);
    expect(player.hero.y).toBe(0);
  });
});
