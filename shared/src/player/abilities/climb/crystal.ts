import { CRYSTAL } from '#shared/content/parkour.ts';
import { dot, levelled, pointAlong, raised, type Vec3, vec3 } from '#shared/core/math.ts';
import { TICK_SECONDS, ticksOf } from '#shared/core/ticks.ts';
import { intoFrame, turnOf } from '#shared/world/frame.ts';
import { carrierFrame, moverOf } from '#shared/world/mover.ts';
import type { Owner, RayHit } from '#shared/world/physics.ts';
import type { Site } from '#shared/world/site.ts';

/** A floor or a ceiling gives the body nothing to hang against. */
const MAX_WALL_TILT = 0.6;
const BOUNCE_CLEARANCE = 0.02;

export interface Lodging {
  /** In the frame of what carries it, as is `out`. */
  readonly point: Vec3;
  /** Level and unit, out of the wall. */
  readonly out: Vec3;
  readonly mover: number;
  readonly owner: Owner;
}

export interface CrystalFlight {
  /** Where it is after each tick. */
  readonly path: readonly Vec3[];
  /** The indexes in `path` at which it bounced. */
  readonly bounces: readonly number[];
  /** Undefined if it shattered or fell away. */
  readonly lodging: Lodging | undefined;
}

function lodge(site: Site, { body, point, normal }: RayHit, clock: number): Lodging | undefined {
  const mover = moverOf(body);
  const frame = carrierFrame(site, mover, clock);
  const out = intoFrame(turnOf(frame), normal);
  if (!body.traits.includes('climbable') || Math.abs(out.y) > MAX_WALL_TILT) return undefined;
  return { point: intoFrame(frame, point), out: levelled(out), mover, owner: body.owner };
}

/** The whole flight of a crystal thrown at `clock`. The server makes the hold from it, and clients draw it. */
export function traceCrystal(site: Site, from: Vec3, direction: Vec3, clock: number): CrystalFlight {
  const path: Vec3[] = [];
  const bounces: number[] = [];
  let lodging: Lodging | undefined;
  let at = from;
  let velocity = pointAlong(vec3(), direction, CRYSTAL.speed);
  // Moving things stand where they did at the throw, so that a crystal hits what the crosshair was on.
  site.setClock(clock);
  for (let tick = 1; tick <= ticksOf(CRYSTAL.flightSeconds); tick++) {
    velocity = raised(velocity, -CRYSTAL.gravity * TICK_SECONDS);
    const next = pointAlong(at, velocity, TICK_SECONDS);
    const hit = site.physics.castBetween(at, next);
    at = hit ? pointAlong(hit.point, hit.normal, BOUNCE_CLEARANCE) : next;
    path.push(at);
    if (!hit) continue;
    if (!hit.body.traits.includes('bouncy')) {
      lodging = hit.distance > 0 ? lodge(site, hit, clock) : undefined;
      break;
    }
    bounces.push(path.length - 1);
    velocity = pointAlong(vec3(), pointAlong(velocity, hit.normal, -2 * dot(velocity, hit.normal)), CRYSTAL.bounce);
  }
  return { path, bounces, lodging };
}
