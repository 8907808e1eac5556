import { expect, test } from 'vitest';
import { costAt } from '#server/nav/flow-field.ts';
import { nodePoint, nodeUnder, NONE } from '#server/nav/graph.ts';
import { Nav } from '#server/nav/nav.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { createDungeon } from '#shared/content/dungeon/dungeon.ts';
import { DUNGEON_OPTIONS } from '#shared/content/dungeon/figures.ts';
import { directionOf, distance, raised, TAU } from '#shared/core/math.ts';
import { pastDoor, roomAt } from '#shared/world/dungeon.ts';
import { Site } from '#shared/world/site.ts';

const SEEDS = Array.from({ length: process.env.LONG_TESTS ? 1000 : 2 }, (_, seed) => seed);
const CASES = SEEDS.flatMap((seed) => [1, 3].map((floors) => [seed, floors]));

/** Detour has no way up an elevator, so each of a room's floors is walked from its own landing. */
function legsOf({ rooms, doors, elevators }) {
  return doors.flatMap((door) =>
    door.rooms.map((room, side) => {
      const beyond = pastDoor(door, side === 0 ? 2 : -2);
      const landings = elevators.find((elevator) => elevator.room === room)?.landings;
      return [landings?.find(({ y }) => y === beyond.y) ?? rooms[room].center, beyond];
    }),
  );
}

test.for(CASES)('seed %i with at most %i floors: every room can be reached on the navmesh', async ([seed, floors]) => {
  const level = createDungeon(seed, { ...DUNGEON_OPTIONS, floors });
  const baked = await bakeForTests(level);
  const { graph, bareField } = baked;
  const leadsToStart = (place) => {
    const node = nodeUnder(graph, place.x, place.y + 0.5, place.z);
    return node !== NONE && place.y - graph.y[node] < 0.5 && costAt(bareField, node) < Infinity;
  };
  const places = [...level.starts, ...level.dungeon.rooms.flatMap(({ center, lairs }) => [center, ...lairs])];
  expect(places.filter((place) => !leadsToStart(place))).toEqual([]);

  const nav = new Nav(baked, new Map());
  const cutShort = legsOf(level.dungeon).filter(
    ([from, to]) => distance(nav.findPath(from, to).at(-1) ?? from, to) > 0.5,
  );
  nav.free();
  expect(cutShort).toEqual([]);
});

test('no ray from anywhere that one can stand gets out of a dungeon, and only its rooms are baked', async () => {
  const level = createDungeon(1);
  const { graph, tiles } = await bakeForTests(level);
  const site = new Site(level);
  const leaks = [];
  for (let node = 0; node < graph.levelNodes; node++) {
    if (graph.column[node] === NONE) continue;
    const eye = raised(nodePoint(graph, node), 1);
    const hit = site.physics.castRay(eye, directionOf(node * 0.618034 * TAU, ((node % 23) - 8) / 10), 300);
    if (!hit || hit.body.owner.type === 'terrain' || roomAt(level.dungeon, eye) < 0) leaks.push(eye);
  }
  site.free();
  expect([graph.levelNodes > 5000, leaks]).toEqual([true, []]);
  expect(tiles.length).toBeLessThan((level.halfSize / 8) ** 2 / 2);
});
