import { type Cell, type Plan, planAt, type Rotation } from '#shared/build/grid.ts';
import { BUILDING, type PieceKind } from '#shared/content/pieces.ts';
import { vec3 } from '#shared/core/math.ts';

/** Cells from the Nexus to each wall. */
const REACH = 3;
const TURNS: readonly Rotation[] = [0, 1, 2, 3];
const COLUMNS = Array.from({ length: REACH * 2 }, (_, index) => index - REACH);

/** From the Nexus to the middle of the rampart: every piece can be reached from the ground within this square. */
export const RAMPART_METRES: number = (REACH - 0.5) * BUILDING.cellSize;

function turnCell({ x, y, z }: Cell, turns: number): Cell {
  return turns === 0 ? vec3(x, y, z) : turnCell(vec3(z, y, -x - 1), turns - 1);
}

/** Pieces of the south side, facing out, and their like on the other three. */
function allRound(kind: PieceKind, cells: readonly Cell[]): Plan[] {
  return TURNS.flatMap((turns) => cells.map((cell) => planAt(turnCell(cell, turns), kind, turns)));
}

function rampart(columns: readonly number[]): Plan[] {
  return allRound(
    'floor',
    columns.map((x) => vec3(x, 1, REACH - 1)),
  );
}

/** The bots' fort, in the order of building: a ring of walls, a ramp and a platform on each side, a walk all round. */
export const BLUEPRINT: readonly (readonly Plan[])[] = [
  allRound(
    'wall',
    COLUMNS.map((x) => vec3(x, 0, REACH - 1)),
  ),
  [...allRound('ramp', [vec3(0, 0, REACH - 2)]), ...rampart([-1, 0])],
  rampart(COLUMNS.slice(1).filter((x) => x !== -1 && x !== 0)),
];
