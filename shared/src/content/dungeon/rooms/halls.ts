import {
  beam,
  boxOf,
  build,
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
import { eliteOf, groupOf } from '#shared/content/waves.ts';
import { vec3 } from '#shared/core/math.ts';

/** The barrier leaves a gap in the middle and one at each end, which monsters must file through. */
const BARRIER = [-7, -6, -5, -4, -3, -2, 2, 3, 4, 5, 6, 7];

export const MELEE_ROOM: RoomTemplate = {
  kind: 'melee',
  name: 'Guardroom',
  weight: 3,
  due: 0.1,
  boxes: [boxOf(20, 28)],
  exits: [exitOf('south', 0, 14), exitOf('north', 0, -14), exitOf('east', 10, -8)],
  center: spot(0, 4),
  fittings: [
    ...[-8, 0, 8].map((z) => beam(z, 19)),
    ...grid([-8.6, 8.6], [-12.6, 12.6], (x, z) => put('brazier', x, z)),
    put('bench', -8.9, 7, 'east'),
    put('bench', 8.9, 7, 'west'),
    put('shelf', -9.1, -7, 'east'),
  ],
  props: BARRIER.map((x) => ({ kind: 'barrel', at: spot(x, 0), yaw: 0 })),
  sign: {
    at: spot(4.5, 11.5),
    text: 'Standing order: if the subjects wake, hold them at the barrels. Do not look at their hands.',
  },
  lairs: [spot(-5, -10), spot(5, -11), spot(-5, 10), spot(5, 8)],
  waves: [
    [groupOf('grunt', 8, 0), groupOf('grunt', 8, 1)],
    [groupOf('grunt', 12, 0), groupOf('runner', 7, 1)],
    [groupOf('grunt', 10, 1, 1), groupOf('grunt', 8, 2)],
  ],
};

export const ARCHERS_ROOM: RoomTemplate = {
  kind: 'archers',
  name: 'Hall of Pillars',
  weight: 3,
  due: 0.3,
  boxes: [boxOf(24, 28)],
  exits: [exitOf('south', 0, 14), exitOf('east', 12, 0), exitOf('west', -12, 0)],
  fittings: [
    ...grid([-7.5, -2.8, 2.8, 7.5], [-4.5, 4.5], (x, z) => pillar(x, z)),
    build('dais', spot(0, -11.25), vec3(23, 0.35, 4.5)),
    ...[-10.4, 0, 10.4].map((x) => put('brazier', x, -12.7, 'south', 0.35)),
    ...grid([-10.2, 10.2], [12.4], (x, z) => put('rubble', x, z)),
    beam(-4.5, 23),
    beam(4.5, 23),
  ],
  props: [prop('pot', -10.8, 8), prop('pot', 10.8, 8), prop('crate', 10.7, -6.5)],
  sign: {
    at: spot(-4.5, 11.5),
    text: 'Trial range. The marked ones learned to keep a pillar between them and the bow.',
  },
  lairs: [vec3(-6, 0.35, -11), vec3(6, 0.35, -11), spot(-7, 9), spot(7, 9)],
  waves: [
    [groupOf('archer', 1, 0), groupOf('archer', 1, 1), groupOf('grunt', 8, 2)],
    [groupOf('archer', 2, 0), groupOf('archer', 1, 3), groupOf('runner', 8, 1)],
    [groupOf('archer', 3, 1), groupOf('grunt', 12, 0)],
  ],
};

export const CAGE_ROOM: RoomTemplate = {
  kind: 'cages',
  name: 'The Cages',
  weight: 2,
  due: 0.5,
  boxes: [boxOf(20, 24)],
  exits: [exitOf('south', 0, 12), exitOf('north', 0, -12)],
  center: spot(0, 3.5),
  fittings: [
    ...grid([-8.3, 8.3], [-9, -4.5, 0, 4.5, 9], (x, z) => put('cage', x, z, inwards(x))),
    put('slab', 0, 0),
    put('sigil', 0, 0),
    ...grid([-3.5, 3.5], [-6, 6], chains),
    beam(-6, 19),
    beam(6, 19),
  ],
  props: [prop('pot', -4.5, -10.8), prop('barrel', 4.5, -10.8)],
  pickups: [pickup('energyPotion', vec3(0, 1, 0))],
  sign: { at: spot(4, 10), text: 'A name is scratched inside each cage. One of them is in your own hand.' },
  lairs: [spot(-5, -7), spot(5, -7), spot(-5, 7), spot(5, 7)],
  waves: [
    [groupOf('runner', 7, 0), groupOf('runner', 7, 3)],
    [groupOf('runner', 8, 1), groupOf('grunt', 10, 2)],
    [groupOf('brute', 1, 0), groupOf('runner', 8, 1)],
  ],
};

export const LABORATORY: RoomTemplate = {
  kind: 'laboratory',
  name: 'The Laboratory',
  weight: 0,
  due: 0.7,
  boxes: [boxOf(28, 28)],
  exits: [exitOf('south', 0, 14), exitOf('east', 14, 0), exitOf('west', -14, 0)],
  center: spot(0, 4),
  fittings: [
    put('sigil', 0, 0),
    put('clawJar', 0, 0),
    ...[-10.5, -7, 7, 10.5].map((x) => put('vat', x, -12.4)),
    put('furnace', 0, -12.4),
    ...[-3.4, 3.4].map((x) => put('still', x, -12.6)),
    put('slab', 0, -7, 'east'),
    ...grid([-6.5, 6.5], [-5.5, 5.5], (x, z) => put('bench', x, z)),
    ...grid([-13.1, 13.1], [-7, 7], (x, z) => put('shelf', x, z, inwards(x))),
    ...grid([-12.5, 12.5], [12.5], (x, z) => put('brazier', x, z)),
    ...[-8, 8].map((z) => beam(z, 27)),
    ...grid([-2.5, 2.5], [-8], chains),
  ],
  props: [prop('crate', -8, 12.7), prop('crate', 8, 12.7), prop('pot', 9.3, 12.8)],
  pickups: [pickup('healingPotion', vec3(0, 1, -7))],
  sign: {
    at: spot(2.6, 2.4),
    text: 'A black claw, veined with red: the twin of your own. The label says: “Graft taken. Memory removed. Subjects released.”',
  },
  lairs: [spot(-9, -9), spot(9, -9), spot(-9, 9), spot(9, 9)],
  waves: [
    [groupOf('grunt', 10, 0, 1), groupOf('grunt', 10, 1, 1), groupOf('archer', 2, 2)],
    [groupOf('brute', 1, 0), groupOf('runner', 12, 3, 1), groupOf('archer', 3, 1)],
    [eliteOf('ironjaw', 1), groupOf('grunt', 14, 2, 1), groupOf('runner', 8, 0)],
    [groupOf('brute', 1, 3), groupOf('grunt', 12, 0, 1)],
  ],
};
