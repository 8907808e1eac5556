import { addPuppet, advance, bakeForTests, eventsOf, quietWorld } from '#server/sim/testing.ts';
import { createFrontier } from '#shared/content/frontier/frontier.ts';
import { MONSTER_KINDS } from '#shared/content/monsters.ts';
import { flatDistance } from '#shared/core/math.ts';
import { roadOf } from '#shared/world/level.ts';
import { distanceToRoad, roadLength, roadPoint } from '#shared/world/road.ts';
import { expect, test } from 'vitest';
import { feetOf } from './footing.ts';
import { living, removeMonster, spawn, spawnBlock } from './testing.ts';

const baked = await bakeForTests(createFrontier(3));
const road = roadOf(baked.level);

test('marchers of every kind keep to the road, spread across it, and reach its end', () => {
  const world = quietWorld(baked);
  const { horde } = world;
  for (const [index, kind] of MONSTER_KINDS.entries()) {
    spawnBlock(world, roadPoint(road, 4 + index * 5), kind === 'brute' ? 2 : 9, { kind, brain: 'marcher' });
  }
  let widest = 0;
  advance(world, roadLength(road) / 2, () => {
    for (const slot of world.tick % 10 === 0 ? living(world) : []) {
      widest = Math.max(widest, distanceToRoad(road, horde.x[slot], horde.z[slot]));
      if (flatDistance(feetOf(horde, slot), road.points.at(-1)) < 3) removeMonster(world, slot);
    }
    return horde.alive === 0;
  });
  expect([horde.alive, world.kills]).toEqual([0, 0]);
  expect(widest).toBeGreaterThan(road.halfWidth / 2);
  expect(widest).toBeLessThan(road.halfWidth + 1.5);
});

test('marchers that are put behind trees beside the road get round them', () => {
  const world = quietWorld(baked);
  const { horde } = world;
  for (let metres = 10; metres < 60; metres += 0.5) {
    for (const aside of [-11, -8, 8, 11]) {
      spawn(world, world.nav.standingPoint(roadPoint(road, metres, aside)), { brain: 'marcher' });
    }
  }
  advance(world, 25);
  const astray = living(world).filter((slot) => distanceToRoad(road, horde.x[slot], horde.z[slot]) > 6);
  expect([horde.alive, astray.length]).toEqual([400, 0]);
});

test.each(['grunt', 'archer'])('a marching %s strikes at a player in its way, and goes on', (kind) => {
  const world = quietWorld(baked);
  const slot = spawn(world, roadPoint(road, 10), { kind, brain: 'marcher' });
  const player = addPuppet(world, roadPoint(road, 30, world.horde.leaning[slot] * 2));
  advance(world, 25);
  expect(eventsOf(world, 'playerHurt').length).toBeGreaterThan(0);
  expect(player.hero.down).toBe(false);
  expect(world.horde.wayLeft[slot]).toBeLessThan(roadLength(road) - 55);
});
