import { distance, type Vec3, vec3 } from '#shared/core/math.ts';
import { boundsMeet } from '#shared/world/bounds-grid.ts';
import { type Fitting, fittingSolids, type Masonry } from '#shared/world/dungeon-fittings.ts';
import { type Dungeon, DUNGEON_GRID, type DungeonRoom } from '#shared/world/dungeon.ts';
import { type Bounds, solidBounds, toWorld } from '#shared/world/solid.ts';
import { type Theme, THEMES } from './themes.ts';

const ENCLOSING: ReadonlySet<Fitting['kind']> = new Set(['floor', 'ceiling', 'wall', 'doorway', 'brickedExit']);
/** Posts that are nearer than this are one post. */
const SAME_POST = 0.75;
/** The share of bays that the curse has overgrown, at the start and at the boss's depth. */
const BLIGHT = { least: 0.04, most: 0.24 } as const;

/** What the parts of one room must know of each other while they are drawn. All places are in the world. */
export class RoomPlan {
  readonly room: DungeonRoom;
  readonly theme: Theme;
  /** Of all that stands in the room. */
  readonly obstacles: readonly Bounds[];
  readonly ceilingY: number;
  readonly blight: number;
  /** Where a post stands between two bays of one wall, on its face. */
  readonly innerPosts: Vec3[] = [];
  private readonly posts: Vec3[] = [];
  private readonly landings: readonly Bounds[];
  private readonly bossDoor: Vec3;
  private bays = 0;

  constructor({ rooms, doors, arena, elevators }: Dungeon, index: number) {
    const room = rooms[index];
    const pistons = elevators.filter((elevator) => elevator.room === index).map(({ piston }) => piston);
    const standing = room.fittings.filter(({ kind }) => !ENCLOSING.has(kind));
    const raised = pistons.map((piston) => ({ ...piston, size: { ...piston.size, y: piston.size.y * 2 } }));
    const landings = room.fittings.filter(({ kind }) => kind === 'floor' || kind === 'dais');
    this.landings = landings.flatMap(fittingSolids).map(solidBounds);
    this.room = room;
    this.theme = THEMES[room.kind];
    this.obstacles = [...standing, ...raised].flatMap(fittingSolids).map(solidBounds);
    this.ceilingY = room.boxes[0].max.y - 2 * DUNGEON_GRID.slab;
    this.blight = BLIGHT.least + (BLIGHT.most - BLIGHT.least) * Math.min(1, room.depth / rooms[arena.room].depth);
    this.bossDoor = doors[arena.room - 1].at;
  }

  /** Counts the bays of wall, so that the theme's lists are taken in turn. */
  nextBay(): number {
    return this.bays++;
  }

  /** False if a post already stands there. */
  claimPost(wall: Masonry, x: number): boolean {
    const at = toWorld(wall.at, wall.yaw, vec3(x, 0, 0));
    if (this.posts.some((post) => distance(post, at) < SAME_POST)) return false;
    this.posts.push(at);
    return true;
  }

  /** Whether nothing stands in a box of this half width and height, over this point. */
  isClear({ x, y, z }: Vec3, half: number, height: number): boolean {
    const box = { min: vec3(x - half, y + 0.5, z - half), max: vec3(x + half, y + height, z + half) };
    return !this.obstacles.some((obstacle) => boundsMeet(obstacle, box));
  }

  /** Whether there is a floor, or the top of a landing, at this point. */
  hasFloor({ x, y, z }: Vec3): boolean {
    const holds = ({ min, max }: Bounds): boolean => x > min.x && x < max.x && z > min.z && z < max.z;
    const isTop = ({ max }: Bounds): boolean => Math.abs(max.y - y) < 0.01;
    return this.landings.filter(isTop).some(holds);
  }

  /** Whether a point is in an upper storey that has no floor there. */
  isLofty({ x, y, z }: Vec3): boolean {
    const level = Math.floor(y / DUNGEON_GRID.storey) * DUNGEON_GRID.storey;
    return level > this.room.boxes[0].min.y && !this.hasFloor(vec3(x, level, z));
  }

  leadsToBoss(doorway: Masonry): boolean {
    return distance(doorway.at, this.bossDoor) < 1;
  }
}
