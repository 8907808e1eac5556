import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { vec3 } from '#shared/core/math.ts';
import { type Level, SIDES } from './level.ts';
import { createTerrain } from './terrain.ts';

const HALF_SIZE = 72;
const SPAWNER_DISTANCE = 60;
const COMPASS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;

/** Flat, empty ground round a Nexus, for tests that bring their own obstacles. */
export function openField(extras: Partial<Level> = {}): Level {
  return {
    halfSize: HALF_SIZE,
    terrain: createTerrain(HALF_SIZE + 4, 2, () => 0),
    pavings: [],
    structures: [],
    solids: [],
    traits: ['takesWire', 'climbable'],
    movers: [],
    ledges: [],
    signs: [],
    props: [],
    spawners: SIDES.map((side) => ({
      side,
      center: { x: COMPASS[side][0] * SPAWNER_DISTANCE, z: COMPASS[side][1] * SPAWNER_DISTANCE },
      half: { x: 5, z: 5 },
    })),
    links: [],
    areas: [],
    nexus: vec3(),
    starts: Array.from({ length: MAX_PLAYERS }, (_, seat) => vec3(seat * 2 - 7, 0, 14)),
    ...extras,
  };
}
