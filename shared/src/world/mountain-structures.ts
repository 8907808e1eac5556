import { TAU, type Vec2, type Vec3, vec3 } from '#shared/core/math.ts';
import type { MarkedLedge } from './ledge.ts';
import { boxIn, hullIn, type Placed } from './placed.ts';
import { rectangle, type Solid, type Surface, toWorld } from './solid.ts';

/**
 * A convex prism of rock with a level top. A `crag` is plain: a pillar, a terrace, a wall or a drifting stone.
 * Crystals hold in every side of a `veinedRock`, and in nothing else. A `caveRoof` is seen from below. A `spire`
 * stands too far from the route to be touched, so its model need not be true to it.
 */
export interface Rock extends Placed {
  readonly kind: 'crag' | 'spire' | 'veinedRock' | 'caveRoof';
  /** The rim of its top, counter-clockwise from above. */
  readonly outline: readonly Vec2[];
  readonly height: number;
  /** The size of its base against its top: above 1 it flares like a pillar, and below 1 it overhangs. */
  readonly spread: number;
  readonly top: 'grass' | 'earth' | 'stone';
}

/**
 * A way that starts at `at`, in the middle of its near end, and runs along +Z. A `stair` is stone, and feet take it as
 * a ramp. A `bridge` is planks slung on ropes; the ropes stop nobody.
 */
export interface Walkway extends Placed {
  readonly kind: 'stair' | 'bridge';
  readonly width: number;
  readonly length: number;
  readonly rise: number;
}

/** Lies along X. A `log` is for hurdling, and a dry-stone `wall` for vaulting and for hiding behind. */
export interface Barrier extends Placed {
  readonly kind: 'log' | 'wall';
  readonly length: number;
}

/** A timber post with an arm along +Z, from whose end hangs the ring that takes the wire. */
export interface WirePost extends Placed {
  readonly kind: 'wirePost';
  /** Of the ring's middle. */
  readonly height: number;
  readonly reach: number;
}

/** Crystals bounce off its flat cap. `at` is the foot of its stalk, which is as long as the cap's radius. */
export interface Mushroom extends Placed {
  readonly kind: 'mushroom';
  readonly radius: number;
  /** How far it leans from upright towards +Z, in radians. A quarter turn grows straight out of a wall. */
  readonly tilt: number;
}

/**
 * A thin lip of rock that juts along +Z from a wall, with a straw rope round its curved edge to say that it can be
 * climbed. `at` is on the wall, in the middle of its top.
 */
export interface Shelf extends Placed {
  readonly kind: 'shelf';
  readonly width: number;
  readonly depth: number;
}

/** A wayside shrine: a small roofed house on a stone plinth. */
export interface Shrine extends Placed {
  readonly kind: 'shrine';
  readonly scale: number;
}

export type MountainStructure = Rock | Walkway | Barrier | WirePost | Mushroom | Shelf | Shrine;

export const BARRIERS = {
  log: { height: 0.7, halfThickness: 0.3 },
  wall: { height: 1.45, halfThickness: 0.5 },
} as const;
export const BRIDGE = { thickness: 0.25, sagPerMetre: 0.035, spans: 8 } as const;
export const STAIR = { footing: 0.6 } as const;
/** `drop` is from the arm's middle down to the ring's. */
export const WIRE_POST = { half: 0.25, armHalf: 0.18, drop: 1.6, ringRadius: 0.55 } as const;
export const MUSHROOM = { sides: 10, capThickness: 0.3 } as const;
export const SHELF = { thickness: 0.35, spans: 8 } as const;
export const SHRINE = { halfWidth: 1.1, halfDepth: 0.9, height: 2.7 } as const;

/** A curve bulges past the corners that it runs through, and hands need rock under them. */
const LEDGE_INSET = 0.12;

/** The corners of a rock's base and of its top, in its own space. */
export function rockRings({ outline, height, spread }: Rock): [bottom: Vec3[], top: Vec3[]] {
  return [outline.map(({ x, z }) => vec3(x * spread, 0, z * spread)), outline.map(({ x, z }) => vec3(x, height, z))];
}

/** The middle of a bridge's planks at each joint, in its own space. It is straight between joints. */
export function bridgeJoints({ length, rise }: Walkway): Vec3[] {
  return Array.from({ length: BRIDGE.spans + 1 }, (_, joint) => {
    const share = joint / BRIDGE.spans;
    return vec3(0, rise * share - 4 * share * (1 - share) * length * BRIDGE.sagPerMetre, length * share);
  });
}

/** The curved edge of a shelf's top, in its own space, counter-clockwise from above. */
export function shelfEdge({ width, depth }: Pick<Shelf, 'width' | 'depth'>): Vec3[] {
  return Array.from({ length: SHELF.spans + 1 }, (_, corner) => {
    const angle = (corner / SHELF.spans) * Math.PI;
    return vec3((-Math.cos(angle) * width) / 2, 0, Math.sin(angle) * depth);
  });
}

export function shelfLedge({ at, yaw, width, depth }: Shelf): MarkedLedge {
  const edge = shelfEdge({ width: width - LEDGE_INSET * 2, depth: depth - LEDGE_INSET });
  return { points: edge.map((point) => toWorld(at, yaw, point)) };
}

function upright(structure: Placed, surface: Surface, halfX: number, height: number, halfZ: number): Solid {
  return boxIn(structure, surface, vec3(0, height / 2, 0), vec3(halfX, height / 2, halfZ));
}

/** The corners of a strip of a walkway between two points of its middle line. */
function strip({ width }: Walkway, from: Vec3, to: Vec3, lift = 0): Vec3[] {
  return rectangle(width / 2, 0, 1).map(({ x, z }) => {
    const end = z < 0 ? from : to;
    return vec3(x, end.y + lift, end.z);
  });
}

function bridgeSolids(bridge: Walkway): Solid[] {
  const joints = bridgeJoints(bridge);
  return joints
    .slice(1)
    .map((to, span) =>
      hullIn(bridge, 'wood', [strip(bridge, joints[span], to, -BRIDGE.thickness), strip(bridge, joints[span], to)]),
    );
}

function stairSolid(stair: Walkway): Solid {
  const { length, rise } = stair;
  const base = strip(stair, vec3(), vec3(0, 0, length), -STAIR.footing);
  return hullIn(stair, 'stone', [base, strip(stair, vec3(), vec3(0, rise, length))]);
}

function wirePostSolids(post: WirePost): Solid[] {
  const { half, armHalf, drop, ringRadius } = WIRE_POST;
  const { height, reach } = post;
  return [
    upright(post, 'wood', half, height + drop + armHalf, half),
    boxIn(post, 'wood', vec3(0, height + drop, reach / 2), vec3(armHalf, armHalf, reach / 2 + armHalf)),
    // The ring's hole looks along X, which is the way that players swing.
    boxIn(post, 'iron', vec3(0, height, reach), vec3(armHalf, ringRadius, ringRadius), ['takesWire']),
  ];
}

function capSolid(mushroom: Mushroom): Solid {
  const { radius, tilt } = mushroom;
  const [sin, cos] = [Math.sin(tilt), Math.cos(tilt)];
  const ring = (along: number): Vec3[] =>
    Array.from({ length: MUSHROOM.sides }, (_, side) => {
      const { x, z } = toWorld(vec3(), (side * TAU) / MUSHROOM.sides, vec3(0, 0, radius));
      return vec3(x, along * cos - z * sin, along * sin + z * cos);
    });
  return hullIn(mushroom, 'earth', [ring(radius - MUSHROOM.capThickness), ring(radius)], ['bouncy']);
}

export function mountainSolids(structure: MountainStructure): Solid[] {
  switch (structure.kind) {
    case 'crag':
    case 'spire':
    case 'caveRoof':
      return [hullIn(structure, structure.top, rockRings(structure))];
    case 'veinedRock':
      return [hullIn(structure, structure.top, rockRings(structure), ['climbable'])];
    case 'stair':
      return [stairSolid(structure)];
    case 'bridge':
      return bridgeSolids(structure);
    case 'log':
    case 'wall': {
      const { height, halfThickness } = BARRIERS[structure.kind];
      const surface = structure.kind === 'log' ? 'wood' : 'stone';
      return [upright(structure, surface, structure.length / 2, height, halfThickness)];
    }
    case 'wirePost':
      return wirePostSolids(structure);
    case 'mushroom':
      return [capSolid(structure)];
    case 'shelf': {
      const edge = shelfEdge(structure);
      return [hullIn(structure, 'stone', [edge.map(({ x, z }) => vec3(x, -SHELF.thickness, z)), edge])];
    }
    case 'shrine': {
      const { halfWidth, height, halfDepth } = SHRINE;
      const { scale } = structure;
      return [upright(structure, 'wood', halfWidth * scale, height * scale, halfDepth * scale)];
    }
  }
}
