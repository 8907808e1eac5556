import { ARCHERS_ROOM, CAGE_ROOM, LABORATORY, MELEE_ROOM } from './rooms/halls.ts';
import { CORNER, CORRIDOR, CROSSING, ELEVATOR_ROOM, STAIRS } from './rooms/passages.ts';
import { FURNACE_ROOM, LIBRARY, STORE, VAT_ROOM } from './rooms/workshops.ts';
import type { RoomTemplate } from './template.ts';

/** All that can come between the start and the boss. Of those that are due at once, the first here comes first. */
export const ROOM_TEMPLATES: readonly RoomTemplate[] = [
  LABORATORY,
  MELEE_ROOM,
  ARCHERS_ROOM,
  CAGE_ROOM,
  STAIRS,
  ELEVATOR_ROOM,
  CORRIDOR,
  CORNER,
  CROSSING,
  LIBRARY,
  VAT_ROOM,
  FURNACE_ROOM,
  STORE,
];
