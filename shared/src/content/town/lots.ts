import { length2, type Vec2, type Vec3, vec3 } from '#shared/core/math.ts';
import type { Paving } from '#shared/world/level.ts';
import { distanceToPaving } from '#shared/world/paving.ts';
import { toWorld } from '#shared/world/solid.ts';
import { type Structure, structureSolids } from '#shared/world/structures.ts';
import { type Terrain, terrainHeight } from '#shared/world/terrain.ts';

interface Lot {
  readonly center: Vec2;
  readonly half: Vec2;
  readonly sin: number;
  readonly cos: number;
}

/** A level as it fills up: what stands so far, and which ground is still free. */
export class Lots {
  readonly structures: Structure[] = [];
  private readonly taken: Lot[] = [];
  private readonly terrain: Terrain;
  private readonly pavings: readonly Paving[];
  private readonly halfSize: number;

  constructor(terrain: Terrain, pavings: readonly Paving[], halfSize: number) {
    this.terrain = terrain;
    this.pavings = pavings;
    this.halfSize = halfSize;
  }

  ground({ x, z }: Vec2): Vec3 {
    return vec3(x, terrainHeight(this.terrain, x, z), z);
  }

  add(structure: Structure): void {
    this.structures.push(structure);
    for (const solid of structureSolids(structure)) {
      if (solid.shape === 'box') this.reserve(solid.center, solid.half, solid.yaw);
    }
  }

  reserve(center: Vec2, half: Vec2, yaw = 0): void {
    this.taken.push({ center, half, sin: Math.sin(yaw), cos: Math.cos(yaw) });
  }

  /** Whether a circle lies inside the level and touches nothing that is taken. */
  isFree({ x, z }: Vec2, radius: number): boolean {
    if (Math.max(Math.abs(x), Math.abs(z)) > this.halfSize - radius) return false;
    return this.taken.every(({ center, half, sin, cos }) => {
      const across = Math.abs((x - center.x) * cos - (z - center.z) * sin) - half.x;
      const along = Math.abs((x - center.x) * sin + (z - center.z) * cos) - half.z;
      return length2(Math.max(across, 0), Math.max(along, 0)) > radius;
    });
  }

  isOffPaving({ x, z }: Vec2, margin: number): boolean {
    return this.pavings.every((paving) => distanceToPaving(paving, x, z) > margin);
  }

  /** Whether the ground under a rectangle stays within `tolerance` of the height of its middle. */
  isLevel(center: Vec2, half: Vec2, yaw: number, tolerance: number): boolean {
    const middle = this.ground(center);
    return [-1, 0, 1].every((across) =>
      [-1, 0, 1].every((along) => {
        const point = toWorld(middle, yaw, vec3(across * half.x, 0, along * half.z));
        return Math.abs(this.ground(point).y - middle.y) <= tolerance;
      }),
    );
  }
}
