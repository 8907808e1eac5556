import { Box2, type Matrix4, Vector2, Vector4 } from 'three';
import { distance, type Vec3, vec3 } from '#shared/core/math.ts';
import { DOORWAY } from '#shared/world/dungeon-fittings.ts';
import type { Dungeon, DungeonDoor } from '#shared/world/dungeon.ts';
import { toWorld } from '#shared/world/solid.ts';

/** The way through a door, from one of its rooms. */
interface Portal {
  readonly door: DungeonDoor;
  readonly beyond: number;
  readonly corners: readonly Vec3[];
}

const SCREEN = new Box2(new Vector2(-1, -1), new Vector2(1, 1));
/** An eye this near the middle of a sill may be in the doorway, where the opening is edge on to it. */
const IN_THE_DOOR = 5;

/** Which rooms can be seen from which, through their doors. */
export class RoomSight {
  private readonly portals: Portal[][];
  private readonly point = new Vector4();
  private readonly onScreen = new Vector2();

  constructor({ rooms, doors }: Dungeon) {
    this.portals = rooms.map(() => []);
    for (const door of doors) {
      const corners = [-0.5, 0.5].flatMap((side) =>
        [0, DOORWAY.height].map((y) => toWorld(door.at, door.yaw, vec3(side * DOORWAY.width, y, 0))),
      );
      const [near, far] = door.rooms;
      this.portals[near].push({ door, beyond: far, corners });
      this.portals[far].push({ door, beyond: near, corners });
    }
  }

  /** So many rooms, in order of how many doors away they are. The first is `room`. */
  nearest(room: number, count: number): number[] {
    const found = new Set([room]);
    for (const each of found) {
      for (const { beyond } of this.portals[each]) if (found.size < count) found.add(beyond);
    }
    return [...found];
  }

  neighbours(room: number): number[] {
    return this.portals[room].map(({ beyond }) => beyond);
  }

  /** The eye's own room, and those that show through its doors, and through theirs. `lens` projects the world. */
  seenFrom(room: number, eye: Vec3, lens: Matrix4): number[] {
    const seen: number[] = [];
    const look = (into: number, through: Box2): void => {
      seen.push(into);
      for (const portal of this.portals[into]) {
        if (seen.includes(portal.beyond)) continue;
        const opening =
          distance(eye, portal.door.at) < IN_THE_DOOR ? through : this.frame(portal, lens).intersect(through);
        if (!opening.isEmpty()) look(portal.beyond, opening);
      }
    };
    look(room, SCREEN);
    return seen;
  }

  /** The part of the screen that an opening covers. One that is partly behind the eye may cover any of it. */
  private frame({ corners }: Portal, lens: Matrix4): Box2 {
    const frame = new Box2();
    let behind = 0;
    for (const corner of corners) {
      const { x, y, w } = this.point.set(corner.x, corner.y, corner.z, 1).applyMatrix4(lens);
      if (w > 0) frame.expandByPoint(this.onScreen.set(x / w, y / w));
      else behind++;
    }
    return behind > 0 && behind < corners.length ? frame.copy(SCREEN) : frame;
  }
}
