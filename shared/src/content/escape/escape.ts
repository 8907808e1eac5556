import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { pointAlong, TAU, vec3 } from '#shared/core/math.ts';
import type { Level } from '#shared/world/level.ts';
import type { Checkpoint } from '#shared/world/route.ts';
import { toWorld } from '#shared/world/solid.ts';
import { structureSolids } from '#shared/world/structures.ts';
import SAVED_CHECKPOINTS from './checkpoints.json' with { type: 'json' };
import { layCourse } from './lay-course.ts';
import { createMountain, createPits, HALF_SIZE, raiseSpires, sampleWay } from './mountain.ts';

const START_RING = 2.2;
/** Half the size of the exit, about the foot of the summit gate. */
const EXIT = vec3(4.5, 4, 4.5);

/** The mountain, and the route that winds up it. Every call with the same checkpoints gives the same one. */
export function createEscape(checkpoints: readonly Checkpoint[] = SAVED_CHECKPOINTS): Level {
  const { trail, landmarks, areas, gate } = layCourse();
  const way = sampleWay(trail.passages);
  const terrain = createMountain(way);
  const structures = [...landmarks, ...raiseSpires(way, terrain)];
  const [first] = checkpoints;
  return {
    halfSize: HALF_SIZE,
    terrain,
    pavings: [],
    structures,
    solids: structures.flatMap(structureSolids),
    traits: [],
    movers: trail.movers,
    ledges: trail.ledges,
    signs: trail.signs,
    route: {
      sections: [...trail.structures].map(([id, own]) => ({
        id,
        structures: own,
        solids: own.flatMap(structureSolids),
      })),
      checkpoints,
      pits: createPits(way),
      exit: { min: pointAlong(gate, EXIT, -1), max: pointAlong(gate, EXIT, 1) },
      patrols: trail.patrols,
    },
    props: [],
    spawners: [],
    links: [],
    areas,
    starts: Array.from({ length: MAX_PLAYERS }, (_, seat) =>
      toWorld(first.at, first.yaw + (seat * TAU) / MAX_PLAYERS, vec3(0, 0, START_RING)),
    ),
  };
}
