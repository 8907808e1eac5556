import { beforeAll, expect, test } from 'vitest';
import { teleport } from '#server/sim/party/player.ts';
import { addPuppet, advance, bakeForTests, runningWorld } from '#server/sim/testing.ts';
import { createDungeon } from '#shared/content/dungeon/dungeon.ts';
import { DUNGEON_OPTIONS, ELEVATOR } from '#shared/content/dungeon/figures.ts';
import { HERO } from '#shared/content/hero.ts';
import { directionTo, flatDistance, levelled, pointAlong, raised, vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { Button, setMove } from '#shared/net/input.ts';
import { DUNGEON_GRID, roomAt } from '#shared/world/dungeon.ts';
import { moverOffset } from '#shared/world/mover.ts';

let baked, elevator;
beforeAll(async () => {
  baked = await bakeForTests(createDungeon(1, { ...DUNGEON_OPTIONS, rooms: 8 }));
  [elevator] = baked.level.dungeon.elevators;
});

/** No room has a fight, so nothing but the elevator moves anyone. */
function quietDungeon() {
  const world = runningWorld(baked, { stage: 'dungeon' });
  world.delve.rooms.fill(2, 0, -1);
  return world;
}

function deckAt(clock) {
  const { piston, mover } = elevator;
  return raised(piston.at, piston.size.y + moverOffset(baked.level.movers[mover], clock).y);
}

test('a rider stands through 200 trips, and never sinks, floats or drifts', () => {
  const world = quietDungeon();
  const rest = deckAt(0);
  const { hero } = addPuppet(world, vec3(rest.x + 2, rest.y, rest.z - 2));
  advance(world, 0.5);
  const start = { ...hero };
  const seen = { worst: 0, airborne: 0, trips: 0 };
  advance(world, 100 * ELEVATOR.seconds, () => {
    seen.worst = Math.max(seen.worst, Math.abs(hero.y - deckAt(hero.clock).y), flatDistance(hero, start));
    if (!hero.grounded) seen.airborne++;
    if (Math.abs(hero.y - elevator.landings[(seen.trips + 1) % 2].y) < 0.01) seen.trips++;
    return false;
  });
  expect([seen.trips, seen.airborne]).toEqual([200, 0]);
  expect(seen.worst).toBeLessThan(0.02);
});

test('it rests level with each landing for its whole pause, and can be walked across to the other', () => {
  const world = quietDungeon();
  const { hero, input } = addPuppet(world, elevator.landings[0]);
  const walkTo = (goal) => {
    const way = levelled(directionTo(hero, goal));
    setMove(input, way.x, way.z);
    const seconds = advance(world, ELEVATOR.pauseSeconds, () => flatDistance(hero, goal) < 0.5);
    setMove(input, 0, 0);
    return seconds;
  };
  for (const to of [1, 0]) {
    const isAt = (end) => Math.abs(deckAt(hero.clock).y - elevator.landings[end].y) < 0.001;
    advance(world, ELEVATOR.seconds, () => !isAt(1 - to));
    advance(world, ELEVATOR.seconds, () => isAt(1 - to));
    const boarding = walkTo(deckAt(0));
    expect(boarding + advance(world, 9, () => !isAt(1 - to))).toBeCloseTo(ELEVATOR.pauseSeconds, 0);
    advance(world, ELEVATOR.seconds, () => isAt(to));
    expect(walkTo(elevator.landings[to])).toBeLessThan(1.5);
    expect(hero.y).toBeCloseTo(elevator.landings[to].y, 1);
  }
});

test('one who has a foot over its edge as it rises past a step’s height is carried up', () => {
  const world = quietDungeon();
  const { hero } = addPuppet(world);
  const [landing] = elevator.landings;
  advance(world, ELEVATOR.seconds, () => deckAt(hero.clock).y > landing.y + HERO.stepHeight);
  teleport(hero, pointAlong(deckAt(0), directionTo(deckAt(0), landing), elevator.piston.size.x / 2 - 0.1));
  advance(world, 0.1);
  expect(hero.ride).toBe(elevator.mover);
  expect(hero.y).toBeCloseTo(deckAt(hero.clock).y, 2);
});

test('players who run and jump all over it are never under it, in it or out of the room', () => {
  const world = quietDungeon();
  const random = createRandom(3);
  const party = Array.from({ length: 4 }, () => addPuppet(world, elevator.landings[0]));
  const faults = [];
  let aboard = 0;
  for (let turn = 0; turn < (process.env.LONG_TESTS ? 6000 : 400); turn++) {
    for (const { hero, input } of party) {
      const { x, z } = deckAt(0);
      const way = levelled(directionTo(hero, vec3(x + random.range(-5, 5), 0, z + random.range(-5, 5))));
      setMove(input, way.x, way.z);
      input.buttons = random.pick([0, 0, Button.Jump, Button.Sprint, Button.Dodge]);
      if (flatDistance(hero, deckAt(0)) > 8) teleport(hero, random.pick(elevator.landings));
    }
    advance(world, 0.3, () => {
      for (const { hero } of party) {
        const deck = deckAt(hero.clock);
        const isOver =
          Math.max(Math.abs(hero.x - deck.x), Math.abs(hero.z - deck.z)) < elevator.piston.size.x / 2 - 0.3;
        const isLost = roomAt(baked.level.dungeon, hero) < 0 || hero.y < deckAt(0).y - DUNGEON_GRID.slab;
        if (isOver) aboard++;
        if (isLost || (isOver && hero.y < deck.y - 0.3)) faults.push({ ...hero, deck });
      }
      return false;
    });
  }
  expect([aboard > 1000, faults.slice(0, 2)]).toEqual([true, []]);
});
