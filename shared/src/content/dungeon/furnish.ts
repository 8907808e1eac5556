import { TIERS } from '#shared/content/monsters.ts';
import { raised, vec3 } from '#shared/core/math.ts';
import { fittingSolids, type Masonry } from '#shared/world/dungeon-fittings.ts';
import { type Arena, DUNGEON_GRID, type DungeonDoor, type DungeonRoom, type Elevator } from '#shared/world/dungeon.ts';
import type { Mover } from '#shared/world/mover.ts';
import { ELEVATOR, LAYOUT } from './figures.ts';
import type { Plot } from './layout.ts';
import { floorsOf, footprintOf, poseExit, posePoint, poseThing } from './pose.ts';
import { ARENA } from './rooms/ends.ts';
import { shellOf } from './shell.ts';
import { QUARTER } from './template.ts';

const { storey, slab, wall } = DUNGEON_GRID;

/** `deepest` is the depth of the boss's room. */
export function furnishRoom(
  { template, pose, parent, depth, doors }: Plot,
  deepest: number,
  hasCeiling: boolean,
): DungeonRoom {
  const { kind, name, center = vec3(), fittings, waves = [], lairs = [] } = template;
  const promotion = Math.min(LAYOUT.tiersByDepth, Math.floor((depth / deepest) * (LAYOUT.tiersByDepth + 1)));
  return {
    kind,
    name,
    boxes: footprintOf(template, pose),
    floors: floorsOf(template, pose),
    center: posePoint(pose, center),
    parent,
    depth,
    fittings: [...shellOf(template, doors, hasCeiling), ...fittings].map((fitting) => poseThing(pose, fitting)),
    waves: waves.map((row) =>
      row.map((group) => ({ ...group, tier: Math.min(TIERS.length - 1, group.tier + promotion) })),
    ),
    lairs: lairs.map((lair) => posePoint(pose, lair)),
  };
}

/** The door by which a room is entered. */
export function doorInto({ pose, parent, doors }: Plot, room: number): DungeonDoor {
  const { at, turns } = poseExit(pose, doors[0]);
  return { rooms: [parent, room], at, yaw: ((turns + 2) % 4) * QUARTER };
}

export function elevatorsOf(plots: readonly Plot[]): Elevator[] {
  const elevators: Elevator[] = [];
  for (const [room, { template, pose }] of plots.entries()) {
    if (!template.elevator) continue;
    const { at, width, landings } = template.elevator;
    // It fills its shaft even when it is up, so nobody can ever be under it.
    const height = storey + slab;
    const piston: Masonry = { kind: 'piston', at: raised(at, -height), yaw: 0, size: vec3(width, height, width) };
    elevators.push({
      room,
      mover: elevators.length,
      piston: poseThing(pose, piston),
      landings: [posePoint(pose, landings[0]), posePoint(pose, landings[1])],
    });
  }
  return elevators;
}

export function elevatorMover({ piston }: Elevator): Mover {
  return { structures: [], solids: fittingSolids(piston), travel: vec3(0, storey, 0), ...ELEVATOR };
}

export function arenaOf({ template, pose }: Plot, room: number): Arena {
  const half = ARENA.width / 2 - wall;
  return {
    room,
    center: pose.at,
    half,
    yaw: pose.turns * QUARTER,
    entrance: posePoint(pose, vec3(0, 0, half - ARENA.entranceMetres)),
    cover: template.fittings.filter(({ kind }) => kind === 'pillar').map(({ at }) => posePoint(pose, at)),
  };
}
