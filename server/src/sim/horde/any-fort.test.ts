import { addPiece } from '#server/sim/building/pieces.ts';
import { bakeForTests, quietWorld } from '#server/sim/testing.ts';
import { planAt } from '#shared/build/grid.ts';
import { refuseSite } from '#shared/build/placement.ts';
import { PIECE_KINDS } from '#shared/content/pieces.ts';
import { createTown } from '#shared/content/town/town.ts';
import { distance, vec3 } from '#shared/core/math.ts';
import { MonsterState } from '#shared/net/monster-columns.ts';
import { expect, test } from 'vitest';
import { feetOf } from './footing.ts';
import { Target } from './pool.ts';
import { endure, living, spawn } from './testing.ts';
import { slayMonster } from './wounds.ts';

const baked = await bakeForTests(createTown());
const SEEDS = Array.from({ length: process.env.LONG_TESTS ? 60 : 4 }, (_, seed) => seed);

test.each(SEEDS)('every monster gets through a jumble of pieces, some built round it (seed %i)', (seed) => {
  const world = quietWorld(baked, { seed });
  const { horde, random, site } = world;
  const center = seed % 2 === 0 ? vec3() : vec3(random.int(-16, 16), 0, random.int(-16, 16));
  const jumble = (tries) => {
    for (let count = 0; count < tries; count++) {
      const cell = vec3(center.x + random.int(-5, 4), random.int(-1, 2), center.z + random.int(-5, 4));
      const plan = planAt(cell, random.pick(PIECE_KINDS), random.int(0, 3));
      // Frail, so that the test is about finding a way and not about how long breaking takes.
      if (!refuseSite(site, plan)) addPiece(world, plan, '', 1).health = random.int(5, 40);
    }
  };
  jumble(400);
  for (let count = 0; count < 24; count++) {
    const at = vec3(center.x * 4 + random.range(-30, 30), random.range(0, 7), center.z * 4 + random.range(-30, 30));
    spawn(world, at, { kind: count % 8 === 0 ? 'brute' : 'grunt' });
  }
  endure(world, 2);
  jumble(300);
  const marks = new Map(living(world).map((slot) => [slot, { at: feetOf(horde, slot), tick: world.tick }]));
  for (let second = 0; second < 150 && horde.alive > 0; second++) {
    endure(world, 1, () => {
      for (const slot of living(world)) {
        const [mark, at] = [marks.get(slot), feetOf(horde, slot)];
        const strikes = horde.state[slot] === MonsterState.Strike;
        if (strikes && horde.victim[slot] === Target.Nexus) slayMonster(world, slot);
        if (strikes || distance(at, mark.at) > 2) marks.set(slot, { at, tick: world.tick });
        else if (world.tick - mark.tick > 600) expect.fail(`Monster ${slot} is stuck at ${JSON.stringify(at)}`);
      }
    });
  }
  expect(living(world).map((slot) => feetOf(horde, slot))).toEqual([]);
});
