import {
  beam,
  boxOf,
  chains,
  exitOf,
  grid,
  inwards,
  pickup,
  pillar,
  prop,
  put,
  type RoomTemplate,
  spot,
} from '#shared/content/dungeon/template.ts';
import { groupOf } from '#shared/content/waves.ts';
import { vec3 } from '#shared/core/math.ts';

export const LIBRARY: RoomTemplate = {
  kind: 'library',
  name: 'The Archive',
  weight: 2,
  boxes: [boxOf(20, 24)],
  exits: [exitOf('south', 0, 12), exitOf('north', 0, -12), exitOf('west', -10, 0)],
  fittings: [
    ...grid([-5, 5], [-5, 5], (x, z) => put('shelf', x, z, z < 0 ? 'south' : 'north')),
    ...grid([-7.5, -4.4, 4.4, 7.5], [-11.1, 11.1], (x, z) => put('shelf', x, z, z < 0 ? 'south' : 'north')),
    put('bench', 8.9, 0, 'west'),
    ...[-2.8, 2.8].map((z) => put('brazier', 8.8, z)),
    beam(0, 19),
  ],
  props: [prop('pot', -8.8, 8), prop('pot', -8.8, -8)],
  sign: { at: spot(6.5, 1.5), text: 'Ledger, ninth year: “The graft feeds on memory. They will not know to hate us.”' },
  lairs: [spot(-5, -8), spot(5, -8), spot(-5, 8), spot(5, 8)],
  waves: [
    [groupOf('grunt', 8, 0), groupOf('runner', 6, 3)],
    [groupOf('grunt', 10, 1), groupOf('archer', 2, 2), groupOf('runner', 5, 0)],
    [groupOf('grunt', 12, 2), groupOf('runner', 8, 1)],
  ],
};

export const VAT_ROOM: RoomTemplate = {
  kind: 'vats',
  name: 'The Vats',
  weight: 2,
  boxes: [boxOf(20, 28)],
  exits: [exitOf('south', 0, 14), exitOf('north', 0, -14), exitOf('east', 10, 0)],
  fittings: [
    ...grid([-8.3, 8.3], [-11, -6, 6, 11], (x, z) => put('vat', x, z, inwards(x))),
    ...grid([-3.2, 3.2], [-4, 4], (x, z) => put('vat', x, z)),
    put('bench', -8.9, 0, 'east'),
    beam(-8.5, 19),
    beam(8.5, 19),
  ],
  props: [prop('barrel', -5, 12.8), prop('barrel', 5, -12.8)],
  sign: { at: spot(-6.6, 2.4), text: 'These are the ones in whom the claw did not stop at the wrist.' },
  lairs: [spot(-4, -9), spot(4, -9), spot(-4, 9), spot(4, 9)],
  waves: [
    [groupOf('grunt', 9, 0), groupOf('grunt', 9, 3)],
    [groupOf('runner', 8, 1), groupOf('runner', 8, 2)],
    [groupOf('grunt', 12, 1, 1), groupOf('archer', 2, 2)],
  ],
};

export const FURNACE_ROOM: RoomTemplate = {
  kind: 'furnace',
  name: 'The Furnaces',
  weight: 2,
  boxes: [boxOf(24, 20)],
  exits: [exitOf('south', 0, 10), exitOf('east', 12, 2), exitOf('west', -12, 2)],
  fittings: [
    ...[-7, 0, 7].map((x) => put('furnace', x, -8.4)),
    ...[-3.5, 3.5].map((x) => put('still', x, -8.6)),
    ...grid([-5, 5], [2], (x, z) => pillar(x, z)),
    put('rubble', -10.2, 8.4),
    ...grid([-2.5, 2.5], [-4], chains),
    beam(-4, 23),
  ],
  props: [prop('barrel', 10.6, 8.6), prop('barrel', 9.4, 8.7), prop('crate', 10.6, -8.5)],
  sign: { at: spot(4.5, 8), text: 'Iron, cinnabar and something that screamed. The claws were cast here.' },
  lairs: [spot(-8, -4), spot(8, -4), spot(-7, 6), spot(7, 6)],
  waves: [
    [groupOf('grunt', 12, 2), groupOf('runner', 6, 1)],
    [groupOf('brute', 1, 0), groupOf('grunt', 8, 1)],
    [groupOf('grunt', 10, 0), groupOf('grunt', 8, 3), groupOf('archer', 2, 1)],
  ],
};

export const STORE: RoomTemplate = {
  kind: 'store',
  name: 'Storeroom',
  weight: 1,
  boxes: [boxOf(12, 12)],
  exits: [exitOf('south', 0, 6)],
  fittings: [put('bench', 0, -4.9), ...[-5.1, 5.1].map((x) => put('shelf', x, 0, inwards(x))), beam(0, 11)],
  props: [
    ...grid([-4.7, 4.7], [-4.7, -3.3], (x, z) => prop('crate', x, z)),
    ...grid([-4.7, 4.7], [3.4, 4.7], (x, z) => prop(x < 0 ? 'pot' : 'barrel', x, z)),
  ],
  pickups: [pickup('bomb', vec3(-0.7, 0, -3.4), 2), pickup('caltrops', vec3(0.7, 0, -3.4), 2)],
};
