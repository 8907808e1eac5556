import { vec3 } from '#shared/core/math.ts';
import { type Fitting, FURNITURE, type Masonry, type MasonryKind } from '#shared/world/dungeon-fittings.ts';
import { DUNGEON_GRID } from '#shared/world/dungeon.ts';
import type { Bounds } from '#shared/world/solid.ts';
import { type Pose, poseBox, posePoint, poseThing, shaftOf } from './pose.ts';
import type { Exit, RoomTemplate } from './template.ts';

const { cell, storey, wall, slab } = DUNGEON_GRID;
const SCONCES = { height: 3.6, apart: 8, shortestWall: 3 } as const;

/** From one X to a greater. */
type Stretch = readonly [number, number];

function without(stretches: readonly Stretch[], [from, to]: Stretch): Stretch[] {
  return stretches
    .flatMap(([start, end]): Stretch[] => [
      [start, Math.min(end, from)],
      [Math.max(start, to), end],
    ])
    .filter(([start, end]) => end > start);
}

function slabOver({ min, max }: Bounds, kind: MasonryKind, top: number): Masonry {
  const at = vec3((min.x + max.x) / 2, top - slab, (min.z + max.z) / 2);
  return { kind, at, yaw: 0, size: vec3(max.x - min.x, slab, max.z - min.z) };
}

/** The four boxes that are left round a hole. */
function around({ min, max }: Bounds, hole: Bounds): Bounds[] {
  return [
    { min, max: { ...max, z: hole.min.z } },
    { min: { ...min, z: hole.max.z }, max },
    { min: { ...min, z: hole.min.z }, max: { ...hole.max, x: hole.min.x } },
    { min: { ...hole.min, x: hole.max.x }, max: { ...max, z: hole.max.z } },
  ];
}

function sconcesOn({ at, size }: Masonry): Fitting[] {
  const count = size.x < SCONCES.shortestWall ? 0 : Math.max(1, Math.round(size.x / SCONCES.apart));
  const z = at.z + (wall + FURNITURE.sconce.size.z) / 2;
  return Array.from({ length: count }, (_, index) => ({
    kind: 'sconce',
    at: vec3(at.x + ((index + 0.5) / count - 0.5) * size.x, at.y + SCONCES.height, z),
    yaw: 0,
  }));
}

/** The walls on a box's north side, storey by storey. `exits` are those that lead north, each with its kind of wall. */
function northWalls(
  box: Bounds,
  siblings: readonly Bounds[],
  exits: readonly (Exit & { kind: MasonryKind })[],
): Fitting[] {
  const { min, max } = box;
  const beyond = siblings.filter((other) => other.max.z === min.z);
  // Where a sibling opens off this side, the wall runs on to meet the faces of the sibling's own.
  const closed = beyond.reduce<Stretch[]>(
    (left, other) => without(left, [other.min.x + wall, other.max.x - wall]),
    [[min.x, max.x]],
  );
  const fittings: Fitting[] = [];
  for (let y = 0; y < max.y; y += storey) {
    const height = Math.min(storey, max.y - slab - y);
    const piece = (kind: MasonryKind, [from, to]: Stretch): Masonry => ({
      kind,
      at: vec3((from + to) / 2, y, min.z + wall / 2),
      yaw: 0,
      size: vec3(to - from, height, wall),
    });
    let stretches = closed;
    for (const { at, kind } of exits.filter((exit) => exit.at.y === y && exit.at.z === min.z)) {
      if (at.x < min.x || at.x > max.x) continue;
      const stretch: Stretch = [at.x - cell / 2, at.x + cell / 2];
      stretches = without(stretches, stretch);
      fittings.push(piece(kind, stretch));
    }
    const walls = stretches.map((stretch) => piece('wall', stretch));
    fittings.push(...walls, ...walls.flatMap(sconcesOn));
  }
  return fittings;
}

/** Each side is built as if it were the north one, and turned back. */
function wallsOf({ boxes, exits }: RoomTemplate, doors: readonly Exit[]): Fitting[] {
  return [0, 1, 2, 3].flatMap((turns) => {
    const toNorth: Pose = { at: vec3(), turns: (6 - turns) % 4 };
    const back: Pose = { at: vec3(), turns: (turns + 2) % 4 };
    const turned = boxes.map((box) => poseBox(toNorth, box));
    const gaps = exits
      .filter((exit) => exit.turns === turns)
      .map((exit) => ({
        at: posePoint(toNorth, exit.at),
        turns,
        kind: doors.includes(exit) ? ('doorway' as const) : ('brickedExit' as const),
      }));
    return turned.flatMap((box) => northWalls(box, turned, gaps)).map((fitting) => poseThing(back, fitting));
  });
}

/** A room's floor, walls, lamps and ceiling, in its template's own space. Exits that are not `doors` are bricked up. */
export function shellOf(template: RoomTemplate, doors: readonly Exit[], hasCeiling: boolean): Fitting[] {
  const { boxes, elevator } = template;
  const [first, ...others] = boxes;
  const floors = elevator ? [...around(first, shaftOf(elevator)), ...others] : boxes;
  return [
    ...floors.map((box) => slabOver(box, 'floor', 0)),
    ...wallsOf(template, doors),
    ...(hasCeiling ? boxes.map((box) => slabOver(box, 'ceiling', box.max.y - slab)) : []),
  ];
}
