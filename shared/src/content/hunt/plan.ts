import { directionOf, flatDistance, lerp, type Vec2, yawOf } from '#shared/core/math.ts';
import { type Area, type Paving, type Side, SIDES, type Spawner } from '#shared/world/level.ts';
import { disc, path } from '#shared/world/paving.ts';

export const HALF_SIZE = 86;

/** An open place in the forest. */
export interface Place extends Area {
  /** Of the ground in its middle. */
  readonly height: number;
  /** The bends of the path that comes to it from the place before. */
  readonly via: readonly Vec2[];
  /** Something stands in it that needs level ground. */
  readonly isLevel?: boolean;
}

const at = (x: number, z: number): Vec2 => ({ x, z });

export const GATE: Place = { name: 'Forest Gate', center: at(-64, 74), radius: 7.5, height: 2.2, via: [] };
export const SHRINE: Place = {
  name: 'Blade Shrine',
  center: at(-62, 38),
  radius: 12,
  height: 4,
  via: [at(-64, 62), at(-62, 50)],
  isLevel: true,
};
export const CANES: Place = {
  name: 'Whispering Canes',
  center: at(-62, -4),
  radius: 13,
  height: 2.6,
  via: [at(-70, 26), at(-72, 14)],
};
export const YARD: Place = {
  name: 'Cutter’s Yard',
  center: at(-60, -56),
  radius: 14,
  height: 5,
  via: [at(-52, -22), at(-62, -38)],
  isLevel: true,
};
export const HOLLOW: Place = {
  name: 'Jizo Hollow',
  center: at(-18, -60),
  radius: 12,
  height: 2.8,
  via: [at(-48, -60), at(-36, -68)],
};
export const FORD: Place = {
  name: 'Heron Ford',
  center: at(23, -62),
  radius: 15,
  height: 1.6,
  via: [at(-2, -52), at(8, -62)],
  isLevel: true,
};
export const RUINS: Place = {
  name: 'Fallen Temple',
  center: at(63, -46),
  radius: 17,
  height: 3.8,
  via: [at(40, -62), at(50, -58)],
  isLevel: true,
};
export const CAMP: Place = {
  name: 'Oni Camp',
  center: at(62, 8),
  radius: 14,
  height: 5.6,
  via: [at(65, -28), at(72, -14)],
  isLevel: true,
};
export const RING: Place = {
  name: 'Warden’s Ring',
  center: at(58, 56),
  radius: 14,
  height: 3.8,
  via: [at(64, 22), at(70, 36)],
};
export const CLEARING: Place = {
  name: 'Firefly Clearing',
  center: at(0, 10),
  radius: 23,
  height: 2.4,
  via: [at(40, 64), at(28, 56), at(24, 34)],
  isLevel: true,
};

/** In the order in which the path winds through them: once round the forest, and in to its middle. */
export const PLACES: readonly Place[] = [GATE, SHRINE, CANES, YARD, HOLLOW, FORD, RUINS, CAMP, RING, CLEARING];

/** It crosses the ford from north to south, shallow enough to wade. */
export const STREAM = {
  bends: [at(24, -78), at(23, -70), at(23, -55), at(26, -46), at(22, -38)],
  radius: 2.6,
  bed: 0.6,
  surface: 1,
} as const;

/** A bay off each side of the clearing, from which the waves come. */
export const DENS = { distance: 30, radius: 6, half: 3 } as const;
const DEN_YAWS: Readonly<Record<Side, number>> = {
  north: yawOf(0, -1),
  east: yawOf(1, 0),
  south: yawOf(0, 1),
  west: yawOf(-1, 0),
};
const PATH_RADIUS = 1.7;

export function offsetIn({ center }: Area, x: number, z: number): Vec2 {
  return at(center.x + x, center.z + z);
}

function between(from: Vec2, to: Vec2, share: number): Vec2 {
  return at(lerp(from.x, to.x, share), lerp(from.z, to.z, share));
}

/** Replaces each bend by two gentler ones, and leaves the ends where they are. */
function cutCorners(points: readonly Vec2[]): Vec2[] {
  const cut = points
    .slice(1, -1)
    .flatMap((bend, index) => [between(bend, points[index], 0.25), between(bend, points[index + 2], 0.25)]);
  return [points[0], ...cut, points[points.length - 1]];
}

/** The middle line of the path from the place before this one. */
export function pathTo(place: Place): Vec2[] {
  const before = PLACES[PLACES.indexOf(place) - 1];
  return cutCorners(cutCorners([before.center, ...place.via, place.center]));
}

/** Where the path is `metres` short of a place's middle, or `aside` metres to the right of there, and which way it runs. */
export function shortOf(place: Place, metres: number, aside = 0): Vec2 & { yaw: number } {
  const points = pathTo(place);
  let [end, left] = [points.length - 1, metres];
  for (; end > 1 && left > flatDistance(points[end], points[end - 1]); end--) {
    left -= flatDistance(points[end], points[end - 1]);
  }
  const [from, to] = [points[end - 1], points[end]];
  const span = flatDistance(from, to);
  const { x, z } = between(to, from, left / span);
  const [runX, runZ] = [(to.x - from.x) / span, (to.z - from.z) / span];
  return { x: x - runZ * aside, z: z + runX * aside, yaw: yawOf(runX, runZ) };
}

export function denOf(side: Side, distance: number = DENS.distance): Vec2 & { yaw: number } {
  const { x, z } = directionOf(DEN_YAWS[side], 0);
  return { ...offsetIn(CLEARING, Math.round(x) * distance, Math.round(z) * distance), yaw: DEN_YAWS[side] };
}

export function createSpawners(): Spawner[] {
  return SIDES.map((side) => {
    const { x, z } = denOf(side);
    return { side, center: at(x, z), half: at(DENS.half, DENS.half) };
  });
}

export function createStream(): Paving[] {
  return path('water', STREAM.radius, cutCorners(STREAM.bends));
}

export function createPavings(): Paving[] {
  return [
    ...PLACES.slice(2).flatMap((place) => path('earth', PATH_RADIUS, pathTo(place))),
    ...SIDES.flatMap((side) => [...path('earth', 1.3, [CLEARING.center, denOf(side)]), disc('earth', 4, denOf(side))]),
    disc('earth', 6.5, offsetIn(YARD, -1, -1)),
    disc('earth', 8, CAMP.center),
    disc('earth', 8.5, RING.center),
    ...path('stone', PATH_RADIUS, pathTo(SHRINE)),
    disc('stone', 5.5, offsetIn(SHRINE, 0, -2)),
    disc('stone', 3.4, HOLLOW.center),
    disc('stone', 7, RUINS.center),
    disc('stone', 3.5, offsetIn(RUINS, 6, -4)),
    disc('stone', 3, offsetIn(RUINS, -5, 6)),
    disc('stone', 7.5, CLEARING.center),
    ...createStream(),
  ];
}
