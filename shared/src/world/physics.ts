import { Ball, ColliderDesc, init, type Rotation } from '@dimforge/rapier3d-compat';
import { directionTo, distance, offsetTo, pointAlong, type Vec3, vec3 } from '#shared/core/math.ts';
import { Body, Colliders, type Owner } from './body.ts';
import { BoundsGrid } from './bounds-grid.ts';
import { type Bounds, type Solid, solidBounds, type Trait } from './solid.ts';
import { isClearOfTerrain, type Terrain, terrainHeight } from './terrain.ts';

export type { Body, Owner };

export interface RayHit {
  readonly body: Body;
  readonly distance: number;
  readonly point: Vec3;
  readonly normal: Vec3;
}

const GROUND_SWEEP_STEP = 0.02;
/** More than any rounding in Rapier's 32-bit floats. */
const BOUNDS_MARGIN = 0.01;

/** A ray exactly along a line of Rapier's heightfield misses it, and levels are full of round numbers. */
const GROUND_NUDGE = { x: 0.00013, z: 0.00007 } as const;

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

function boxAbout(center: Vec3, half: Vec3): Bounds {
  return { min: pointAlong(center, half, -1), max: pointAlong(center, half, 1) };
}

/**
 * The fixed geometry of a site, in Rapier, and the questions that the game asks of it. A grid picks the colliders to
 * ask, because Rapier's own index needs a step after every change, and V8 takes seconds and 170 MB to compile that step.
 */
export class Physics {
  /** How many bodies have been taken out. */
  removals = 0;
  private readonly colliders = new Colliders();
  private readonly grid: BoundsGrid<Body>;
  private readonly terrain: Terrain;
  private readonly ground: Body;

  private readonly traits: readonly Trait[];

  /** `traits` are those of a solid that names none. */
  constructor(terrain: Terrain, traits: readonly Trait[] = []) {
    this.traits = traits;
    const { cells, cellSize, heights } = terrain;
    const half = (cells * cellSize) / 2;
    const ground = ColliderDesc.heightfield(cells, cells, heights, vec3(2 * half, 1, 2 * half));
    ground.setTranslation(GROUND_NUDGE.x, 0, GROUND_NUDGE.z);
    const bounds = boxAbout(vec3(), vec3(half, Infinity, half));
    this.terrain = terrain;
    this.grid = new BoundsGrid(half);
    this.ground = new Body(
      this.colliders,
      { owner: { type: 'terrain' }, surface: 'grass', traits: [], bounds },
      () => ground,
    );
  }

  /** The body's collider may afterwards be moved anywhere along `travel`. */
  add(solid: Solid, owner: Owner, travel: Vec3 = vec3()): Body {
    const { center, half } = middleOf(solid);
    const slack = (metres: number): number => Math.abs(metres) / 2 + BOUNDS_MARGIN;
    const swept = vec3(half.x + slack(travel.x), half.y + slack(travel.y), half.z + slack(travel.z));
    return this.addRoaming(solid, owner, boxAbout(pointAlong(center, travel, 0.5), swept));
  }

  /** The body's collider may afterwards be moved and turned anywhere within `bounds`. */
  addRoaming(solid: Solid, owner: Owner, bounds: Bounds): Body {
    const { surface, traits = this.traits } = solid;
    const body = new Body(this.colliders, { owner, surface, traits, bounds }, () => describe(solid));
    this.grid.add(body);
    return body;
  }

  remove(body: Body): void {
    this.removals++;
    this.grid.remove(body);
    body.dispose();
  }

  /** The bodies, terrain aside, whose bounds meet a box. Gathered first, so the caller is free to change the world. */
  near(center: Vec3, half: Vec3): Body[] {
    return this.grid.within(boxAbout(center, half));
  }

  /** The bodies, terrain aside, that come within `margin` of a solid. */
  touching(solid: Solid, margin: number, accept?: (body: Body) => boolean): Body[] {
    const { center, half } = middleOf(solid);
    const { shape, translation, rotation } = describe(solid);
    return this.near(center, pointAlong(half, vec3(1, 1, 1), margin)).filter(
      (body) => (!accept || accept(body)) && body.collider.contactShape(shape, translation, rotation, margin),
    );
  }

  /** The first thing along a unit direction. */
  castRay(origin: Vec3, direction: Vec3, reach: number, accept?: (body: Body) => boolean): RayHit | undefined {
    let first: RayHit | undefined;
    const end = pointAlong(origin, direction, reach);
    const bodies = this.grid.along(origin, end, 0);
    if (!isClearOfTerrain(this.terrain, origin, end)) bodies.push(this.ground);
    for (const body of bodies) {
      if (accept && !accept(body)) continue;
      const hit = body.castRay(origin, direction, first?.distance ?? reach);
      if (!hit || hit.timeOfImpact >= (first?.distance ?? Infinity)) continue;
      const point = pointAlong(origin, direction, hit.timeOfImpact);
      first = { body, distance: hit.timeOfImpact, point, normal: hit.normal };
    }
    return first;
  }

  /** The first thing between two points. */
  castBetween(from: Vec3, to: Vec3, accept?: (body: Body) => boolean): RayHit | undefined {
    const reach = distance(from, to);
    if (reach === 0) return undefined;
    return this.castRay(from, directionTo(from, to), reach, accept);
  }

  /** Whether anything is between two points. Quicker than asking what comes first. */
  isBlocked(from: Vec3, to: Vec3, accept?: (body: Body) => boolean): boolean {
    if (distance(from, to) === 0) return false;
    const offset = offsetTo(from, to);
    const blocks = (body: Body): boolean => (!accept || accept(body)) && body.meetsLine(from, offset);
    return this.grid.someAlong(from, to, blocks) || (!isClearOfTerrain(this.terrain, from, to) && blocks(this.ground));
  }

  /** For each body that a ball would meet between two points, were no other in its way: how much of the way it goes. */
  sweepEach(from: Vec3, to: Vec3, radius: number, accept?: (body: Body) => boolean): { body: Body; share: number }[] {
    const way = offsetTo(from, to);
    const ball = new Ball(radius);
    return this.grid.along(from, to, radius).flatMap((body) => {
      if (accept && !accept(body)) return [];
      const hit = body.collider.castShape(vec3(), ball, from, turnAboutY(0), way, 0, 1, false);
      return hit ? [{ body, share: hit.time_of_impact }] : [];
    });
  }

  /** How much of the way between two points, 0 to 1, a ball travels before it touches anything. */
  sweepBall(from: Vec3, to: Vec3, radius: number): number {
    const way = offsetTo(from, to);
    const free = Math.min(1, ...this.sweepEach(from, to, radius).map(({ share }) => share));
    // Rapier's sweeps sometimes pass through a heightfield, so the ground is walked in short steps instead.
    const step = GROUND_SWEEP_STEP / Math.max(distance(from, to), GROUND_SWEEP_STEP);
    for (let share = 0; share < free; share += step) {
      const { x, y, z } = pointAlong(from, way, Math.min(share + step, free));
      if (y - radius < terrainHeight(this.terrain, x, z)) return share;
    }
    return free;
  }

  free(): void {
    this.colliders.free();
  }
}
