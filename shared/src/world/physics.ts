import { Ball, type Collider, ColliderDesc, init, Ray, type Rotation, World } from '@dimforge/rapier3d-compat';
import type { Slot } from '#shared/build/grid.ts';
import { distance, pointAlong, type Vec3, vec3 } from '#shared/core/math.ts';
import { type Solid, solidBounds, type Surface } from './solid.ts';
import { type Terrain, terrainHeight } from './terrain.ts';

export type Owner =
  | { readonly type: 'terrain' | 'level' | 'nexus' }
  | { readonly type: 'prop'; readonly index: number }
  | { readonly type: 'piece'; readonly slot: Slot };

/** A solid that is in the physics world. */
export interface Body {
  readonly collider: Collider;
  readonly owner: Owner;
  readonly surface: Surface;
}

export interface RayHit {
  readonly body: Body;
  readonly distance: number;
  readonly point: Vec3;
  readonly normal: Vec3;
}

const GROUND_SWEEP_STEP = 0.02;

/** Loads Rapier. It must have finished before any `Physics` is made. */
export async function loadPhysics(): Promise<void> {
  await init();
}

function turnAboutY(yaw: number): Rotation {
  return { x: 0, y: Math.sin(yaw / 2), z: 0, w: Math.cos(yaw / 2) };
}

function describe(solid: Solid): ColliderDesc {
  if (solid.shape === 'box') {
    const { center, half, yaw } = solid;
    return ColliderDesc.cuboid(half.x, half.y, half.z)
      .setTranslation(center.x, center.y, center.z)
      .setRotation(turnAboutY(yaw));
  }
  // Rapier works in 32-bit floats, so a hull is kept about its own middle and not about the map's.
  const { center } = middleOf(solid);
  const offsets = [center.x, center.y, center.z];
  const hull = ColliderDesc.convexHull(solid.mesh.positions.map((value, at) => value - offsets[at % 3]));
  if (!hull) throw new Error('A hull solid has no volume');
  return hull.setTranslation(center.x, center.y, center.z);
}

function middleOf(solid: Solid): { center: Vec3; half: Vec3 } {
  const { min, max } = solidBounds(solid);
  const half = vec3((max.x - min.x) / 2, (max.y - min.y) / 2, (max.z - min.z) / 2);
  return { center: pointAlong(min, half, 1), half };
}

/** The fixed geometry of a site, in Rapier, and the questions that the game asks of it. */
export class Physics {
  private readonly world: World = new World(vec3());
  private readonly bodies = new Map<number, Body>();
  private readonly terrain: Terrain;
  private readonly ground: Body;
  private stale = false;

  constructor(terrain: Terrain) {
    const { cells, cellSize, heights } = terrain;
    const ground = ColliderDesc.heightfield(cells, cells, heights, vec3(cells * cellSize, 1, cells * cellSize));
    this.terrain = terrain;
    this.ground = this.insert(ground, { type: 'terrain' }, 'grass');
  }

  add(solid: Solid, owner: Owner): Body {
    return this.insert(describe(solid), owner, solid.surface);
  }

  remove(body: Body): void {
    this.bodies.delete(body.collider.handle);
    this.world.removeCollider(body.collider, false);
    this.stale = true;
  }

  /** The bodies, terrain aside, whose bounds meet a box. Gathered first, so the caller is free to change the world. */
  near(center: Vec3, half: Vec3): Body[] {
    const found: Body[] = [];
    this.refreshed().collidersWithAabbIntersectingAabb(center, half, (collider) => {
      const body = this.bodies.get(collider.handle);
      if (body && body.owner.type !== 'terrain') found.push(body);
      return true;
    });
    return found;
  }

  /** The bodies, terrain aside, that come within `margin` of a solid. */
  touching(solid: Solid, margin: number): Body[] {
    const { center, half } = middleOf(solid);
    const { shape, translation, rotation } = describe(solid);
    return this.near(center, pointAlong(half, vec3(1, 1, 1), margin)).filter((body) =>
      body.collider.contactShape(shape, translation, rotation, margin),
    );
  }

  /** The first thing along a unit direction. */
  castRay(origin: Vec3, direction: Vec3, reach: number, accept?: (body: Body) => boolean): RayHit | undefined {
    const accepts = accept && ((collider: Collider): boolean => accept(this.bodyOf(collider)));
    const ray = new Ray(origin, direction);
    const none = undefined;
    const hit = this.refreshed().castRayAndGetNormal(ray, reach, true, none, none, none, none, accepts);
    if (!hit) return undefined;
    const point = pointAlong(origin, direction, hit.timeOfImpact);
    return { body: this.bodyOf(hit.collider), distance: hit.timeOfImpact, point, normal: hit.normal };
  }

  /** The first thing between two points. */
  castBetween(from: Vec3, to: Vec3, accept?: (body: Body) => boolean): RayHit | undefined {
    const reach = distance(from, to);
    if (reach === 0) return undefined;
    const direction = vec3((to.x - from.x) / reach, (to.y - from.y) / reach, (to.z - from.z) / reach);
    return this.castRay(from, direction, reach, accept);
  }

  /** How much of the way between two points, 0 to 1, a ball travels before it touches anything. */
  sweepBall(from: Vec3, to: Vec3, radius: number): number {
    const way = vec3(to.x - from.x, to.y - from.y, to.z - from.z);
    const none = undefined;
    const world = this.refreshed();
    const hit = world.castShape(
      from,
      turnAboutY(0),
      way,
      new Ball(radius),
      0,
      1,
      false,
      none,
      none,
      this.ground.collider,
    );
    // Rapier's sweeps sometimes pass through a heightfield, so the ground is walked in short steps instead.
    const free = hit?.time_of_impact ?? 1;
    const step = GROUND_SWEEP_STEP / Math.max(distance(from, to), GROUND_SWEEP_STEP);
    for (let share = 0; share < free; share += step) {
      const { x, y, z } = pointAlong(from, way, Math.min(share + step, free));
      if (y - radius < terrainHeight(this.terrain, x, z)) return share;
    }
    return free;
  }

  free(): void {
    this.world.free();
  }

  private insert(description: ColliderDesc, owner: Owner, surface: Surface): Body {
    const body = { collider: this.world.createCollider(description), owner, surface };
    this.bodies.set(body.collider.handle, body);
    this.stale = true;
    return body;
  }

  private bodyOf(collider: Collider): Body {
    const body = this.bodies.get(collider.handle);
    if (!body) throw new Error('Rapier returned a collider that was removed');
    return body;
  }

  /** Rapier's queries see a change only after a step, which is too dear to take when nothing has changed. */
  private refreshed(): World {
    if (this.stale) this.world.step();
    this.stale = false;
    return this.world;
  }
}
