import { describe, expect, test } from 'vitest';
import { distance, raised } from '#shared/core/math.ts';
import { finish } from '#shared/core/work.ts';
import { isMasonry } from '#shared/world/dungeon-fittings.ts';
import { isInRoom, pastDoor, roomAt, wayBack } from '#shared/world/dungeon.ts';
import { createDungeon, generateDungeon } from './dungeon.ts';
import { DUNGEON_OPTIONS } from './figures.ts';
import { layOut } from './layout.ts';
import { BOSS_ROOM, START_ROOM } from './rooms/ends.ts';
import { ROOM_TEMPLATES } from './templates.ts';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const SEEDS = seeds(process.env.LONG_TESTS ? 1000 : 40);
const options = (changes) => ({ ...DUNGEON_OPTIONS, ...changes });
const dungeonWith = (seed, changes) => createDungeon(seed, options(changes)).dungeon;
const templateOf = (kind) => [START_ROOM, BOSS_ROOM, ...ROOM_TEMPLATES].find((template) => template.kind === kind);
const countOf = (things, ...kinds) => things.filter(({ kind }) => kinds.includes(kind)).length;
const overlap = (a, b) => ['x', 'y', 'z'].every((axis) => a.min[axis] < b.max[axis] && b.min[axis] < a.max[axis]);

/** Everything that is wrong with a layout. */
function faultsOf({ rooms, doors }, count) {
  const faults = [];
  if (rooms.length !== count || doors.length !== count - 1) faults.push(`${rooms.length} rooms, ${doors.length} doors`);
  if (rooms[0].kind !== 'start' || rooms.at(-1).kind !== 'boss' || countOf(rooms, 'start', 'boss') !== 2) {
    faults.push('not one start and one boss');
  }
  for (const [index, room] of rooms.entries()) {
    const meets = (other) => other.boxes.some((box) => room.boxes.some((own) => overlap(box, own)));
    if (rooms.slice(0, index).some(meets)) faults.push(`room ${index} overlaps`);
    const own = doors.filter((door) => door.rooms.includes(index));
    const doorways = room.fittings.filter(({ kind }) => kind === 'doorway');
    const isOpen = (door) => doorways.some(({ at }) => distance(at, door.at) < 0.3);
    if (doorways.length !== own.length || !own.every(isOpen)) faults.push(`room ${index} has the wrong doorways`);
    const bricked = countOf(room.fittings, 'brickedExit');
    if (own.length + bricked !== templateOf(room.kind).exits.length) faults.push(`room ${index} has a loose exit`);
  }
  for (const [index, door] of doors.entries()) {
    const sides = [-1, 1].map((metres) => roomAt({ rooms }, pastDoor(door, metres)));
    if (String(sides) !== String(door.rooms) || sides[1] !== index + 1) faults.push(`door ${index} leads astray`);
  }
  return faults;
}

describe.for([1, 3])('with at most %i floors', (floors) => {
  test('every seed has the exact rooms, none overlapping, every exit a door or bricks, and repeats itself', () => {
    const layouts = new Set();
    for (const seed of SEEDS) {
      const level = createDungeon(seed, options({ floors }));
      const { rooms } = level.dungeon;
      expect(faultsOf(level.dungeon, DUNGEON_OPTIONS.rooms), `seed ${seed}`).toEqual([]);
      const used = new Set(rooms.flatMap((room) => room.floors));
      expect([Math.min(...used), Math.max(...used) < floors, used.size > 1]).toEqual([0, true, floors > 1]);
      const text = JSON.stringify([level.dungeon, level.props, level.pickups, level.signs]);
      const again = createDungeon(seed, options({ floors }));
      expect(JSON.stringify([again.dungeon, again.props, again.pickups, again.signs]) === text).toBe(true);
      layouts.add(JSON.stringify(rooms.map(({ boxes }) => boxes)));
    }
    expect(layouts.size).toBe(SEEDS.length);
  });

  test.for([3, 4, 7, 500])('a dungeon of %i rooms keeps the same rules', (rooms) => {
    for (const seed of SEEDS.slice(0, rooms < 100 ? undefined : SEEDS.length / 40)) {
      expect(faultsOf(dungeonWith(seed, { rooms, floors }), rooms), `seed ${seed}`).toEqual([]);
    }
  });
});

test('the checks find an overlap, a missing wall and a door that leads astray', () => {
  const { rooms, doors } = dungeonWith(1, { rooms: 3 });
  const unbricked = { ...rooms[0], fittings: rooms[0].fittings.filter(({ kind }) => kind !== 'brickedExit') };
  const spread = { ...rooms[2], boxes: [...rooms[2].boxes, ...rooms[0].boxes] };
  const turned = { ...doors[1], yaw: doors[1].yaw + Math.PI };
  expect(faultsOf({ rooms: [unbricked, rooms[1], spread], doors: [doors[0], turned] }, 3)).toEqual([
    'room 0 has a loose exit',
    'room 2 overlaps',
    'door 1 leads astray',
  ]);
});

test.for([8, 24])('%i rooms have the four great ones, one laboratory, and in that the only healing potion', (rooms) => {
  for (const seed of SEEDS) {
    const { dungeon, pickups, props } = createDungeon(seed, options({ rooms }));
    const kindsHolding = (item) =>
      pickups.filter(({ kind }) => kind === item).map(({ at }) => dungeon.rooms[roomAt(dungeon, at)].kind);
    const kinds = dungeon.rooms.map(({ kind }) => kind);
    expect(kinds).toEqual(expect.arrayContaining(['melee', 'archers', 'cages', 'stairs', 'elevator']));
    expect([countOf(dungeon.rooms, 'laboratory'), kindsHolding('healingPotion')]).toEqual([1, ['laboratory']]);
    expect(kindsHolding('energyPotion')).toEqual(kinds.filter((kind) => kind === 'cages'));
    const guardroom = dungeon.rooms[kinds.indexOf('melee')];
    expect(props.filter(({ kind, at }) => kind === 'barrel' && isInRoom(guardroom, at))).toHaveLength(12);
  }
});

test('there are ten templates or more, the start is bare with three exits, and the archers have pillars', () => {
  expect(ROOM_TEMPLATES.length).toBeGreaterThanOrEqual(10);
  const { exits, waves = [], pickups = [] } = START_ROOM;
  expect([exits.length, waves, pickups]).toEqual([3, [], []]);
  const archers = templateOf('archers');
  expect(countOf(archers.fittings, 'pillar')).toBeGreaterThanOrEqual(4);
  expect(archers.waves.filter((wave) => countOf(wave, 'archer') === 0)).toEqual([]);
});

test('stairs, elevators, floors and ceilings can each be switched off', () => {
  const has = (changes) => {
    const rooms = seeds(5).flatMap((seed) => dungeonWith(seed, changes).rooms);
    const ceilings = rooms.some(({ fittings }) => countOf(fittings, 'ceiling') > 0);
    return [
      countOf(rooms, 'stairs') > 0,
      countOf(rooms, 'elevator') > 0,
      rooms.some(({ floors }) => floors[0] > 0),
      ceilings,
    ];
  };
  expect(has({})).toEqual([true, true, true, true]);
  expect(has({ stairs: false })).toEqual([false, true, true, true]);
  expect(has({ elevators: false })).toEqual([true, false, true, true]);
  expect(has({ stairs: false, elevators: false })).toEqual([false, false, false, true]);
  expect(has({ floors: 1 })).toEqual([false, false, false, true]);
  expect(has({ ceilings: false })).toEqual([true, true, true, false]);
});

test('a layout that gets stuck starts over, and does so the same way each time', () => {
  const small = options({ rooms: 5 });
  const seed = seeds(2000).find((each) => finish(layOut(each, small)).restarts > 0);
  expect(seed).toBeDefined();
  expect(faultsOf(createDungeon(seed, small).dungeon, 5)).toEqual([]);
  expect(finish(layOut(seed, small))).toEqual(finish(layOut(seed, small)));
});

test('the work grows about linearly from 20 rooms to 200, and comes in slices', () => {
  const workOf = (rooms) => {
    const tries = seeds(10).reduce((sum, seed) => sum + finish(layOut(seed, options({ rooms }))).tries, 0);
    return { tries, progress: [...generateDungeon(1, options({ rooms }))] };
  };
  const [small, large] = [workOf(20), workOf(200)];
  expect(large.tries / small.tries).toBeLessThan(20);
  expect(large.progress.length).toBeGreaterThan(200);
  expect(large.progress).toEqual(large.progress.toSorted((a, b) => a - b));
  expect(large.progress.at(-1)).toBe(1);
});

test('the story’s notes come in order on the way to the boss, and every sign stands in a room', () => {
  for (const seed of SEEDS) {
    const { dungeon, signs } = createDungeon(seed);
    const way = wayBack(dungeon, dungeon.arena.room).toReversed();
    const stops = signs
      .filter(({ id }) => /note-\d/.test(id))
      .toSorted((a, b) => a.id.localeCompare(b.id))
      .concat(signs.find(({ id }) => id === 'dungeon-last-note'))
      .map(({ at }) => way.indexOf(roomAt(dungeon, at)));
    expect(
      stops.every((stop, index) => stop > (stops[index - 1] ?? 0)),
      `seed ${seed}`,
    ).toBe(true);
    expect(signs.filter(({ at }) => roomAt(dungeon, at) < 0)).toEqual([]);
    expect(new Set(signs.map(({ id }) => id)).size).toBe(signs.length);
    expect(signs.find(({ id }) => id === 'dungeon-laboratory').text).toContain('black claw, veined with red');
  }
});

test.for([START_ROOM, BOSS_ROOM, ...ROOM_TEMPLATES])('the template of $kind is well made', (template) => {
  const { boxes, exits, fittings, props = [], pickups = [], lairs = [], waves = [] } = template;
  const isInside = (point) => isInRoom(template, point);
  expect(boxes.flatMap(({ min, max }) => [min.x, min.z, max.x, max.z]).filter((metres) => metres % 2 !== 0)).toEqual(
    [],
  );
  expect(boxes.filter((box, index) => boxes.slice(0, index).some((other) => overlap(box, other)))).toEqual([]);
  for (const exit of exits) {
    const door = { at: exit.at, yaw: (exit.turns * Math.PI) / 2 };
    expect([-1, 1].map((metres) => isInside(pastDoor(door, metres)))).toEqual([true, false]);
  }
  const tops = fittings.filter(isMasonry).map(({ at, size }) => raised(at, size.y));
  expect(
    [...tops, ...[...fittings, ...props, ...pickups].map(({ at }) => at), ...lairs].filter((at) => !isInside(at)),
  ).toEqual([]);
  expect(waves.flat().filter(({ front, kind }) => !lairs[front] || kind === 'bat')).toEqual([]);
});
