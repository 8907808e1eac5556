import { type Cell, cellAt, type Rotation, slotFor } from '#shared/build/grid.ts';
import { HERO } from '#shared/content/hero.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import { clamp, distance, type Vec2, type Vec3, vec3 } from '#shared/core/math.ts';
import type { Fort } from '#shared/build/fort.ts';

/** The yard is the open, level ground within this distance of the origin, where the Nexus stands. */
const YARD_HALF = 20;
const { cellSize, storeyHeight } = BUILDING;
/** The way that each `Rotation` faces. */
const WAYS: readonly Vec2[] = [
  { x: 0, z: 1 },
  { x: 1, z: 0 },
  { x: 0, z: -1 },
  { x: -1, z: 0 },
];
const ROTATIONS: readonly Rotation[] = [0, 1, 2, 3];
/** What slipping through a wall is worth, in metres of running. */
const SLIP_METRES = 7;
const MAX_SEARCHED = 300;

interface Stop {
  readonly cell: Cell;
  readonly metres: number;
  readonly estimate: number;
  readonly from: Stop | undefined;
}

export function isInYard({ x, z }: Vec2): boolean {
  return Math.max(Math.abs(x), Math.abs(z)) < YARD_HALF;
}

/** The nearest ground in the square of this half-width about the Nexus. */
export function groundWithin({ x, z }: Vec2, half: number = YARD_HALF - 1): Vec3 {
  return vec3(clamp(x, -half, half), 0, clamp(z, -half, half));
}

function rampIn(fort: Fort, cell: Cell): Rotation | undefined {
  return fort.get(slotFor(cell, 'ramp', 0))?.rotation;
}

function isFloored(fort: Fort, cell: Cell): boolean {
  return cell.y <= 0 || fort.get(slotFor(cell, 'floor', 0)) !== undefined;
}

/** The cell in which someone who is let go in this one comes to rest. */
function landing(fort: Fort, cell: Cell): Cell {
  return isFloored(fort, cell) || rampIn(fort, cell) !== undefined
    ? cell
    : landing(fort, vec3(cell.x, cell.y - 1, cell.z));
}

function standingCell(fort: Fort, feet: Vec3): Cell {
  return landing(fort, cellAt(vec3(feet.x, Math.max(0, feet.y + HERO.stepHeight), feet.z)));
}

function middleOf({ x, y, z }: Cell): Vec3 {
  return vec3((x + 0.5) * cellSize, y * storeyHeight, (z + 0.5) * cellSize);
}

/** The ground, floor or ramp at or under a point in the yard. */
export function footholdUnder(fort: Fort, point: Vec3): Vec3 {
  return vec3(point.x, standingCell(fort, point).y * storeyHeight, point.z);
}

/** Where one step across a cell's side leads, unless a ramp is in the way. `ramp` is the one being walked on. */
function cross(
  fort: Fort,
  cell: Cell,
  ramp: Rotation | undefined,
  way: Rotation,
): { to: Cell; metres: number } | undefined {
  const level = vec3(cell.x, cell.y + (ramp === way ? 1 : 0), cell.z);
  const next = vec3(cell.x + WAYS[way].x, level.y, cell.z + WAYS[way].z);
  if ((rampIn(fort, next) ?? way) !== way || !isInYard(middleOf(next))) return undefined;
  return { to: landing(fort, next), metres: cellSize + (fort.get(slotFor(level, 'wall', way)) ? SLIP_METRES : 0) };
}

function waysOn(fort: Fort, cell: Cell, beneath: boolean): { to: Cell; metres: number }[] {
  const ramp = rampIn(fort, cell);
  return ROTATIONS.flatMap((way) => {
    if (beneath && ramp !== undefined && (way + 2) % 4 === ramp) return [];
    return cross(fort, cell, beneath ? undefined : ramp, way) ?? [];
  });
}

function isBeneathRamp(fort: Fort, cell: Cell, feet: Vec3): boolean {
  const ramp = rampIn(fort, cell);
  if (ramp === undefined) return false;
  const middle = middleOf(cell);
  const along = ((feet.x - middle.x) * WAYS[ramp].x + (feet.z - middle.z) * WAYS[ramp].z) / cellSize + 0.5;
  return feet.y < middle.y + along * storeyHeight - HERO.height / 2;
}

function cellsTo(stop: Stop): Cell[] {
  return stop.from ? [...cellsTo(stop.from), stop.cell] : [stop.cell];
}

function searchCells(fort: Fort, feet: Vec3, goal: Vec3): Cell[] | undefined {
  const keyOf = (cell: Cell): number => slotFor(cell, 'floor', 0);
  const last = standingCell(fort, goal);
  const open: Stop[] = [{ cell: standingCell(fort, feet), metres: 0, estimate: 0, from: undefined }];
  const searched = new Set<number>();
  for (let stop = open.pop(); stop && searched.size < MAX_SEARCHED; stop = open.pop()) {
    if (keyOf(stop.cell) === keyOf(last)) return cellsTo(stop);
    if (searched.has(keyOf(stop.cell))) continue;
    const beneath = !stop.from && isBeneathRamp(fort, stop.cell, feet);
    // Someone under a ramp may well have to come back to this cell, on top of it.
    if (!beneath) searched.add(keyOf(stop.cell));
    for (const { to, metres } of waysOn(fort, stop.cell, beneath)) {
      if (searched.has(keyOf(to))) continue;
      const estimate = stop.metres + metres + distance(middleOf(to), middleOf(last));
      const at = open.findLastIndex((other) => other.estimate >= estimate) + 1;
      open.splice(at, 0, { cell: to, metres: stop.metres + metres, estimate, from: stop });
    }
  }
  return undefined;
}

/**
 * The corners of a way through the fort: over floors, up ramps, off edges and through walls. Bots cannot ask the
 * server's navmesh about built pieces, so they read the build grid as a person would.
 */
export function findYardPath(fort: Fort, feet: Vec3, goal: Vec3): Vec3[] | undefined {
  const cells = searchCells(fort, feet, goal);
  if (!cells) return undefined;
  const corners = [...cells.slice(1, -1).map(middleOf), goal];
  // A ramp has to be met square on, so from the edge of the cell before it go by that cell's middle.
  const here = middleOf(cells[0]);
  const ramp = cells.length > 1 ? rampIn(fort, cells[1]) : undefined;
  const aside = ramp === undefined ? 0 : Math.abs(ramp % 2 === 0 ? feet.x - here.x : feet.z - here.z);
  if (aside > cellSize / 2 - HERO.radius * 2) corners.unshift(here);
  return corners;
}
