import { distanceToLine } from '#server/nav/polyline.ts';
import { removePieces } from '#server/sim/building/pieces.ts';
import { advance, bakeForTests, eventsOf, quietWorld } from '#server/sim/testing.ts';
import type { World } from '#server/sim/world.ts';
import { slotCenter, unpackPlan } from '#shared/build/grid.ts';
import { BREAKERS } from '#shared/content/horde.ts';
import { MONSTERS } from '#shared/content/monsters.ts';
import { createTown } from '#shared/content/town/town.ts';
import { flatDistance, vec3 } from '#shared/core/math.ts';
import { unpackTrails } from '#shared/net/trails.ts';
import { SIDES } from '#shared/world/level.ts';
import { expect, test } from 'vitest';
import { feetOf } from './footing.ts';
import { Target } from './pool.ts';
import { build, ringOfWalls, spawn } from './testing.ts';

const baked = await bakeForTests(createTown());

function threatOf(world) {
  const { threatSides } = world.rules.standing(world);
  return baked.level.spawners.find(({ side }) => threatSides === 1 << SIDES.indexOf(side));
}

/** A stone ring with one gap, which faces away from the threat, and inside it a wooden one with none. */
function fortify(world) {
  const outer = ringOfWalls(4, 'stone');
  const metresOff = ({ slot }) => flatDistance(slotCenter(slot), threatOf(world).center);
  const [gap] = outer.toSorted((a, b) => metresOff(b) - metresOff(a));
  build(world, [...outer.filter((plan) => plan !== gap), ...ringOfWalls(2, 'wood')]);
  advance(world, 4);
}

function trailsOf(world: World, kind) {
  const bit = 1 << BREAKERS.findIndex(({ id }) => id === MONSTERS[kind].breaker);
  return unpackTrails(world.horde.trails).filter(({ breakers }) => breakers & bit);
}

const CASES = [1, 2, 3, 4].flatMap((seed) => ['grunt', 'brute'].map((kind) => [kind, seed]));

test.each(CASES)('a %s takes the way shown by day, and breaks what was marked (seed %i)', (kind, seed) => {
  const world = quietWorld(baked, { seed });
  const { horde } = world;
  fortify(world);
  const trail = world.random.pick(trailsOf(world, kind));
  // A night with no waves, so that the one monster has the town to itself.
  Object.assign(world, { phase: 'night', rules: { ...world.rules, step: () => undefined } });
  const slot = spawn(world, trail.points[0], { kind });
  let strayed = 0;
  advance(world, 200, () => {
    strayed = Math.max(strayed, distanceToLine(feetOf(horde, slot), trail.points));
    return horde.victim[slot] === Target.Nexus;
  });
  const broken = eventsOf(world, 'piecesGone').flatMap(({ plans }) => plans.map((plan) => unpackPlan(plan)?.slot));
  expect(horde.victim[slot]).toBe(Target.Nexus);
  expect(broken).toEqual(trail.pieces);
  expect(broken).toHaveLength(kind === 'brute' ? 2 : 1);
  expect(strayed).toBeLessThan(1.5);
  expect(horde.trails).toBe('');
});

test('trails come from the threatened side alone, change as people build, and stay small', () => {
  const world = quietWorld(baked);
  advance(world, 1);
  const bare = unpackTrails(world.horde.trails);
  const spawner = threatOf(world);
  expect(bare.length).toBeGreaterThan(0);
  for (const { points, pieces, breakers } of bare) {
    expect(flatDistance(points[0], spawner.center)).toBeLessThan(12);
    expect(flatDistance(points.at(-1), vec3())).toBeLessThan(4);
    expect([pieces, breakers]).toEqual([[], 3]);
  }
  fortify(world);
  const [marked] = trailsOf(world, 'brute')[0].pieces;
  expect(world.horde.trails.length).toBeLessThan(1000);
  removePieces(world, [marked], 'dismantled');
  advance(world, 4);
  expect(unpackTrails(world.horde.trails).flatMap(({ pieces }) => pieces)).not.toContain(marked);
  expect(trailsOf(world, 'brute')[0].pieces).toHaveLength(1);
});
