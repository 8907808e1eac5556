import { Part, slotPart } from '#shared/build/grid.ts';
import { HERO } from '#shared/content/hero.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import { type Vec3, vec3 } from '#shared/core/math.ts';
import { BOSS_RIDE } from '#shared/world/mover.ts';
import type { Body } from '#shared/world/physics.ts';
import { type Terrain, terrainHeight } from '#shared/world/terrain.ts';

export interface Ground {
  readonly y: number;
  readonly normal: Vec3;
  /** Undefined for the terrain. */
  readonly body?: Body;
}

export const DOWN: Vec3 = vec3(0, -1, 0);
const MIN_WALKABLE_NORMAL = Math.cos((HERO.maxSlopeDegrees * Math.PI) / 180) - 1e-3;
/** The middle of the head, which ordinary movement never brings inside a solid. */
const PROBE_HEIGHT = HERO.height - HERO.radius;
const RIM = HERO.radius * 0.7;
const RIM_OFFSETS = [vec3(RIM, 0, 0), vec3(-RIM, 0, 0), vec3(0, 0, RIM), vec3(0, 0, -RIM)] as const;

export function isWalkable({ normal }: { readonly normal: Vec3 }): boolean {
  return normal.y >= MIN_WALKABLE_NORMAL;
}

/** A floor, ramp or roof that appears through a body carries it up, as a rising deck does; a wall pushes it aside. */
function lifts({ owner }: Body): boolean {
  if (owner.type === 'mover') return owner.index !== BOSS_RIDE;
  return owner.type === 'piece' && slotPart(owner.slot) >= Part.Bottom;
}

function topOf(body: Body, x: number, fromY: number, z: number, toY: number): Ground | undefined {
  const { min, max } = body.bounds;
  if (x < min.x || x > max.x || z < min.z || z > max.z || fromY < min.y || toY > max.y) return undefined;
  const hit = body.castRay(vec3(x, fromY, z), DOWN, fromY - toY);
  return hit ? { y: fromY - hit.timeOfImpact, normal: hit.normal, body } : undefined;
}

/** The highest surface straight under a point, from a step above it down to `drop` below. */
function probe(
  terrain: Terrain,
  bodies: readonly Body[],
  at: Vec3,
  drop: number,
  lifting: boolean,
): Ground | undefined {
  const { x, y, z } = at;
  const normal = vec3();
  const earth = terrainHeight(terrain, x, z, normal);
  let best: Ground | undefined = earth >= y - drop ? { y: earth, normal } : undefined;
  for (const body of bodies) {
    let ground = topOf(body, x, y + PROBE_HEIGHT, z, y - drop);
    if (ground && ground.y > y + HERO.stepHeight) {
      ground = lifting && lifts(body) ? topOf(body, x, ground.y + BUILDING.storeyHeight, z, y) : undefined;
    }
    if (ground && (!best || ground.y > best.y)) best = ground;
  }
  return best;
}

/** What is under the middle of the feet. */
export function groundUnder(terrain: Terrain, bodies: readonly Body[], feet: Vec3, drop: number): Ground | undefined {
  return probe(terrain, bodies, feet, drop, true);
}

/** A walkable surface under the rim of the feet, which holds a body whose middle is just past an edge. */
export function ledgeUnder(terrain: Terrain, bodies: readonly Body[], feet: Vec3, drop: number): Ground | undefined {
  if (bodies.length === 0) return undefined;
  for (const offset of RIM_OFFSETS) {
    const ground = probe(terrain, bodies, vec3(feet.x + offset.x, feet.y, feet.z + offset.z), drop, false);
    if (ground && isWalkable(ground) && ground.y <= feet.y + HERO.radius) return ground;
  }
  return undefined;
}
