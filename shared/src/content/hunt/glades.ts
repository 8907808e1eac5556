import type { Lots } from '#shared/content/town/lots.ts';
import { groupOf, type WaveRow } from '#shared/content/waves.ts';
import type { Glade } from '#shared/world/glade.ts';
import {
  CAMP,
  CANES,
  CLEARING,
  FORD,
  HOLLOW,
  offsetIn,
  type Place,
  RING,
  RUINS,
  shortOf,
  SHRINE,
  YARD,
} from './plan.ts';

/** Metres along the path from a glade's edge back to its threshold. */
const THRESHOLD_METRES = 5;

interface Stop {
  readonly place: Place;
  readonly lesson: Glade['lesson'];
  /** East and south of the place's middle. */
  readonly beat?: readonly (readonly [x: number, z: number])[];
  /** For a lone player on normal. */
  readonly groups?: WaveRow;
}

const STOPS: readonly Stop[] = [
  { place: SHRINE, lesson: { action: 'use', does: 'Take it from the shrine' } },
  {
    place: CANES,
    lesson: { action: 'attack', does: 'Throw shuriken' },
    beat: [
      [-5, -4],
      [6, -2],
      [1, -9],
    ],
    groups: [groupOf('grunt', 3, 0), groupOf('grunt', 2, 1), groupOf('grunt', 2, 2)],
  },
  {
    place: YARD,
    lesson: { action: 'swap', does: 'Draw the katana' },
    beat: [
      [-2, -2],
      [5, -4],
      [-4, -7],
    ],
    groups: [groupOf('grunt', 4, 0, 1), groupOf('grunt', 3, 1, 1), groupOf('grunt', 3, 2, 1)],
  },
  {
    // Few and tough, so that each lives long enough to swing.
    place: HOLLOW,
    lesson: { action: 'guard', does: 'Parry as the club falls' },
    beat: [
      [1, -3],
      [6, 2],
      [-1, 5],
    ],
    groups: [groupOf('grunt', 2, 0, 4), groupOf('grunt', 2, 1, 4)],
  },
  {
    place: FORD,
    lesson: { action: 'caltrops', does: 'Scatter caltrops' },
    beat: [
      [8, -4],
      [9, 5],
      [11, 0],
    ],
    groups: [groupOf('runner', 6, 0, 1), groupOf('runner', 6, 1, 1)],
  },
  {
    place: RUINS,
    lesson: { action: 'focus', does: 'Focus, and circle them' },
    beat: [
      [4, 2],
      [-4, 7],
      [4, 10],
      [2, -4],
    ],
    groups: [groupOf('archer', 3, 1, 2), groupOf('archer', 3, 2, 2), groupOf('grunt', 4, 0, 1)],
  },
  {
    place: CAMP,
    lesson: { action: 'bomb', does: 'Bomb the crowd' },
    beat: [
      [-3, 3],
      [3, 4],
      [0, 7],
    ],
    groups: [groupOf('grunt', 9, 0), groupOf('grunt', 9, 1), groupOf('grunt', 8, 2)],
  },
  {
    place: RING,
    lesson: { action: 'skills', does: 'Choose Rupture' },
    beat: [
      [-3, 2],
      [3, 5],
      [-5, -3],
    ],
    groups: [groupOf('brute', 1, 0, 3), groupOf('grunt', 3, 1, 1), groupOf('runner', 2, 2, 1)],
  },
  { place: CLEARING, lesson: { action: 'skills', does: 'Choose your skills' } },
];

export function createGlades(lots: Lots): Glade[] {
  return STOPS.map(({ place, lesson, beat = [], groups }): Glade => {
    const points = beat.map(([x, z]) => lots.ground(offsetIn(place, x, z)));
    return {
      name: place.name,
      center: lots.ground(place.center),
      radius: place.radius,
      threshold: lots.ground(shortOf(place, place.radius + THRESHOLD_METRES)),
      lesson,
      ...(groups && { patrol: { kind: groups[0].kind, points, groups } }),
    };
  });
}
