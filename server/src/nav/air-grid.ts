import { Part, type Slot, slotCell, slotPart } from '#shared/build/grid.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import { clamp, type Vec3, vec3 } from '#shared/core/math.ts';
import type { Body, Physics } from '#shared/world/physics.ts';
import { type Terrain, terrainHeight } from '#shared/world/terrain.ts';
import { NONE } from './graph.ts';

const { cellSize: CELL, storeyHeight: STOREY } = BUILDING;

/** Storeys of air over each cell of ground: enough to pass over the tallest fort. */
export const AIR_LAYERS: number = BUILDING.maxStoreys + 2;
/** West, east, north, south, down and up. A face's opposite is `face ^ 1`. */
export const FACES = 6;
export const FIRST_LEVEL_FACE = 4;
const FACE_X = [-1, 1, 0, 0, 0, 0];
const FACE_Z = [0, 0, -1, 1, 0, 0];
const FACE_Y = [0, 0, 0, 0, -1, 1];
/** The part that lies on each pair of faces. It belongs to the cell on the higher side. */
const FACE_PARTS: readonly Part[] = [Part.West, Part.North, Part.Bottom];
export const PARTS = 4;

/** A cell's hub is at least this far above the ground. */
const GROUND_CLEARANCE = 1;
const UNSURVEYED = -2;

/** What is built has a price, and is no barrier. */
function isPermanent({ owner }: Body): boolean {
  return !('slot' in owner) && owner.type !== 'mover';
}

/**
 * The air, in the cells of the build grid, so that every wall, floor and roof lies on a face. Each cell has a hub, and
 * two cells are joined if nothing of the level lies between their hubs. That is found out when it is first asked.
 */
export class AirGrid {
  readonly cells: number;
  private readonly physics: Physics;
  /** Cells along a side, and from the origin to the rim. */
  private readonly side: number;
  private readonly half: number;
  /** By column: the ground under its hubs, and the storey of its lowest cell. */
  private readonly ground: Float32Array;
  private readonly base: Int16Array;
  /** At `cell * FACES + face`. */
  private readonly steps: Int32Array;

  constructor(terrain: Terrain, halfMetres: number, physics: Physics) {
    const half = halfMetres / CELL;
    const side = 2 * half;
    this.physics = physics;
    this.half = half;
    this.side = side;
    this.cells = side * side * AIR_LAYERS;
    this.ground = Float32Array.from({ length: side * side }, (_, column) =>
      terrainHeight(terrain, ((column % side) - half + 0.5) * CELL, (Math.floor(column / side) - half + 0.5) * CELL),
    );
    this.base = Int16Array.from(this.ground, (height) => Math.floor((height + GROUND_CLEARANCE) / STOREY));
    this.steps = new Int32Array(this.cells * FACES).fill(UNSURVEYED);
  }

  /** The cell that a point is in, or the nearest. A cell's layer is its number modulo `AIR_LAYERS`. */
  cellAt({ x, y, z }: Vec3): number {
    const { half, side } = this;
    const column =
      clamp(Math.floor(z / CELL) + half, 0, side - 1) * side + clamp(Math.floor(x / CELL) + half, 0, side - 1);
    return column * AIR_LAYERS + clamp(Math.floor(y / STOREY) - this.base[column], 0, AIR_LAYERS - 1);
  }

  hubOf(cell: number, out: Vec3 = vec3()): Vec3 {
    const { half, side } = this;
    const column = Math.floor(cell / AIR_LAYERS);
    out.x = ((column % side) - half + 0.5) * CELL;
    out.y = Math.max((this.base[column] + (cell % AIR_LAYERS) + 0.5) * STOREY, this.ground[column] + GROUND_CLEARANCE);
    out.z = (Math.floor(column / side) - half + 0.5) * CELL;
    return out;
  }

  /** The cell beyond a face, whatever lies between. */
  beyond(cell: number, face: number): number {
    const { half, side } = this;
    const column = Math.floor(cell / AIR_LAYERS);
    const storey = this.base[column] + (cell % AIR_LAYERS) + FACE_Y[face];
    return this.cellOf((column % side) - half + FACE_X[face], storey, Math.floor(column / side) - half + FACE_Z[face]);
  }

  /** The same, or NONE if the level is in the way. */
  step(cell: number, face: number): number {
    const known = this.steps[cell * FACES + face];
    return known === UNSURVEYED ? this.survey(cell, face) : known;
  }

  /** A slot's place in an array that has `PARTS` entries for each cell, or NONE. */
  indexOf(slot: Slot): number {
    const { x, y, z } = slotCell(slot);
    const cell = this.cellOf(x, y, z);
    return cell === NONE ? NONE : cell * PARTS + slotPart(slot);
  }

  /** Whether a piece in this slot would bar the way from a cell into its neighbour. */
  bars(slot: Slot, from: number, to: number): boolean {
    const index = this.indexOf(slot);
    for (let face = 0; face < FACES; face++) {
      if (this.beyond(from, face) === to && index === faceIndex(from, face, to)) return true;
    }
    return index === to * PARTS + Part.Inside || index === from * PARTS + Part.Inside;
  }

  private cellOf(x: number, storey: number, z: number): number {
    const { half, side } = this;
    if (x < -half || x >= half || z < -half || z >= half) return NONE;
    const column = (z + half) * side + x + half;
    const layer = storey - this.base[column];
    return layer >= 0 && layer < AIR_LAYERS ? column * AIR_LAYERS + layer : NONE;
  }

  private survey(cell: number, face: number): number {
    const next = this.beyond(cell, face);
    const open = next !== NONE && !this.physics.isBlocked(this.hubOf(cell), this.hubOf(next), isPermanent);
    if (next !== NONE) this.steps[next * FACES + (face ^ 1)] = open ? cell : NONE;
    return (this.steps[cell * FACES + face] = open ? next : NONE);
  }
}

/** Where the slot on a face between two cells is, in an array that has `PARTS` entries for each cell. */
export function faceIndex(cell: number, face: number, next: number): number {
  return (face & 1 ? next : cell) * PARTS + FACE_PARTS[face >> 1];
}
