import { clamp, type Vec3 } from '#shared/core/math.ts';
import type { Bounds } from './solid.ts';

const COLUMN_METRES = 4;
const LIMITS = 6;

interface Column<Item> {
  readonly items: Item[];
  /** Each item's least x, y and z, then its greatest. A search reads these in a row, and follows no pointers. */
  readonly limits: number[];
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
    const found: Item[] = [];
    const west = this.lineOf(min.x);
    const north = this.lineOf(min.z);
    const east = this.lineOf(max.x);
    const south = this.lineOf(max.z);
    for (let row = north; row <= south; row++) {
      for (let line = west; line <= east; line++) {
        const { items, limits } = this.columns[row * this.across + line];
        for (let at = 0; at < limits.length; at += LIMITS) {
          const x = limits[at];
          const z = limits[at + 2];
          if (x > max.x || limits[at + 1] > max.y || z > max.z) continue;
          if (limits[at + 3] < min.x || limits[at + 4] < min.y || limits[at + 5] < min.z) continue;
          // Of the columns that it shares with the box, only the first reports it.
          const first = (line === west || line === this.lineOf(x)) && (row === north || row === this.lineOf(z));
          if (first) found.push(items[at / LIMITS]);
        }
      }
    }
    return found;
  }

  /** Everything whose bounds come within `margin`, on each axis, of the line between two points. */
  along(from: Vec3, to: Vec3, margin: number): Item[] {
    const corner = (pick: (a: number, b: number) => number, outwards: number): Vec3 => ({
      x: pick(from.x, to.x) + outwards,
      y: pick(from.y, to.y) + outwards,
      z: pick(from.z, to.z) + outwards,
    });
    const box = { min: corner(Math.min, -margin), max: corner(Math.max, margin) };
    return this.within(box).filter(({ bounds: { min, max } }) => {
      let enters = 0;
      let leaves = 1;
      const clip = (start: number, end: number, low: number, high: number): void => {
        if (start === end) return;
        const first = (low - margin - start) / (end - start);
        const second = (high + margin - start) / (end - start);
        enters = Math.max(enters, Math.min(first, second));
        leaves = Math.min(leaves, Math.max(first, second));
      };
      clip(from.x, to.x, min.x, max.x);
      clip(from.y, to.y, min.y, max.y);
      clip(from.z, to.z, min.z, max.z);
      return enters <= leaves;
    });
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
