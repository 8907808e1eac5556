import { TAU, type Vec3, vec3 } from '#shared/core/math.ts';
import { boxIn, hullIn, type Placed } from './placed.ts';
import { rectangle, type Solid, type Surface, toWorld } from './solid.ts';

/**
 * One length of the forest's edge, which nobody passes. A `thicket` is a brushwood fence with bamboo behind it, a
 * `weir` carries the edge across water, and a `cascade` is the cliff down which the water comes.
 */
export interface Edge extends Placed {
  readonly kind: 'thicket' | 'weir' | 'cascade';
}

/** One model, drawn larger or smaller. A `jizo` is a wayside statue. */
export interface Waymark extends Placed {
  readonly kind: 'torch' | 'boulder' | 'jizo' | 'pillar' | 'tent';
  readonly scale: number;
}

/** What is left of a building's stone base. */
export interface Terrace extends Placed {
  readonly kind: 'terrace';
  readonly width: number;
  readonly depth: number;
  readonly height: number;
}

/** An arch of planks between red rails. */
export interface Footbridge extends Placed {
  readonly kind: 'footbridge';
}

export type ForestStructure = Edge | Waymark | Terrace | Footbridge;

/** It reaches back from its origin by `depth`. */
export const EDGE = { length: 4.6, depth: 1.2, height: 9, footing: 3 } as const;
export const TORCH = { half: 0.16, height: 2 } as const;
export const BOULDER = { sides: 7, radius: 1, topRadius: 0.7, height: 1.05 } as const;
export const JIZO = { half: 0.3, height: 1.25 } as const;
export const PILLAR = { half: 0.42, height: 3.8 } as const;
export const TENT = { halfWidth: 1.9, halfDepth: 1.7, height: 2.7 } as const;
export const FOOTBRIDGE = { length: 11, halfWidth: 1.9, rise: 1.15, spans: 8, thickness: 0.22, rail: 0.95 } as const;

const KINDS: Readonly<Record<ForestStructure['kind'], true>> = {
  thicket: true,
  weir: true,
  cascade: true,
  torch: true,
  boulder: true,
  jizo: true,
  pillar: true,
  tent: true,
  terrace: true,
  footbridge: true,
};
/** Solids reach this far below their base, so that none hovers on a slope. */
const FOOTING = 0.6;
const RAIL_THICKNESS = 0.14;
const RIDGE_HALF = 0.05;

export function isForestStructure(structure: { readonly kind: string }): structure is ForestStructure {
  return structure.kind in KINDS;
}

export function isEdge(structure: { readonly kind: string }): structure is Edge {
  return structure.kind === 'thicket' || structure.kind === 'weir' || structure.kind === 'cascade';
}

/** The middle of a footbridge's deck at each joint, in its own space. Its ends dip into the banks. */
export function footbridgeJoints(): Vec3[] {
  const { length, rise, spans, thickness } = FOOTBRIDGE;
  return Array.from({ length: spans + 1 }, (_, joint) => {
    const share = joint / spans;
    return vec3((share - 0.5) * length, 4 * share * (1 - share) * rise - thickness / 2, 0);
  });
}

function box(structure: Placed, surface: Surface, size: Vec3, footing = FOOTING, z = 0): Solid {
  return boxIn(structure, surface, vec3(0, (size.y - footing) / 2, z), vec3(size.x, (size.y + footing) / 2, size.z));
}

function column(waymark: Waymark, surface: Surface, { half, height }: { half: number; height: number }): Solid {
  return box(waymark, surface, vec3(half * waymark.scale, height * waymark.scale, half * waymark.scale));
}

function boulderSolid(boulder: Waymark): Solid {
  const { sides, radius, topRadius, height } = BOULDER;
  const ring = (y: number, reach: number): Vec3[] =>
    Array.from({ length: sides }, (_, side) =>
      toWorld(vec3(), ((side + 0.5) * TAU) / sides, vec3(0, y, reach * boulder.scale)),
    );
  return hullIn(boulder, 'stone', [ring(-FOOTING, radius), ring(height * boulder.scale, topRadius)]);
}

function tentSolid(tent: Waymark): Solid {
  const [halfWidth, halfDepth] = [TENT.halfWidth * tent.scale, TENT.halfDepth * tent.scale];
  const ridge = rectangle(RIDGE_HALF, TENT.height * tent.scale, halfDepth);
  return hullIn(tent, 'wood', [rectangle(halfWidth, -FOOTING / 2, halfDepth), ridge]);
}

function footbridgeSolids(bridge: Footbridge): Solid[] {
  const { halfWidth, thickness, rail } = FOOTBRIDGE;
  const joints = footbridgeJoints();
  return joints.slice(1).flatMap((to, span) => {
    const strip = (middle: number, half: number, lift: number): Vec3[] =>
      rectangle(1, 0, half).map(({ x, z }) => {
        const end = x < 0 ? joints[span] : to;
        return vec3(end.x, end.y + lift, middle + z);
      });
    const rails = [-halfWidth, halfWidth].map((z) =>
      hullIn(bridge, 'wood', [strip(z, RAIL_THICKNESS / 2, 0), strip(z, RAIL_THICKNESS / 2, rail)]),
    );
    return [hullIn(bridge, 'wood', [strip(0, halfWidth, -thickness), strip(0, halfWidth, 0)]), ...rails];
  });
}

export function forestSolids(structure: ForestStructure): Solid[] {
  switch (structure.kind) {
    case 'thicket':
    case 'weir':
    case 'cascade': {
      const size = vec3(EDGE.length / 2, EDGE.height, EDGE.depth / 2);
      return [box(structure, structure.kind === 'cascade' ? 'stone' : 'wood', size, EDGE.footing, -size.z)];
    }
    case 'torch':
      return [column(structure, 'wood', TORCH)];
    case 'jizo':
      return [column(structure, 'stone', JIZO)];
    case 'pillar':
      return [column(structure, 'stone', PILLAR)];
    case 'boulder':
      return [boulderSolid(structure)];
    case 'tent':
      return [tentSolid(structure)];
    case 'terrace':
      return [box(structure, 'stone', vec3(structure.width / 2, structure.height, structure.depth / 2))];
    case 'footbridge':
      return footbridgeSolids(structure);
  }
}
