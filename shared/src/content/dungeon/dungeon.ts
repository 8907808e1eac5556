import { type Vec3, vec3 } from '#shared/core/math.ts';
import { finish, inSlices, portion, type Work } from '#shared/core/work.ts';
import { fittingSolids } from '#shared/world/dungeon-fittings.ts';
import { DUNGEON_GRID, type DungeonRoom } from '#shared/world/dungeon.ts';
import type { Level } from '#shared/world/level.ts';
import { type Solid, toWorld } from '#shared/world/solid.ts';
import { createTerrain } from '#shared/world/terrain.ts';
import { DUNGEON_OPTIONS, type DungeonOptions } from './figures.ts';
import { arenaOf, doorInto, elevatorMover, elevatorsOf, furnishRoom } from './furnish.ts';
import { layOut, type Plot } from './layout.ts';
import { optionsWithout } from './parts.ts';
import { footprintOf, posePoint, poseThing } from './pose.ts';
import { tellStory } from './story.ts';
import { grid, spot } from './template.ts';

/** How far along the work is once the rooms have their places. */
const LAYOUT_SHARE = 0.4;
const ROOMS_A_SLICE = 4;
/** The terrain is flat bedrock, below the deepest shaft. Nobody sees it. */
const BEDROCK = { y: -DUNGEON_GRID.storey - 2, cellSize: 16 } as const;
/** Across the start room's middle from its first door, each seat in turn from the middle outwards. */
const STARTS = [-3, -5].flatMap((z) => grid([0.9, -0.9, 2.7, -2.7], [z], spot));

/** Moves the rooms so that they lie evenly about the origin, which keeps every grid over the level small. */
function centred(plots: readonly Plot[]): { plots: Plot[]; halfSize: number } {
  const boxes = plots.flatMap(({ template, pose }) => footprintOf(template, pose));
  const [alongX, alongZ] = (['x', 'z'] as const).map((axis) => {
    const least = Math.min(...boxes.map(({ min }) => min[axis]));
    const most = Math.max(...boxes.map(({ max }) => max[axis]));
    const middle = Math.round((least + most) / 2 / DUNGEON_GRID.cell) * DUNGEON_GRID.cell;
    return { middle, half: Math.max(most - middle, middle - least) };
  });
  const moved = ({ x, y, z }: Vec3): Vec3 => vec3(x - alongX.middle, y, z - alongZ.middle);
  return {
    plots: plots.map((plot) => ({ ...plot, pose: { ...plot.pose, at: moved(plot.pose.at) } })),
    halfSize: (Math.floor(Math.max(alongX.half, alongZ.half) / BEDROCK.cellSize) + 1) * BEDROCK.cellSize,
  };
}

/** An alchemist's laboratory of rooms that branch from a start to a boss. It is a pure function of its arguments. */
export function* generateDungeon(seed: number, options: DungeonOptions = DUNGEON_OPTIONS): Work<Level> {
  const layout = yield* portion(layOut(seed, options), 0, LAYOUT_SHARE);
  const { plots, halfSize } = centred(layout.plots);
  const last = plots.length - 1;
  const rooms: DungeonRoom[] = [];
  const solids: Solid[] = [];
  const furnishing = inSlices(plots.length, ROOMS_A_SLICE, (index) => {
    const room = furnishRoom(plots[index], plots[last].depth, options.ceilings);
    rooms.push(room);
    solids.push(...room.fittings.flatMap(fittingSolids));
  });
  yield* portion(furnishing, LAYOUT_SHARE, 1);
  const arena = arenaOf(plots[last], last);
  const elevators = elevatorsOf(plots);
  const doors = plots.slice(1).map((plot, index) => doorInto(plot, index + 1));
  return {
    seed,
    halfSize,
    terrain: createTerrain((2 * halfSize) / BEDROCK.cellSize, BEDROCK.cellSize, () => BEDROCK.y),
    dungeon: { rooms, doors, elevators, arena },
    lair: { at: arena.center, yaw: arena.yaw },
    pavings: [],
    structures: [],
    solids,
    traits: [],
    movers: elevators.map(elevatorMover),
    ledges: [],
    signs: tellStory(plots),
    props: plots.flatMap(({ template: { props = [] }, pose }) => props.map((prop) => poseThing(pose, prop))),
    pickups: plots.flatMap(({ template: { pickups = [] }, pose }) =>
      pickups.map((pickup) => ({ ...pickup, at: posePoint(pose, pickup.at) })),
    ),
    spawners: [],
    links: elevators.map(({ landings: [from, to] }) => ({ from, to })),
    areas: [],
    starts: STARTS.map((start) => toWorld(plots[0].pose.at, doors[0].yaw, start)),
  };
}

/** The dungeon that is played, less the parts that its leader has left out. */
export function* generateDungeonWithout(seed: number, omitted = 0): Work<Level> {
  return { ...(yield* generateDungeon(seed, optionsWithout(omitted))), omitted };
}

export function createDungeon(seed = 1, options: DungeonOptions = DUNGEON_OPTIONS): Level {
  return finish(generateDungeon(seed, options));
}
