import { paintGoalMark } from '#client/hud/map/goal-marks.ts';
import { type Vec2, vec3 } from '#shared/core/math.ts';
import { DOORWAY, type Fitting, fittingSolids } from '#shared/world/dungeon-fittings.ts';
import { type Dungeon, type DungeonDoor, type DungeonRoom, RoomState } from '#shared/world/dungeon.ts';
import { type Bounds, solidBounds, toWorld } from '#shared/world/solid.ts';
import { mapAngle, MapView } from '#client/hud/map/map-view.ts';
import { type Brush, INK, paintArrow, paintIcon, paintText } from '#client/hud/overlay/paint.ts';
import type { Scene } from '#client/hud/overlay/scene.ts';
import { floorAt, foundRooms, isFound, stateOf } from './progress.ts';

const ROCK = '#14122a';
const FLOORS: Readonly<Record<RoomState, string>> = {
  [RoomState.Unseen]: ROCK,
  [RoomState.Fighting]: '#6c3444',
  [RoomState.Cleared]: '#585878',
  [RoomState.Sealed]: '#302e48',
};
const WALL = { open: '#e4d4b0', sealed: '#8c88a8', metres: 0.9 } as const;
const FURNITURE_INK = '#1a183080';
const OTHER_FLOOR_ALPHA = 0.22;
const LARGE = { leastReach: 45, margin: 12 } as const;
const SHOWN: ReadonlySet<Fitting['kind']> = new Set([
  'pillar',
  'vat',
  'cage',
  'bench',
  'shelf',
  'furnace',
  'still',
  'slab',
]);
const TREAD_METRES = 2;

/** A room from above, in metres. */
interface Outline {
  readonly floor: Path2D;
  readonly furniture: Path2D;
  /** Stairs and elevators. */
  readonly climbs: Path2D;
}

function pathOf(boxes: readonly Bounds[]): Path2D {
  const path = new Path2D();
  for (const { min, max } of boxes) path.rect(min.x, min.z, max.x - min.x, max.z - min.z);
  return path;
}

function footprintsOf(fittings: readonly Fitting[]): Path2D {
  return pathOf(fittings.flatMap(fittingSolids).map(solidBounds));
}

function outlineOf({ rooms, elevators }: Dungeon, index: number): Outline {
  const { boxes, fittings } = rooms[index];
  const climbs = footprintsOf(elevators.filter(({ room }) => room === index).map(({ piston }) => piston));
  for (const stairs of fittings) {
    if (stairs.kind !== 'stairs') continue;
    for (let z = -stairs.size.z / 2; z <= stairs.size.z / 2; z += TREAD_METRES) {
      const [left, right] = [-0.4, 0.4].map((side) => toWorld(stairs.at, stairs.yaw, vec3(side * stairs.size.x, 0, z)));
      climbs.moveTo(left.x, left.z);
      climbs.lineTo(right.x, right.z);
    }
  }
  return { floor: pathOf(boxes), furniture: footprintsOf(fittings.filter(({ kind }) => SHOWN.has(kind))), climbs };
}

/** The rooms that the party has found. Those on the player's floor lie over the ghosts of the rest. */
export class DungeonMap {
  private readonly outlines = new Map<number, Outline>();

  constructor(readonly dungeon: Dungeon) {}

  /** The large map holds what has been found, so that its extent gives nothing else away. */
  fit(states: string, radius: number): MapView {
    const boxes = foundRooms(this.dungeon, states).flatMap((room) => this.dungeon.rooms[room].boxes);
    const [[west, east], [north, south]] = (['x', 'z'] as const).map((axis) => [
      Math.min(...boxes.map(({ min }) => min[axis])),
      Math.max(...boxes.map(({ max }) => max[axis])),
    ]);
    const middle: Vec2 = { x: (west + east) / 2, z: (north + south) / 2 };
    const reach = Math.max(LARGE.leastReach, Math.max(east - west, south - north) / 2 + LARGE.margin);
    return new MapView(middle, reach, radius, false);
  }

  paint(brush: Brush, view: MapView, { game, hero }: Scene): void {
    const { rooms, doors } = this.dungeon;
    const [states, floor] = [game.watch.run.peek().rooms, floorAt(hero.y)];
    const isHere = (room: number): boolean => rooms[room].floors.includes(floor);
    const found = foundRooms(this.dungeon, states);
    brush.fillStyle = ROCK;
    brush.fillRect(0, 0, view.radius * 2, view.radius * 2);
    for (const onThisFloor of [false, true]) {
      brush.globalAlpha = onThisFloor ? 1 : OTHER_FLOOR_ALPHA;
      for (const room of found)
        if (isHere(room) === onThisFloor) this.paintRoom(brush, view, room, stateOf(states, room));
      for (const door of doors) {
        if (isFound(states, door.rooms[0]) && (floorAt(door.at.y) === floor) === onThisFloor)
          paintDoor(brush, view, door, stateOf(states, door.rooms[1]));
      }
    }
    for (const room of found.filter(isHere)) paintLabel(brush, view, rooms[room], stateOf(states, room));
    if (view.isRound && game.goal) paintGoalMark(brush, view, game.goal.at);
  }

  private paintRoom(brush: Brush, view: MapView, room: number, state: RoomState): void {
    const outline = this.outlines.get(room) ?? outlineOf(this.dungeon, room);
    this.outlines.set(room, outline);
    brush.save();
    brush.transform(view.scale, 0, 0, view.scale, view.left(0), view.top(0));
    // The floor covers the inner half of the line, and all of it between two boxes.
    brush.lineWidth = WALL.metres * 2;
    brush.strokeStyle = state === RoomState.Sealed ? WALL.sealed : WALL.open;
    brush.stroke(outline.floor);
    brush.fillStyle = FLOORS[state];
    brush.fill(outline.floor);
    brush.fillStyle = FURNITURE_INK;
    brush.fill(outline.furniture);
    brush.lineWidth = WALL.metres * 0.7;
    brush.strokeStyle = INK.nexus;
    brush.stroke(outline.climbs);
    brush.restore();
  }
}

/** `beyond` is the state of the room that it leads into. */
function paintDoor(brush: Brush, view: MapView, { at, yaw }: DungeonDoor, beyond: RoomState): void {
  const [left, right] = [-0.5, 0.5].map((side) => view.place(toWorld(at, yaw, vec3(side * (DOORWAY.width + 1), 0, 0))));
  brush.beginPath();
  for (const { x, y } of [left, right]) brush.lineTo(x, y);
  brush.lineCap = 'butt';
  brush.lineWidth = WALL.metres * 2.6 * view.scale;
  brush.strokeStyle = beyond === RoomState.Sealed ? WALL.sealed : FLOORS[RoomState.Cleared];
  brush.stroke();
  if (beyond !== RoomState.Unseen) return;
  paintArrow(brush, view.place(toWorld(at, yaw, vec3(0, 0, 3))), mapAngle(yaw), view.isRound ? 4.5 : 6, INK.gold);
}

function paintLabel(
  brush: Brush,
  view: MapView,
  { kind, name, boxes: [{ min, max }] }: DungeonRoom,
  state: RoomState,
): void {
  const { x, y } = view.place({ x: (min.x + max.x) / 2, z: (min.z + max.z) / 2 });
  if (kind === 'boss') paintIcon(brush, { x, y }, 'monster', 18, INK.danger);
  if (view.isRound) return;
  const words = name.replace(/^The /, '').split(' ');
  const colour = state === RoomState.Sealed ? WALL.sealed : INK.text;
  const top = view.top(min.z) + 11;
  for (const [line, word] of words.entries()) paintText(brush, { x, y: top + line * 10 }, word, { size: 10, colour });
}
