import { HERO } from '#shared/content/hero.ts';
import { HANG, PARKOUR_ACTIONS, PARKOUR_SIGHT } from '#shared/content/parkour.ts';
import { dot, flatDistance, length2, offsetTo, pointAlong, raised, type Vec3, vec3 } from '#shared/core/math.ts';
import { bodyFits } from '#shared/player/contact.ts';
import { DOWN, isWalkable } from '#shared/player/ground.ts';
import { ledgePoint } from '#shared/world/ledge.ts';
import type { RayHit } from '#shared/world/physics.ts';
import type { Site } from '#shared/world/site.ts';
import type { Obstacle } from './obstacle.ts';

const UP = vec3(0, 1, 0);
const ACTIONS = Object.values(PARKOUR_ACTIONS);
const TALLEST = Math.max(...ACTIONS.map((action) => action.maxHeight));
const THICKEST = Math.max(...ACTIONS.map((action) => action.maxThickness).filter(Number.isFinite));
const MIN_APPROACH = Math.cos((PARKOUR_SIGHT.maxApproachDegrees * Math.PI) / 180);
const FACE_HEIGHTS = [HERO.stepHeight + 0.03, 1, 1.5, HANG.height];
/** Between the rays that feel their way up a face and across a top. */
const PROBE_STEP = 0.1;
const RISE_STEP = 0.25;
/** A top that dips by more than this from one ray to the next has ended. */
const TOP_DIP = 0.3;
/** How far onto the top the body would like to stand, and how far past the far edge to land. */
const STANDING_DEPTH = 0.5;
const LANDING_GAP = 1;
/** A landing further below the feet than this is left to gravity. */
const MAX_LANDING_DROP = 0.7;
const SPLINE_STEP = 0.05;
/** A marked ledge can be taken from this far to the side of the way of running, and from a little beneath it. */
const SPLINE_SLACK = 0.5;

export interface Approach {
  readonly feet: Vec3;
  /** Level and unit. */
  readonly way: Vec3;
  readonly reach: number;
}

/** The surface under a point. A ray that starts inside something has found none. */
function floorUnder({ physics }: Site, from: Vec3, depth: number): RayHit | undefined {
  const hit = physics.castRay(from, DOWN, depth);
  return hit && hit.distance > 0 ? hit : undefined;
}

/** Follows the first face ahead up to its edge. Moving things have none that would still be there on arrival. */
function findEdge(site: Site, { feet, way, reach }: Approach): Vec3 | undefined {
  const ahead = (height: number, length: number): RayHit | undefined =>
    site.physics.castRay(raised(feet, height), way, length);
  for (const lowest of FACE_HEIGHTS) {
    let face = ahead(lowest, reach);
    if (!face || isWalkable(face)) continue;
    const { normal } = face;
    if (face.body.owner.type === 'mover' || -dot(normal, way) < MIN_APPROACH * length2(normal.x, normal.z))
      return undefined;
    for (let height = lowest + RISE_STEP; height < TALLEST + RISE_STEP; height += RISE_STEP) {
      const above = ahead(height, face.distance + PROBE_STEP * 2);
      if (above && !isWalkable(above)) {
        face = above;
        continue;
      }
      const top = floorUnder(
        site,
        pointAlong(raised(feet, height), way, face.distance + PROBE_STEP / 2),
        RISE_STEP * 2,
      );
      return top && isWalkable(top) ? vec3(face.point.x, top.point.y, face.point.z) : undefined;
    }
    return undefined;
  }
  return undefined;
}

function findMarkedEdge({ level }: Site, { feet, way, reach }: Approach): Vec3 | undefined {
  let best: Vec3 | undefined;
  for (const ledge of level.ledges) {
    for (let along = 0; along <= ledge.points.length - 1; along += SPLINE_STEP) {
      const point = ledgePoint(ledge, along);
      const offset = offsetTo(feet, point);
      const forward = dot(offset, way);
      const inReach = forward > -SPLINE_SLACK && forward < reach && offset.y > HERO.stepHeight && offset.y <= TALLEST;
      if (!inReach || Math.abs(offset.x * way.z - offset.z * way.x) > SPLINE_SLACK) continue;
      if (!best || flatDistance(feet, point) < flatDistance(feet, best)) best = point;
    }
  }
  return best;
}

/** The top, at even steps from the edge for as far as it goes. */
function feelTop(site: Site, ledge: Vec3, way: Vec3): Vec3[] {
  const points: Vec3[] = [];
  for (let depth = PROBE_STEP / 2; depth < THICKEST + PROBE_STEP; depth += PROBE_STEP) {
    const height = (points.at(-1) ?? ledge).y - ledge.y + TOP_DIP;
    const top = floorUnder(site, pointAlong(raised(ledge, height), way, depth), TOP_DIP * 2);
    if (!top) break;
    points.push(top.point);
  }
  return points;
}

/** Measures the obstacle ahead, if there is one with an edge in reach. */
export function detectObstacle(site: Site, approach: Approach): Obstacle | undefined {
  const { feet, way } = approach;
  const { physics } = site;
  const marked = findMarkedEdge(site, approach);
  const ledge = marked ?? findEdge(site, approach);
  if (!ledge) return undefined;
  const height = ledge.y - feet.y;
  // The body rises in front of the edge, so nothing may hang over the place where it does.
  const rising = raised(pointAlong(ledge, way, -HANG.gap), HERO.height - HERO.stepHeight);
  if (!marked && physics.castBetween(raised(feet, HERO.chestHeight), rising)) return undefined;
  const top = feelTop(site, ledge, way);
  if (top.length === 0) return undefined;
  const crossable = top.length * PROBE_STEP <= THICKEST + PROBE_STEP / 2;
  const thickness = crossable ? top.length * PROBE_STEP : Infinity;
  const stand = top[Math.min(Math.floor(STANDING_DEPTH / PROBE_STEP), Math.floor(top.length / 2))];
  const overhead = (point: Vec3): number =>
    physics.castRay(raised(point, PROBE_STEP), UP, HERO.height)?.distance ?? Infinity;
  const headroom = Math.min(overhead(top[0]), overhead(stand)) + PROBE_STEP;
  const standing = bodyFits(site, stand) ? stand : undefined;
  const beyond = crossable ? measureBeyond(site, approach, ledge, thickness) : { drop: Infinity, landing: undefined };
  return { ledge, height, thickness, headroom, standing, ...beyond };
}

function measureBeyond(
  site: Site,
  { feet, way }: Approach,
  ledge: Vec3,
  thickness: number,
): Pick<Obstacle, 'drop' | 'landing'> {
  const over = raised(ledge, HERO.stepHeight);
  const past = pointAlong(over, way, thickness + LANDING_GAP);
  const blocked = [0, HERO.radius * 2].some((up) => site.physics.castBetween(raised(over, up), raised(past, up)));
  const floor = floorUnder(site, past, past.y - feet.y + TALLEST);
  const drop = floor ? feet.y - floor.point.y : Infinity;
  const landing = floor && drop <= MAX_LANDING_DROP ? floor.point : vec3(past.x, feet.y, past.z);
  return { drop, landing: !blocked && bodyFits(site, landing) ? landing : undefined };
}
