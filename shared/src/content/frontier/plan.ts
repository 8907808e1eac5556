import type { WildKind } from '#shared/world/frontier-structures.ts';

/** Players stay within this distance of the middle. */
export const HALF_SIZE = 76;

/** The road runs from west to east, through waypoints that are evenly spaced on X and random on Z. */
export const ROAD = {
  halfWidth: 3,
  firstX: -66,
  spacing: 22,
  spans: 5,
  /** How far from the middle line a waypoint may lie, and how far the first and the last may. */
  reach: 46,
  endReach: 28,
  /** The most that Z changes between two waypoints, which bounds how tight a bend is. */
  widestSwing: 58,
  /** All the swings together, so that no seed's road is much easier to hold than another's. */
  totalSwing: [160, 200],
  tries: 400,
  /** Of the spacing: how far the curve holds its course past a waypoint. Under 1, so that X only ever rises. */
  tangentShare: 0.78,
  /** From the last waypoint it runs straight, through the gate, to here. */
  endX: 60,
} as const;

export const LAND = {
  /** The terrain reaches well past the play area, and ends level at the height of its rim. */
  cells: 112,
  cellSize: 2,
  /** The gentle swell that the road follows too. */
  swell: { height: 2.2, wavelength: 70 },
  /** Hills that rise between these distances from the road. */
  knolls: { height: 5.5, wavelength: 34, from: 7, to: 24 },
  drifts: { height: 0.22, wavelength: 8 },
  /** The bank that closes the valley in, between these distances from the middle. */
  rim: { height: 7, from: 73, to: 96 },
  /** How far from the keep's walls the ground is back to its own shape. */
  keepBlend: 16,
} as const;

/** The walled court at the road's end. Its gate faces west, and Z is measured from the road. */
export const KEEP = { gateX: 53, backX: 74, halfWidth: 17, nexusX: 64 } as const;

/** How one kind of tree or rock is strewn. */
export interface Strewing {
  readonly kind: WildKind;
  readonly perHectare: number;
  readonly scale: readonly [least: number, most: number];
}

export const SCATTER = {
  maxSlopeDegrees: 15,
  /** Nothing's outline comes nearer to the road's edge than this. */
  verge: 1,
  /** The chance of keeping a spot rises from `nearChance` to 1 between these distances from the road. */
  nearChance: 0.04,
  near: 5,
  far: 26,
  /** Spots that are tried for each thing before it is given up. */
  tries: 200,
} as const;

/** The largest first, while there is room. */
export const STREWINGS: readonly Strewing[] = [
  { kind: 'ginkgo', perHectare: 13, scale: [0.95, 1.45] },
  { kind: 'fir', perHectare: 56, scale: [0.85, 1.6] },
  { kind: 'outcrop', perHectare: 30, scale: [0.55, 1.7] },
];
