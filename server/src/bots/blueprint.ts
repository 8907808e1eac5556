import { type Cell, type Plan, planAt, type Rotation, slotFor, turnCell } from '#shared/build/grid.ts';
import type { TowerPlan } from '#shared/build/tower-placement.ts';
import { BUILDING, type PieceKind } from '#shared/content/pieces.ts';
import type { TowerKind } from '#shared/content/towers.ts';
import { vec3 } from '#shared/core/math.ts';

/** Cells from the Nexus to the outer wall. */
const REACH = 3;
const TURNS: readonly Rotation[] = [0, 1, 2, 3];
const [SOUTH, EAST, NORTH, WEST] = TURNS;
const COLUMNS = Array.from({ length: REACH * 2 }, (_, index) => index - REACH);

/** From the Nexus to the middle of the rampart: every piece can be reached from the ground within this square. */
export const RAMPART_METRES: number = (REACH - 0.5) * BUILDING.cellSize;

/** Pieces of the south side, facing out, and their like on other sides. */
function allRound(kind: PieceKind, cells: readonly Cell[], sides = TURNS): Plan[] {
  return sides.flatMap((turns) => cells.map((cell) => planAt(turnCell(cell, turns), kind, turns)));
}

function outerCells(y: number, columns: readonly number[]): Cell[] {
  return columns.map((x) => vec3(x, y, REACH - 1));
}

/** The one way in, at the west end of the south wall. */
const GATE: Plan = planAt(vec3(-REACH, 0, REACH - 1), 'wall', SOUTH);

/** Sealed, and tight round the Nexus. */
export const KEEP: readonly Plan[] = allRound('wall', [vec3(-1, 0, 0), vec3(0, 0, 0)]);

export const OUTER_WALL: readonly Plan[] = allRound('wall', outerCells(0, COLUMNS)).filter(
  ({ slot }) => slot !== GATE.slot,
);

/**
 * The bots' maze, in the order of building. To go round to the gate is cheaper than to break the outer wall, so the
 * horde files along under the rampart, squeezes in, and has to break the keep in the crossfire of every tower.
 */
export const BLUEPRINT: readonly (readonly Plan[])[] = [
  KEEP,
  OUTER_WALL,
  [...allRound('ramp', [vec3(1, 0, 1)], [SOUTH, EAST, NORTH]), ...allRound('floor', outerCells(1, COLUMNS.slice(1)))],
];

function towerAt(kind: TowerKind, side: Rotation, column: number, storey = 1): TowerPlan {
  return { kind, slot: slotFor(turnCell(vec3(column, storey, REACH - 1), side), 'ramp', 0) };
}

/** In the order of buying. Those that fight stand on the rampart, and the panels under it, far from the gate. */
export const ARSENAL: readonly TowerPlan[] = [
  towerAt('rocket', SOUTH, -1),
  towerAt('solar', EAST, 2, 0),
  towerAt('cannon', WEST, 0),
  towerAt('solar', EAST, 0, 0),
  towerAt('laser', SOUTH, 0),
  towerAt('rocket', WEST, -1),
  towerAt('solar', NORTH, -2, 0),
  towerAt('cannon', SOUTH, 2),
  towerAt('laser', NORTH, 0),
  towerAt('rocket', WEST, 2),
  towerAt('solar', NORTH, -1, 0),
  towerAt('cannon', NORTH, 2),
  towerAt('laser', EAST, -1),
  towerAt('rocket', EAST, 0),
  towerAt('rocket', NORTH, -1),
  towerAt('cannon', EAST, 2),
];
