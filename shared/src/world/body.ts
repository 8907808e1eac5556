import {
  type Collider,
  type ColliderDesc,
  PointProjection,
  RayIntersection,
  VectorOps,
  World,
} from '@dimforge/rapier3d-compat';
import type { Slot } from '#shared/build/grid.ts';
import { type Vec3, vec3 } from '#shared/core/math.ts';
import type { Bounds, Surface, Trait } from './solid.ts';

export type Owner =
  | { readonly type: 'terrain' | 'level' | 'nexus' }
  | { readonly type: 'section'; readonly id: string }
  | { readonly type: 'prop'; readonly index: number }
  | { readonly type: 'mover'; readonly index: number }
  | { readonly type: 'tower'; readonly slot: Slot }
  | { readonly type: 'piece'; readonly slot: Slot };

type RawVector = ReturnType<typeof VectorOps.intoRaw>;

function load(raw: RawVector, { x, y, z }: Vec3): RawVector {
  raw.x = x;
  raw.y = y;
  raw.z = z;
  return raw;
}

/**
 * Rapier's world, and two vectors in its memory that carry the commonest questions. A collider's own methods would
 * allocate a new pair for each, and register both with the garbage collector.
 */
export class Colliders {
  readonly world: World = new World(vec3());
  readonly point: RawVector = VectorOps.intoRaw(vec3());
  readonly way: RawVector = VectorOps.intoRaw(vec3());

  free(): void {
    this.point.free();
    this.way.free();
    this.world.free();
  }
}

/** A solid that is in the physics world. */
export class Body {
  readonly owner: Owner;
  readonly surface: Surface;
  readonly traits: readonly Trait[];
  /** A little larger than the solid, and than all the room that it moves through. */
  readonly bounds: Bounds;
  private readonly colliders: Colliders;
  private readonly describe: () => ColliderDesc;
  private made: Collider | undefined = undefined;

  constructor(
    colliders: Colliders,
    facts: Pick<Body, 'owner' | 'surface' | 'traits' | 'bounds'>,
    describe: () => ColliderDesc,
  ) {
    this.owner = facts.owner;
    this.surface = facts.surface;
    this.traits = facts.traits;
    this.bounds = facts.bounds;
    this.colliders = colliders;
    this.describe = describe;
  }

  /** Made when first asked for. Most never are, and making them all would be most of making a world. */
  get collider(): Collider {
    return (this.made ??= this.colliders.world.createCollider(this.describe()));
  }

  /** Where a ray first meets it. One that starts inside meets it at once. */
  castRay(origin: Vec3, direction: Vec3, reach: number): RayIntersection | undefined {
    const { world, point, way } = this.colliders;
    const hit = world.colliders.raw.coCastRayAndGetNormal(
      this.collider.handle,
      load(point, origin),
      load(way, direction),
      reach,
      true,
    );
    return hit && RayIntersection.fromBuffer(hit);
  }

  /** Whether it meets the line from `origin` to `origin + offset`. */
  meetsLine(origin: Vec3, offset: Vec3): boolean {
    const { world, point, way } = this.colliders;
    return world.colliders.raw.coIntersectsRay(this.collider.handle, load(point, origin), load(way, offset), 1);
  }

  /** The nearest point of its surface, also from inside. */
  project(from: Vec3): PointProjection {
    const { world, point } = this.colliders;
    return PointProjection.fromBuffer(
      world.colliders.raw.coProjectPoint(this.collider.handle, load(point, from), false),
    );
  }

  /** For `Physics`, as it takes the body out. */
  dispose(): void {
    if (this.made) this.colliders.world.removeCollider(this.made, false);
  }
}
