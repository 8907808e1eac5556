import { CatmullRomCurve3, MathUtils, Vector3 } from 'three';
import { anglesTo, pointBetween, raised, TAU, type Vec3, vec3, yawOf } from '#shared/core/math.ts';
import type { Glade } from '#shared/world/glade.ts';
import type { Level } from '#shared/world/level.ts';
import type { Route } from '#shared/world/route.ts';
import { toWorld } from '#shared/world/solid.ts';
import { roomFlight } from './dungeon/room-flight.ts';
import { roadFlight } from './frontier/road-flight.ts';

export interface CameraPose {
  readonly position: Vec3;
  readonly target: Vec3;
}

/** From the Nexus to the middle of the title's swing. */
export const TITLE_BEARING = -0.3;
/** A slow swing to and fro over the south of the plaza. It looks to the left of the Nexus, which clears the menu. */
const TITLE = {
  period: 50,
  swing: 0.04,
  radius: 20,
  height: 2.3,
  bob: 0.15,
  lookLeft: 4.6,
  lookHeight: 3.9,
} as const;

/** From the Nexus: down the north street from over its gate, then round the west of the plaza. */
const INTRO_PATH: readonly Vec3[] = [
  vec3(6, 28, -92),
  vec3(0, 25, -62),
  vec3(-3, 21, -34),
  vec3(-15, 12, -7),
  vec3(-14, 10.5, 22),
];
const ARRIVAL = { behind: 5, above: 2, lookHeight: 3 } as const;

/** In the frame of the first checkpoint: from high and far behind it, where the whole climb is in view. */
const ROUTE_PATH: readonly Vec3[] = [vec3(-95, 105, -60), vec3(-45, 62, -48), vec3(-8, 20, -24), vec3(0, 2.6, -6)];
/** The part of the flight over which the eye comes down from the exit to the way ahead, and where it ends. */
const ROUTE_GAZE = { from: 0.25, to: 0.95, ahead: vec3(0, 1.5, 30) } as const;

/** From the last glade, in to the first: high over the one, and down past the other through the gap above the start. */
const GLADE_FLIGHT = {
  overLast: vec3(44, 36, 14),
  midwayHeight: 30,
  overFirst: vec3(16, 25, 16),
  overStart: vec3(0, 14, -1),
  gaze: { from: 0.15, to: 0.7, height: 2.5, beyondLast: vec3(-36, 6, -26) },
} as const;

function along(path: readonly Vec3[], progress: number): Vec3 {
  const curve = new CatmullRomCurve3(path.map((point) => new Vector3().copy(point)));
  const { x, y, z } = curve.getPoint(MathUtils.smoothstep(progress, 0, 1));
  return vec3(x, y, z);
}

function routeFlight({ checkpoints: [start], exit }: Route, progress: number): CameraPose {
  const place = (point: Vec3): Vec3 => toWorld(start.at, start.yaw, point);
  const lowered = MathUtils.smoothstep(progress, ROUTE_GAZE.from, ROUTE_GAZE.to);
  return {
    position: along(ROUTE_PATH.map(place), progress),
    target: pointBetween(exit.min, place(ROUTE_GAZE.ahead), lowered),
  };
}

function offset(origin: Vec3, { x, y, z }: Vec3): Vec3 {
  return vec3(origin.x + x, origin.y + y, origin.z + z);
}

function gladeFlight(glades: readonly Glade[], start: Vec3, progress: number): CameraPose {
  const { overLast, midwayHeight, overFirst, overStart, gaze } = GLADE_FLIGHT;
  const [first, last] = [glades[0].center, glades[glades.length - 1].center];
  const arrival = toWorld(start, anglesTo(first, start).yaw, vec3(0, ARRIVAL.above, ARRIVAL.behind));
  const midway = raised(pointBetween(last, first, 0.1), midwayHeight);
  const path = [offset(last, overLast), midway, offset(first, overFirst), offset(start, overStart), arrival];
  const turned = MathUtils.smoothstep(progress, gaze.from, gaze.to);
  return {
    position: along(path, progress),
    target: raised(pointBetween(offset(last, gaze.beyondLast), first, turned), gaze.height),
  };
}

export function titleFlight({ nexus = vec3() }: Level, seconds: number): CameraPose {
  const phase = (seconds / TITLE.period) * TAU;
  const bearing = TITLE_BEARING + Math.sin(phase) * TITLE.swing;
  return {
    position: toWorld(nexus, bearing, vec3(0, TITLE.height + Math.sin(phase * 2) * TITLE.bob, TITLE.radius)),
    target: toWorld(nexus, bearing, vec3(-TITLE.lookLeft, TITLE.lookHeight, 0)),
  };
}

/** To just behind the start: down from a view of a route's exit, over a hunt's glades, or over the town and its Nexus. */
export function introFlight(
  { nexus = vec3(), starts, route, glades, road, dungeon }: Level,
  progress: number,
): CameraPose {
  if (dungeon) return roomFlight(dungeon.rooms[0], starts[0], progress);
  if (road) return roadFlight(road, starts[0], progress);
  if (route) return routeFlight(route, progress);
  const [start] = starts;
  if (glades) return gladeFlight(glades, start, progress);
  const arrival = toWorld(start, yawOf(start.x - nexus.x, start.z - nexus.z), vec3(0, ARRIVAL.above, ARRIVAL.behind));
  const position = along([...INTRO_PATH.map((point) => offset(nexus, point)), arrival], progress);
  return { position, target: offset(nexus, vec3(0, ARRIVAL.lookHeight, 0)) };
}
