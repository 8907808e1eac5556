import { describe, expect, it } from 'vitest';
import { createDungeon } from '#shared/content/dungeon/dungeon.ts';
import { flatDistance } from '#shared/core/math.ts';
import { Messages } from '#client/hud/game/messages.ts';
import { DelveWatch } from './delve-watch.ts';
import { foundRooms, nextDoor, untriedDoors } from './progress.ts';

const level = createDungeon(1);
const { dungeon } = level;
const statesOf = (known, others = 0) => dungeon.rooms.map((_, room) => known[room] ?? others).join('');
const doorAt = ({ at }, { doors }) =>
  doors.find((door) => flatDistance(door.at, at) < 0.1 && Math.abs(door.at.y - at.y) < 1);

describe('the way through a dungeon', () => {
  it('starts with one room known, and its doors untried', () => {
    expect(foundRooms(dungeon, '')).toEqual([0]);
    expect(untriedDoors(dungeon, '')).toEqual(dungeon.doors.filter(({ rooms }) => rooms[0] === 0));
  });

  it.each([1, 2, 3])('is marked door by door until every room of seed %i is found', (seed) => {
    const maze = createDungeon(seed).dungeon;
    const known = { 0: 2 };
    let [room, steps] = [0, 0];
    for (let goal; (goal = nextDoor(maze, statesOf(known), room)) && steps < 200; steps++) {
      const { rooms } = doorAt(goal, maze);
      expect(rooms).toContain(room);
      room = rooms[0] + rooms[1] - room;
      known[room] = 2;
    }
    expect(Object.keys(known)).toHaveLength(maze.rooms.length);
  });

  it('leads to a fight before an unseen room, and nowhere from within the fight', () => {
    const states = statesOf({ 0: 2, 1: 1 });
    expect(doorAt(nextDoor(dungeon, states, 0), dungeon)).toBe(dungeon.doors[0]);
    expect(nextDoor(dungeon, states, 1)).toBeUndefined();
  });
});

describe('the news of a dungeon', () => {
  it('tells of a room found, a fight won, a gate shut and a life lost', () => {
    const messages = new Messages();
    const watch = new DelveWatch(messages);
    const room = dungeon.rooms.findIndex(({ waves }) => waves.length > 0);
    const { name } = dungeon.rooms[room];
    const run = (state, lives = 3) => ({ run: 1, phase: 'running', lives, rooms: statesOf({ [room]: state }, 2) });
    const latest = (notices) => notices.list.value.at(-1)?.content;
    watch.compareRuns(level, run(0), run(1));
    expect(latest(messages.area)).toBe(name);
    watch.compareRuns(level, run(1), run(2));
    expect(latest(messages.headline)).toMatchObject({ title: 'Room cleared', detail: name });
    watch.compareRuns(level, run(2), run(3));
    expect(latest(messages.toasts).text).toContain(name);
    watch.compareRuns(level, run(3), run(3, 1));
    expect(latest(messages.headline).detail).toBe('One life left');
  });
});
