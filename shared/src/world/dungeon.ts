import type { WaveRow } from '#shared/content/waves.ts';
import { raised, type Vec3, vec3 } from '#shared/core/math.ts';
import { DOORWAY, type Fitting, type Masonry } from './dungeon-fittings.ts';
import { type Bounds, type Solid, toWorld } from './solid.ts';

/** Rooms are made of square cells. A storey is from one floor's surface to the next's. */
export const DUNGEON_GRID = { cell: 4, storey: 8, wall: 0.5, slab: 0.4 } as const;

export type RoomKind =
  | 'start'
  | 'boss'
  | 'melee'
  | 'archers'
  | 'cages'
  | 'laboratory'
  | 'stairs'
  | 'elevator'
  | 'corridor'
  | 'corner'
  | 'crossing'
  | 'library'
  | 'vats'
  | 'furnace'
  | 'store';

export interface DungeonRoom {
  readonly kind: RoomKind;
  readonly name: string;
  /** All the space that it takes, walls included. Boxes of two rooms may touch, and never overlap. */
  readonly boxes: readonly Bounds[];
  /** The storeys on which one can stand in it, from 0, lowest first. */
  readonly floors: readonly number[];
  /** A clear place on its floor, near its middle. */
  readonly center: Vec3;
  /** The room that it was attached to, or -1 for the start. Rooms form a tree, and door `n` leads into room `n + 1`. */
  readonly parent: number;
  /** How many doors lie between it and the start. */
  readonly depth: number;
  readonly fittings: readonly Fitting[];
  /** Its fight, wave after wave. A group's `front` is an index into `lairs`. */
  readonly waves: readonly WaveRow[];
  /** Where its monsters emerge. */
  readonly lairs: readonly Vec3[];
}

export interface DungeonDoor {
  /** The room nearer the start, and then the other. */
  readonly rooms: readonly [number, number];
  /** The middle of its sill. */
  readonly at: Vec3;
  /** At yaw 0 one goes along +Z from the first room into the second. */
  readonly yaw: number;
}

export interface Elevator {
  readonly room: number;
  /** Its index among the level's movers. */
  readonly mover: number;
  /** At rest, with its deck level with the lower floor. */
  readonly piston: Masonry;
  /** Where one waits for it: below, and above. */
  readonly landings: readonly [Vec3, Vec3];
}

/** The floor of the boss's room: a square about `center`, with its sides along the axes. */
export interface Arena {
  readonly room: number;
  readonly center: Vec3;
  /** From the middle to the face of a wall. */
  readonly half: number;
  /** One who stands in the middle with this yaw faces the door, as `toWorld` turns +Z. */
  readonly yaw: number;
  /** Just inside the door. */
  readonly entrance: Vec3;
  /** The foot of each pillar that is wide enough to hide behind. */
  readonly cover: readonly Vec3[];
}

/** What makes a level a dungeon. Its fittings are among the level's solids, and not among its structures. */
export interface Dungeon {
  /** The start is first, and the boss's is last. */
  readonly rooms: readonly DungeonRoom[];
  readonly doors: readonly DungeonDoor[];
  readonly elevators: readonly Elevator[];
  readonly arena: Arena;
}

/** How far the party has come with a room, in the order in which it happens. A `sealed` room's door is shut. */
export const RoomState = { Unseen: 0, Fighting: 1, Cleared: 2, Sealed: 3 } as const;
export type RoomState = (typeof RoomState)[keyof typeof RoomState];

const DOOR_THICKNESS = 0.4;

/** For code that serves only the stage that is a dungeon. */
export function dungeonOf({ dungeon }: { readonly dungeon?: Dungeon }): Dungeon {
  if (!dungeon) throw new Error('This level is no dungeon');
  return dungeon;
}

/** Whether feet at this point are in the room. A floor belongs to the room above it. */
export function isInRoom({ boxes }: DungeonRoom, { x, y, z }: Vec3): boolean {
  const level = y + DUNGEON_GRID.slab;
  return boxes.some(
    ({ min, max }) => x >= min.x && x < max.x && z >= min.z && z < max.z && level >= min.y && level < max.y,
  );
}

/** The index of the room that feet at this point are in, or -1. */
export function roomAt({ rooms }: Dungeon, feet: Vec3): number {
  return rooms.findIndex((room) => isInRoom(room, feet));
}

/** The place so many metres through a door into its second room, or if negative, short of it in its first. */
export function pastDoor({ at, yaw }: DungeonDoor, metres: number): Vec3 {
  return toWorld(at, yaw, vec3(0, 0, metres));
}

/** A room, its parent, and so on back to the start. */
export function wayBack({ rooms }: Dungeon, room: number): number[] {
  const way: number[] = [];
  for (let next = room; next >= 0; next = rooms[next].parent) way.push(next);
  return way;
}

/** A door when it is shut. */
export function doorSolid({ at, yaw }: DungeonDoor): Solid {
  const half = vec3(DOORWAY.width / 2, DOORWAY.height / 2, DOOR_THICKNESS / 2);
  return { shape: 'box', center: raised(at, half.y), half, yaw, surface: 'iron' };
}
