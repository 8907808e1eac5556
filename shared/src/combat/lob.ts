import { LOBBING, type LobId, LOBS } from '#shared/content/items.ts';
import { directionOf, dot, pointAlong, raised, type Vec3, vec3 } from '#shared/core/math.ts';
import { TICK_SECONDS, ticksOf } from '#shared/core/ticks.ts';
import type { Physics } from '#shared/world/physics.ts';

/** A surface that faces up by this much is a floor. */
const FLOOR_TILT = 0.6;
const CLEARANCE = 0.08;
/** Slower than this after a bounce on a floor, it lies still. */
const REST_SPEED = 1.2;

export interface LobFlight {
  /** Where it is after each tick. It takes effect at the last. */
  readonly path: readonly Vec3[];
  /** The indexes in `path` at which it bounced. */
  readonly bounces: readonly number[];
}

/** The way that a throw leaves the chest, for an aim. */
export function lobDirection(aimYaw: number, aimPitch: number): Vec3 {
  return directionOf(aimYaw, Math.min(aimPitch + LOBBING.loftRadians, Math.PI / 2));
}

/** A whole flight, for the aim line, the server and the picture alike. Monsters do not turn it, so the line holds. */
export function traceLob(physics: Physics, item: LobId, from: Vec3, direction: Vec3): LobFlight {
  const { speed, flightSeconds, bounce, sticks } = LOBS[item];
  const path: Vec3[] = [];
  const bounces: number[] = [];
  let at = from;
  let velocity = pointAlong(vec3(), direction, speed);
  let resting = false;
  while (path.length < ticksOf(flightSeconds) && !(resting && sticks)) {
    if (!resting) {
      velocity = raised(velocity, -LOBBING.gravity * TICK_SECONDS);
      const next = pointAlong(at, velocity, TICK_SECONDS);
      const hit = physics.castBetween(at, next);
      at = hit ? pointAlong(hit.point, hit.normal, CLEARANCE) : next;
      if (hit) {
        bounces.push(path.length);
        velocity = pointAlong(vec3(), pointAlong(velocity, hit.normal, -2 * dot(velocity, hit.normal)), bounce);
        resting = hit.normal.y > FLOOR_TILT && (sticks || dot(velocity, velocity) < REST_SPEED ** 2);
      }
    }
    path.push(at);
  }
  return { path, bounces };
}
