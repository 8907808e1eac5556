import { MAX_PLAYERS } from '#shared/content/hero.ts';
import type { PropKind } from '#shared/content/props.ts';
import { TAU, type Vec3, vec3 } from '#shared/core/math.ts';
import { BASTION, GATEWAY } from '#shared/world/frontier-structures.ts';
import type { Paving, PropSpot } from '#shared/world/level.ts';
import type { Structure } from '#shared/world/structures.ts';
import { KEEP } from './plan.ts';
import type { Plot } from './scatter.ts';

/** The yaw of something that faces each way. */
const FACING = { west: -TAU / 4, east: TAU / 4, south: 0, north: TAU / 2 } as const;
/** A rampart is finished on one face only, so a wall is two, back to back and this far from its middle. */
const WALL_LEAF = 0.06;
const COURT_RADIUS = 8;
const GATE_TOWER_Z = GATEWAY.halfWidth + BASTION.half;
/** Two rows across the road outside the gate. Seats fill from the middle of the front row. */
const START_ROWS = { columns: [0.9, -0.9, 2.5, -2.5], firstX: 44, gap: 2 } as const;
/** Stores inside the front wall, on each side of the gate. */
const STORES: readonly (readonly [kind: PropKind, x: number, z: number])[] = [
  ['crate', 57.2, 6.4],
  ['barrel', 57.4, 8],
  ['pot', 56.4, 11],
  ['crate', 56.6, 12.6],
];
/** Circles that together cover the keep and the ground before its gate. */
const CLEARING = { xs: [50, 62, 72], zs: [-12, 0, 12], radius: 11 } as const;

export interface Keep {
  readonly nexus: Vec3;
  readonly structures: readonly Structure[];
  readonly pavings: readonly Paving[];
  readonly props: readonly PropSpot[];
  readonly plots: readonly Plot[];
  readonly starts: readonly Vec3[];
}

type Place = (x: number, z: number) => Vec3;

function wallsOf(at: Place): Structure[] {
  const { gateX, backX, halfWidth } = KEEP;
  const middleX = (gateX + backX) / 2;
  const front = { from: GATE_TOWER_Z + BASTION.half, to: halfWidth - BASTION.half };
  const northSouth = (x: number, z: number, length: number): Structure[] => [
    { kind: 'rampart', at: at(x - WALL_LEAF, z), yaw: FACING.west, length },
    { kind: 'rampart', at: at(x + WALL_LEAF, z), yaw: FACING.east, length },
  ];
  const sideLength = backX - gateX - 2 * BASTION.half;
  return [-1, 1].flatMap((side): Structure[] => [
    ...northSouth(gateX, (side * (front.from + front.to)) / 2, front.to - front.from),
    ...northSouth(backX, (side * front.to) / 2, front.to),
    { kind: 'rampart', at: at(middleX, side * halfWidth - WALL_LEAF), yaw: FACING.north, length: sideLength },
    { kind: 'rampart', at: at(middleX, side * halfWidth + WALL_LEAF), yaw: FACING.south, length: sideLength },
    { kind: 'bastion', at: at(gateX, side * GATE_TOWER_Z), yaw: FACING.west },
    { kind: 'bastion', at: at(gateX, side * halfWidth), yaw: FACING.west },
    { kind: 'bastion', at: at(backX, side * halfWidth), yaw: FACING.west },
    { kind: 'banner', at: at(gateX - 4.4, side * 9.4), yaw: FACING.west, scale: 1.5 },
    { kind: 'stoneLantern', at: at(gateX - 4, side * 4.8), yaw: 0, scale: 1.3 },
    { kind: 'stoneLantern', at: at(KEEP.nexusX + 5, side * 3.4), yaw: FACING.west, scale: 1 },
  ]);
}

/** The base, on the level ground at the end of a road that arrives at `gateZ`. */
export function raiseKeep(gateZ: number): Keep {
  const at: Place = (x, z) => vec3(x, 0, gateZ + z);
  const nexus = at(KEEP.nexusX, 0);
  const { columns, firstX, gap } = START_ROWS;
  return {
    nexus,
    structures: [
      { kind: 'gateway', at: at(KEEP.gateX, 0), yaw: FACING.west },
      ...wallsOf(at),
      { kind: 'pagoda', at: at(66, -10.6), yaw: FACING.west, scale: 0.9 },
      { kind: 'house', at: at(65, 11.6), yaw: FACING.north, width: 9, depth: 7, storeys: 2 },
    ],
    pavings: [
      { from: at(KEEP.gateX - 5, 0), to: nexus, radius: GATEWAY.halfWidth, surface: 'stone' },
      { from: nexus, to: nexus, radius: COURT_RADIUS, surface: 'stone' },
    ],
    props: [-1, 1].flatMap((side) => STORES.map(([kind, x, z]) => ({ kind, at: at(x, side * z), yaw: z }))),
    plots: CLEARING.xs.flatMap((x) => CLEARING.zs.map((z) => ({ at: at(x, z), radius: CLEARING.radius }))),
    starts: Array.from({ length: MAX_PLAYERS }, (_, seat) =>
      at(firstX + Math.floor(seat / columns.length) * gap, columns[seat % columns.length]),
    ),
  };
}
