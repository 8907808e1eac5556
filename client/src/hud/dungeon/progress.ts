import { raised } from '#shared/core/math.ts';
import { type Dungeon, DUNGEON_GRID, type DungeonDoor, RoomState } from '#shared/world/dungeon.ts';
import type { Goal } from '#client/hud/game/next-goal.ts';

const MARKER_HEIGHT = 0.5;

/** `states` has a digit for each room, or none in the lobby, where only the start is known. */
export function stateOf(states: string, room: number): RoomState {
  return Number(states[room] ?? (room === 0 ? RoomState.Cleared : RoomState.Unseen)) as RoomState;
}

export function isFound(states: string, room: number): boolean {
  return stateOf(states, room) !== RoomState.Unseen;
}

export function foundRooms({ rooms }: Dungeon, states: string): number[] {
  return [...rooms.keys()].filter((room) => isFound(states, room));
}

/** Those that the party has seen, and that nobody has been through. */
export function untriedDoors({ doors }: Dungeon, states: string): DungeonDoor[] {
  return doors.filter(({ rooms: [near, far] }) => isFound(states, near) && !isFound(states, far));
}

/** A player is on the floor above from half way up to it. */
export function floorAt(y: number): number {
  return Math.max(0, Math.round(y / DUNGEON_GRID.storey));
}

/** The first door on the way from a room to the nearest one that is wanted. */
function doorTowards({ doors }: Dungeon, from: number, isWanted: (room: number) => boolean): DungeonDoor | undefined {
  const firstDoors = new Map<number, DungeonDoor | undefined>([[from, undefined]]);
  for (const [room, first] of firstDoors) {
    if (isWanted(room)) return first;
    for (const door of doors.filter(({ rooms }) => rooms.includes(room))) {
      const beyond = door.rooms[0] + door.rooms[1] - room;
      if (!firstDoors.has(beyond)) firstDoors.set(beyond, first ?? door);
    }
  }
  return undefined;
}

/** The door to take: towards a fight if there is one, and otherwise towards the nearest room that is still unseen. */
export function nextDoor(dungeon: Dungeon, states: string, room: number): Goal | undefined {
  const isFight = states.includes(String(RoomState.Fighting));
  const wanted = isFight ? RoomState.Fighting : RoomState.Unseen;
  const door = doorTowards(dungeon, room, (each) => stateOf(states, each) === wanted);
  return door && { name: isFight ? 'To the fight' : 'Unexplored', at: raised(door.at, MARKER_HEIGHT), isExit: false };
}
