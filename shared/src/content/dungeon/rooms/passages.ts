import {
  beam,
  boxOf,
  build,
  chains,
  exitOf,
  grid,
  pillar,
  prop,
  put,
  type RoomTemplate,
  spot,
} from '#shared/content/dungeon/template.ts';
import { groupOf } from '#shared/content/waves.ts';
import { vec3 } from '#shared/core/math.ts';
import { DUNGEON_GRID } from '#shared/world/dungeon.ts';

const { storey } = DUNGEON_GRID;

export const CORRIDOR: RoomTemplate = {
  kind: 'corridor',
  name: 'Long Gallery',
  weight: 2,
  passage: true,
  boxes: [boxOf(8, 20)],
  exits: [exitOf('north', 0, -10), exitOf('south', 0, 10)],
  fittings: [beam(-5, 7), beam(5, 7), put('shelf', -3.1, -3, 'east'), put('rubble', 2.6, 4.5, 'west'), chains(1.8, -5)],
  props: [prop('pot', 2.8, -6), prop('pot', -2.8, 6.5)],
  sign: { at: spot(2.7, -1) },
};

export const CORNER: RoomTemplate = {
  kind: 'corner',
  name: 'Crooked Passage',
  weight: 2,
  passage: true,
  boxes: [boxOf(8, 16), boxOf(8, 8, { x: 8, z: -4 })],
  exits: [exitOf('south', 0, 8), exitOf('east', 12, -4)],
  fittings: [put('still', -2.6, -6.6), put('bench', 1.5, -6.9), beam(3, 7)],
  props: [prop('crate', -2.8, -4.4), prop('pot', 6, -6.9)],
  sign: { at: spot(-2.7, 1) },
};

export const CROSSING: RoomTemplate = {
  kind: 'crossing',
  name: 'The Crossing',
  weight: 2,
  boxes: [boxOf(12, 28), boxOf(8, 12, { x: -10 }), boxOf(8, 12, { x: 10 })],
  exits: [exitOf('north', 0, -14), exitOf('south', 0, 14), exitOf('east', 14, 0), exitOf('west', -14, 0)],
  fittings: [
    put('sigil', 0, 0),
    ...grid([-3.6, 3.6], [-3.6, 3.6], (x, z) => pillar(x, z, 1.2)),
    ...grid([-4.8], [-12.6, 12.6], (x, z) => put('brazier', x, z)),
    chains(0, -8),
    chains(0, 8),
  ],
  props: grid([-12.6, 12.6], [-4.7], (x, z) => prop('pot', x, z)),
  sign: { at: spot(4.6, 8) },
  lairs: [spot(0, -10), spot(10, 0), spot(0, 10), spot(-10, 0)],
  waves: [
    [groupOf('runner', 6, 0), groupOf('runner', 6, 2)],
    [groupOf('grunt', 8, 1), groupOf('grunt', 8, 3), groupOf('runner', 5, 0)],
    [groupOf('grunt', 12, 0), groupOf('grunt', 10, 2)],
  ],
};

export const STAIRS: RoomTemplate = {
  kind: 'stairs',
  name: 'Great Stair',
  weight: 1,
  due: 0.2,
  passage: true,
  needs: 'stairs',
  boxes: [boxOf(8, 28, { storeys: 2 })],
  exits: [exitOf('south', 0, 14), exitOf('north', 0, -14, 1)],
  center: spot(0, 11),
  fittings: [
    build('stairs', spot(0, 0), vec3(7, storey, 16)),
    build('dais', spot(0, -11), vec3(8, storey, 6)),
    put('brazier', -2.9, 9.2),
    put('brazier', 2.9, -9.2, 'south', storey),
  ],
  sign: { at: spot(2.7, 10) },
};

export const ELEVATOR_ROOM: RoomTemplate = {
  kind: 'elevator',
  name: 'The Hoist',
  weight: 1,
  due: 0.45,
  passage: true,
  needs: 'elevators',
  boxes: [boxOf(16, 20, { storeys: 2 })],
  exits: [exitOf('south', 0, 10), exitOf('north', 0, -10, 1)],
  center: spot(0, 5),
  fittings: [
    build('dais', spot(0, -7), vec3(16, storey, 6)),
    ...[-6, 6].map((x) => build('railing', vec3(x, storey, -4.1), vec3(3, 1.1, 0.2))),
    ...[-6.6, 6.6].map((x) => put('brazier', x, -8.6, 'south', storey)),
    put('still', -6.4, -2.9),
    put('furnace', 6.3, 6, 'west'),
  ],
  props: [prop('crate', -6.6, 8.4), prop('barrel', -6.7, 7)],
  sign: { at: spot(-3.6, 5), text: 'The hoist has never stopped. Step on while it rests.' },
  elevator: { at: spot(0, -1), width: 6, landings: [spot(0, 4), vec3(0, storey, -6)] },
};
