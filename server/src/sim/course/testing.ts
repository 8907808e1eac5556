import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { vec3 } from '#shared/core/math.ts';
import { box } from '#shared/player/testing.ts';
import type { Level } from '#shared/world/level.ts';
import { openField } from '#shared/world/testing.ts';

const IDS = ['a', 'b', 'c', 'd'] as const;
const HALF_SIZE = 44;
const SLAB = vec3(10, 0.5, 6);
const TOP = 10;

/**
 * Four slabs in a row along X, over a pit. Each is a section with a checkpoint in its middle, at -30, -10, 10 and 30,
 * which loads it and the next. A wall stands along each one's +Z side, and the exit is at the far end.
 */
export function slabCourse(): Level {
  const middleOf = (index: number): number => (2 * index - 3) * SLAB.x;
  const sections = IDS.map((id, index) => ({
    id,
    structures: [],
    solids: [box(vec3(middleOf(index), TOP - SLAB.y, 0), SLAB), box(vec3(middleOf(index), TOP + 3, 5), vec3(4, 3, 1))],
  }));
  const checkpoints = IDS.map((id, index) => ({
    name: `Slab ${id}`,
    at: vec3(middleOf(index), TOP, 0),
    yaw: 1.5,
    radius: 3,
    sections: IDS.slice(index, index + 2),
  }));
  const pits = [{ min: vec3(-HALF_SIZE, -1, -HALF_SIZE), max: vec3(HALF_SIZE, TOP / 2, HALF_SIZE) }];
  const exit = { min: vec3(36, TOP - 1, -2), max: vec3(40, TOP + 3, 2) };
  return openField({
    halfSize: HALF_SIZE,
    nexus: undefined,
    spawners: [],
    starts: Array.from({ length: MAX_PLAYERS }, (_, seat) => vec3(middleOf(0), TOP, -seat)),
    route: { sections, checkpoints, pits, exit, patrols: [] },
  });
}
