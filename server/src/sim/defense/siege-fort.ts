import { type Cell, type Plan, planAt, type Rotation, slotFor, turnCell } from '#shared/build/grid.ts';
import type { TowerPlan } from '#shared/build/tower-placement.ts';
import { BUILDING, type MaterialId, type PieceKind } from '#shared/content/pieces.ts';
import type { TowerKind } from '#shared/content/towers.ts';
import { type Vec3, vec3 } from '#shared/core/math.ts';

/** A piece of the south side. The other three sides are this one, turned about the Nexus. */
interface Part {
  readonly cell: Cell;
  readonly kind: PieceKind;
  readonly rotation: Rotation;
  readonly material: MaterialId;
}

const Facing = { Out: 0, East: 1, In: 2, West: 3 } as const;
const ROTATIONS: readonly Rotation[] = [0, 1, 2, 3];
/** Rows of cells, counted from the Nexus. */
const Row = { Yard: 2, Rampart: 3, Gate: 4 } as const;
const GATE_COLUMNS = [-1, 0] as const;
const STAIR_COLUMNS = [-2, 1] as const;
const SHELTER_COLUMNS = [-3, 2] as const;
const RAMPART_COLUMNS = [...GATE_COLUMNS, ...STAIR_COLUMNS, ...SHELTER_COLUMNS] as const;
const KEEP_COLUMNS = [-4, 3] as const;

function part(cell: Cell, kind: PieceKind, material: MaterialId, rotation: Rotation = Facing.Out): Part {
  return { cell, kind, rotation, material };
}

function rampart(): Part[] {
  return [
    ...[...RAMPART_COLUMNS, ...KEEP_COLUMNS].map((x) => part(vec3(x, 0, Row.Rampart), 'wall', 'stone')),
    ...RAMPART_COLUMNS.map((x) => part(vec3(x, 1, Row.Rampart), 'floor', 'wood')),
    ...STAIR_COLUMNS.map((x) => part(vec3(x, 0, Row.Yard), 'ramp', x < 0 ? 'wood' : 'stone')),
    ...SHELTER_COLUMNS.flatMap((x) => [
      part(vec3(x, 1, Row.Rampart), 'wall', 'wood'),
      part(vec3(x, 1, Row.Rampart), 'roof', 'wood'),
    ]),
  ];
}

function gatehouse(): Part[] {
  return GATE_COLUMNS.flatMap((x) => {
    const flank = x < 0 ? Facing.West : Facing.East;
    return [
      part(vec3(x, 0, Row.Yard), 'floor', 'stone'),
      part(vec3(x, 0, Row.Rampart), 'wall', 'iron', Facing.In),
      part(vec3(x, 0, Row.Gate), 'wall', 'iron'),
      part(vec3(x, 0, Row.Gate), 'wall', 'iron', flank),
      part(vec3(x, 1, Row.Gate), 'floor', 'iron'),
      part(vec3(x, 1, Row.Gate), 'wall', 'wood', flank),
      part(vec3(x, 1, Row.Gate), 'roof', 'stone'),
    ];
  });
}

function keep(): Part[] {
  const storey = (y: number): Cell => vec3(Row.Rampart, y, Row.Rampart);
  const room = (y: number, material: MaterialId): Part[] => [
    part(storey(y), 'floor', material),
    ...ROTATIONS.map((rotation) => part(storey(y), 'wall', material, rotation)),
  ];
  return [
    ...[Facing.In, Facing.West].map((rotation) => part(storey(0), 'wall', 'stone', rotation)),
    // Open on the inside, so that the rampart runs through.
    part(storey(1), 'floor', 'stone'),
    ...[Facing.Out, Facing.East].map((rotation) => part(storey(1), 'wall', 'stone', rotation)),
    ...room(2, 'stone'),
    ...room(3, 'wood'),
    part(storey(3), 'roof', 'iron'),
  ];
}

/** A square of ramparts with four gatehouses and four keeps. Each piece comes after one that holds it up. */
export function planSiegeFort(): Plan[] {
  return [...rampart(), ...gatehouse(), ...keep()].flatMap(({ cell, kind, rotation, material }) =>
    ROTATIONS.map((turns) => planAt(turnCell(cell, turns), kind, ROTATIONS[(rotation + turns) % 4], material)),
  );
}

/** Six to a side: two in the gatehouse, two on the rampart behind it, and two on the ground before the wall. */
export function planSiegeTowers(): TowerPlan[] {
  const south: readonly [Cell, TowerKind][] = [
    [vec3(GATE_COLUMNS[0], 1, Row.Gate), 'cannon'],
    [vec3(GATE_COLUMNS[1], 1, Row.Gate), 'laser'],
    [vec3(GATE_COLUMNS[0], 1, Row.Rampart), 'laser'],
    [vec3(GATE_COLUMNS[1], 1, Row.Rampart), 'rocket'],
    [vec3(SHELTER_COLUMNS[0], 0, Row.Gate), 'cannon'],
    [vec3(SHELTER_COLUMNS[1], 0, Row.Gate), 'rocket'],
  ];
  return south.flatMap(([cell, kind]) =>
    ROTATIONS.map((turns) => ({ slot: slotFor(turnCell(cell, turns), 'ramp', 0), kind })),
  );
}

/** Where a seat stands as the siege opens: on the rampart, at the head of a stair. */
export function siegePost(seat: number): Vec3 {
  const column = STAIR_COLUMNS[Math.floor(seat / ROTATIONS.length) % STAIR_COLUMNS.length];
  const { x, y, z } = turnCell(vec3(column, 1, Row.Rampart), seat % ROTATIONS.length);
  const { cellSize, storeyHeight, slabThickness } = BUILDING;
  return vec3((x + 0.5) * cellSize, y * storeyHeight + slabThickness, (z + 0.5) * cellSize);
}
