import { BUILDING, MATERIAL_IDS, type MaterialId, PIECE_KINDS, type PieceKind } from '#shared/content/pieces.ts';
import { type Vec3, vec3 } from '#shared/core/math.ts';

/**
 * A cell owns its west, north and bottom faces and its inside. Its other three faces belong to its neighbours, which
 * is what makes a shared face one slot.
 */
export const Part = { West: 0, North: 1, Bottom: 2, Inside: 3 } as const;
export type Part = (typeof Part)[keyof typeof Part];

/** Whole cells: cell (0, 0, 0) spans from the origin to (4, 3, 4). */
export type Cell = Vec3;

/** A cell and one of its parts, packed into 23 bits. */
export type Slot = number;

/** Quarter turns of yaw. A ramp with rotation 0 rises towards +Z, and with 1 towards +X. */
export type Rotation = 0 | 1 | 2 | 3;

/** What to build and where. */
export interface Plan {
  readonly slot: Slot;
  readonly kind: PieceKind;
  readonly rotation: Rotation;
  readonly material: MaterialId;
}

const SLOT_BITS = 23;
export const SLOT_COUNT: number = 2 ** SLOT_BITS;
const CELL_BIAS = 128;
const STOREY_BIAS = 8;

export function slotOf(x: number, y: number, z: number, part: Part): Slot {
  return (((x + CELL_BIAS) & 255) << 15) | (((z + CELL_BIAS) & 255) << 7) | (((y + STOREY_BIAS) & 31) << 2) | part;
}

export function slotCell(slot: Slot): Cell {
  return vec3((slot >> 15) - CELL_BIAS, ((slot >> 2) & 31) - STOREY_BIAS, ((slot >> 7) & 255) - CELL_BIAS);
}

export function slotPart(slot: Slot): Part {
  return (slot & 3) as Part;
}

export function cellAt(point: Vec3): Cell {
  const { cellSize, storeyHeight } = BUILDING;
  return vec3(Math.floor(point.x / cellSize), Math.floor(point.y / storeyHeight), Math.floor(point.z / cellSize));
}

/** The cell that so many quarter turns about the middle of the map take this one to. */
export function turnCell({ x, y, z }: Cell, turns: number): Cell {
  return turns === 0 ? vec3(x, y, z) : turnCell(vec3(z, y, -x - 1), turns - 1);
}

/** The slot that a piece takes in a cell. A wall stands on the side that `rotation` faces, and a roof lies on top. */
export function slotFor({ x, y, z }: Cell, kind: PieceKind, rotation: Rotation): Slot {
  if (kind === 'ramp') return slotOf(x, y, z, Part.Inside);
  if (kind !== 'wall') return slotOf(x, kind === 'roof' ? y + 1 : y, z, Part.Bottom);
  return rotation % 2 === 0
    ? slotOf(x, y, rotation === 0 ? z + 1 : z, Part.North)
    : slotOf(rotation === 1 ? x + 1 : x, y, z, Part.West);
}

export function planAt(cell: Cell, kind: PieceKind, rotation: Rotation = 0, material: MaterialId = 'wood'): Plan {
  return { slot: slotFor(cell, kind, rotation), kind, rotation, material };
}

function fitsSlot(kind: PieceKind, slot: Slot): boolean {
  const part = slotPart(slot);
  if (kind === 'wall') return part === Part.West || part === Part.North;
  return part === (kind === 'ramp' ? Part.Inside : Part.Bottom);
}

/** The middle of a face, or of the cell for its inside. */
export function slotCenter(slot: Slot): Vec3 {
  const cell = slotCell(slot);
  const part = slotPart(slot);
  return vec3(
    (cell.x + (part === Part.West ? 0 : 0.5)) * BUILDING.cellSize,
    (cell.y + (part === Part.Bottom ? 0 : 0.5)) * BUILDING.storeyHeight,
    (cell.z + (part === Part.North ? 0 : 0.5)) * BUILDING.cellSize,
  );
}

/** The yaw of a piece modelled about its slot's centre: a wall spanning X, or a ramp rising towards +Z. */
export function pieceYaw({ slot, rotation }: Pick<Plan, 'slot' | 'rotation'>): number {
  const part = slotPart(slot);
  return ((part === Part.Inside ? rotation : part === Part.West ? 1 : 0) * Math.PI) / 2;
}

/** A plan as one non-zero number, for the input and the schema. */
export function packPlan({ slot, kind, rotation, material }: Plan): number {
  const details = PIECE_KINDS.indexOf(kind) | (rotation << 2) | ((MATERIAL_IDS.indexOf(material) + 1) << 4);
  return slot | (details << SLOT_BITS);
}

/** Undefined for zero, and for any number that no plan packs to. */
export function unpackPlan(packed: number): Plan | undefined {
  const details = packed >>> SLOT_BITS;
  const slot = packed & (SLOT_COUNT - 1);
  const kind = PIECE_KINDS[details & 3];
  const material: MaterialId | undefined = MATERIAL_IDS[(details >> 4) - 1];
  if (!material || !fitsSlot(kind, slot)) return undefined;
  return { slot, kind, rotation: ((details >> 2) & 3) as Rotation, material };
}
