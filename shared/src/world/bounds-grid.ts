import { clamp, type Vec3 } from '#shared/core/math.ts';
import type { Bounds } from './solid.ts';

const COLUMN_METRES = 4;

/** Finds things by their bounds. Each is listed in every column of the map that it reaches into. */
export class BoundsGrid<Item extends { readonly bounds: Bounds }> {
  private readonly across: number;
  private readonly columns: Item[][];

  /** Whatever lies further than `halfMetres` from the origin goes in the outermost columns. */
  constructor(halfMetres: number) {
    this.across = 2 * Math.ceil(halfMetres / COLUMN_METRES);
    this.columns = Array.from({ length: this.across * this.across }, (): Item[] => []);
  }

  add(item: Item): void {
    for (const column of this.columnsUnder(item.bounds)) column.push(item);
  }

  remove(item: Item): void {
    for (const column of this.columnsUnder(item.bounds)) {
      const at = column.indexOf(item);
      if (at >= 0) column.splice(at, 1);
    }
  }

  /** Everything whose bounds meet a box, once each. */
  within(box: Bounds): Item[] {
    const found: Item[] = [];
    const west = this.lineOf(box.min.x);
    const north = this.lineOf(box.min.z);
    const east = this.lineOf(box.max.x);
    const south = this.lineOf(box.max.z);
    for (let row = north; row <= south; row++) {
      for (let line = west; line <= east; line++) {
        for (const item of this.columns[row * this.across + line]) {
          if (!boundsMeet(item.bounds, box)) continue;
          // Of the columns that it shares with the box, only the first reports it.
          const { x, z } = item.bounds.min;
          if ((line === west || line === this.lineOf(x)) && (row === north || row === this.lineOf(z))) found.push(item);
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

  private columnsUnder({ min, max }: Bounds): Item[][] {
    const columns: Item[][] = [];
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
