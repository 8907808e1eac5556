import {
  boxOf,
  exitOf,
  grid,
  HEADROOM,
  pillar,
  put,
  type RoomTemplate,
  spot,
} from '#shared/content/dungeon/template.ts';
import { DUNGEON_GRID } from '#shared/world/dungeon.ts';

export const START_ROOM: RoomTemplate = {
  kind: 'start',
  name: 'The Threshold',
  weight: 0,
  boxes: [boxOf(20, 20)],
  exits: [exitOf('north', 0, -10), exitOf('east', 10, 0), exitOf('west', -10, 0)],
  fittings: [put('sigil', 0, 0)],
  sign: {
    at: spot(3.2, -4.5),
    text: 'The claw aches here. You remember nothing of this place, but your curse does. Find where it began. {map} shows the rooms that you have seen.',
  },
};

export const ARENA = { width: 40, storeys: 3, coverWidth: 2.6, entranceMetres: 3 } as const;

const HEIGHT = HEADROOM + (ARENA.storeys - 1) * DUNGEON_GRID.storey;
const cover = (x: number, z: number): ReturnType<typeof pillar> => pillar(x, z, ARENA.coverWidth, HEIGHT);

/** Its one exit is to the south, so that yaw 0 faces the door. */
export const BOSS_ROOM: RoomTemplate = {
  kind: 'boss',
  name: 'The First Vessel’s Hall',
  weight: 0,
  boxes: [boxOf(ARENA.width, ARENA.width, { storeys: ARENA.storeys })],
  exits: [exitOf('south', 0, ARENA.width / 2)],
  center: spot(0, 11),
  fittings: [
    put('sigil', 0, 0),
    ...grid([-13.4, 13.4], [-5.6, 5.6], cover),
    ...grid([-5.6, 5.6], [-13.4, 13.4], cover),
    ...grid([-17.5, 17.5], [-17.5, 17.5], (x, z) => put('vat', x, z)),
    ...grid([-18.6, 18.6], [-9, 9], (x, z) => put('brazier', x, z)),
    ...grid([-9, 9], [-18.6, 18.6], (x, z) => put('brazier', x, z)),
  ],
};
