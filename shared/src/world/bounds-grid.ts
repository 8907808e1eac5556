import { clamp, type Vec3, vec3 } from '#shared/core/math.ts';
import type { Bounds } from './solid.ts';

const COLUMN_METRES = 4;
const LIMITS = 6;

interface Column<Item> {
  readonly items: Item[];
  /** Each item's least x, y and z, then its greatest. A search reads these in a row, and follows no pointers. */
  readonly limits: number[];
}

/** A line, and how near to it on each axis a thing must come. */
interface Way {
  readonly from: Vec3;
  readonly to: Vec3;
  readonly margin: number;
}

function boxRound({ from, to, margin }: Way): Bounds {
  const min = vec3(Math.min(from.x, to.x) - margin, Math.min(from.y, to.y) - margin, Math.min(from.z, to.z) - margin);
  const max = vec3(Math.max(from.x, to.x) + margin, Math.max(from.y, to.y) + margin, Math.max(from.z, to.z) + margin);
  return { min, max };
}

/** Whether a box meets the bounds that start at `at`. */
function meets(min: Vec3, max: Vec3, limits: readonly number[], at: number): boolean {
  if (limits[at] > max.x || limits[at + 1] > max.y || limits[at + 2] > max.z) return false;
  return limits[at + 3] >= min.x && limits[at + 4] >= min.y && limits[at + 5] >= min.z;
}

/** Whether a way meets the bounds that start at `at`, given that the box round it does. */
function crosses({ from, to, margin }: Way, limits: readonly number[], at: number): boolean {
  let enters = 0;
  let leaves = 1;
  for (let axis = 0; axis < 3; axis++) {
    const start = axis === 0 ? from.x : axis === 1 ? from.y : from.z;
    const end = axis === 0 ? to.x : axis === 1 ? to.y : to.z;
    if (start === end) continue;
    const first = (limits[at + axis] - margin - start) / (end - start);
    const second = (limits[at + axis + 3] + margin - start) / (end - start);
    enters = Math.max(enters, Math.min(first, second));
    leaves = Math.min(leaves, Math.max(first, second));
  }
  return enters <= leaves;
}

/** Finds things by their bounds. Each is listed in every column of the map that it reaches into. */
export class BoundsGrid<Item extends { readonly bounds: Bounds }> {
  private readonly across: number;
  private readonly columns: Column<Item>[];

  /** Whatever lies further than `halfMetres` from the origin goes in the outermost columns. */
  constructor(halfMetres: number) {
    this.across = 2 * Math.ceil(halfMetres / COLUMN_METRES);
    this.columns = Array.from({ length: this.across * this.across }, (): Column<Item> => ({ items: [], limits: [] }));
  }

  add(item: Item): void {
    const { min, max } = item.bounds;
    for (const { items, limits } of this.columnsUnder(item.bounds)) {
      items.push(item);
      limits.push(min.x, min.y, min.z, max.x, max.y, max.z);
    }
  }

  remove(item: Item): void {
    for (const { items, limits } of this.columnsUnder(item.bounds)) {
      const index = items.indexOf(item);
      if (index < 0) continue;
      items.splice(index, 1);
      limits.splice(index * LIMITS, LIMITS);
    }
  }

  /** Everything whose bounds meet a box, once each. */
  within({ min, max }: Bounds): Item[] {
    return this.search(min, max, undefined);
  }

  /** Everything whose bounds come within `margin`, on each axis, of the line between two points. */
  along(from: Vec3, to: Vec3, margin: number): Item[] {
    const way: Way = { from, to, margin };
    const { min, max } = boxRound(way);
    return this.search(min, max, way);
  }

  /** Whether `test` holds for anything whose bounds the line meets. It stops at the first, and may ask twice of one. */
  someAlong(from: Vec3, to: Vec3, test: (item: Item) => boolean): boolean {
    const way: Way = { from, to, margin: 0 };
    const { min, max } = boxRound(way);
    const north = this.lineOf(min.z);
    const south = this.lineOf(max.z);
    const eastward = (to.x - from.x) / (to.z - from.z);
    for (let row = north; row <= south; row++) {
      // Only the columns that the line passes through in this row. The outermost rows have no far edge.
      const edge = (row - this.across / 2) * COLUMN_METRES;
      const enters = north === south ? from.x : from.x + ((row === north ? min.z : edge) - from.z) * eastward;
      const leaves =
        north === south ? to.x : from.x + ((row === south ? max.z : edge + COLUMN_METRES) - from.z) * eastward;
      const east = this.lineOf(Math.max(enters, leaves));
      for (let line = this.lineOf(Math.min(enters, leaves)); line <= east; line++) {
        const { items, limits } = this.columns[row * this.across + line];
        for (let at = 0; at < limits.length; at += LIMITS) {
          if (meets(min, max, limits, at) && crosses(way, limits, at) && test(items[at / LIMITS])) return true;
        }
      }
    }
    return false;
  }

  private search(min: Vec3, max: Vec3, way: Way | undefined): Item[] {
    const found: Item[] = [];
    const west = this.lineOf(min.x);
    const north = this.lineOf(min.z);
    const east = this.lineOf(max.x);
    const south = this.lineOf(max.z);
    for (let row = north; row <= south; row++) {
      for (let line = west; line <= east; line++) {
        const { items, limits } = this.columns[row * this.across + line];
        for (let at = 0; at < limits.length; at += LIMITS) {
          if (!meets(min, max, limits, at)) continue;
          const x = limits[at];
          const z = limits[at + 2];
          // Of the columns that it shares with the box, only the first reports it.
          const first = (line === west || line === this.lineOf(x)) && (row === north || row === this.lineOf(z));
          if (first && (!way || crosses(way, limits, at))) found.push(items[at / LIMITS]);
        }
      }
    }
    return found;
  }

  private lineOf(metres: number): number {
    return clamp(Math.floor(metres / COLUMN_METRES) + this.across / 2, 0, this.across - 1);
  }

  private columnsUnder({ min, max }: Bounds): Column<Item>[] {
    const columns: Column<Item>[] = [];
    for (let row = this.lineOf(min.z); row <= this.lineOf(max.z); row++) {
      for (let line = this.lineOf(min.x); line <= this.lineOf(max.x); line++) {
        columns.push(this.columns[row * this.across + line]);
      }
    }
    return columns;
  }
}

export function boundsMeet(a: Bounds, b: Bounds): boolean {
  return (
    a.min.x <= b.max.x &&
    a.max.x >= b.min.x &&
    a.min.y <= b.max.y &&
    a.max.y >= b.min.y &&
    a.min.z <= b.max.z &&
    a.max.z >= b.min.z
  );
}
