import { MONSTER_SLOTS } from '#shared/net/monster-columns.ts';

/** Ends a cell's list. */
export const END = -1;

/** Cells along a side. Space wraps round, so a map of any size fits, and users check true distances. */
const SIDE_BITS = 7;
const SIDE_MASK = 2 ** SIDE_BITS - 1;
/** Keeps coordinates positive, where truncation is a floor. */
const BIAS_CELLS = 4096;

/** Monsters by square of ground, as linked lists that change only when one crosses into another square. */
export class SpatialHash {
  /** No member is wider than this. */
  readonly maxRadius: number;
  /** By cell. */
  readonly first: Int16Array = new Int16Array(4 ** SIDE_BITS).fill(END);
  /** By slot. */
  readonly next: Int16Array = new Int16Array(MONSTER_SLOTS);
  private readonly cellOfSlot = new Int16Array(MONSTER_SLOTS).fill(END);
  private readonly cellsPerMetre: number;

  constructor(cellMetres: number, maxRadius: number) {
    this.cellsPerMetre = 1 / cellMetres;
    this.maxRadius = maxRadius;
  }

  /** The column of an x, or the row of a z. */
  lineOf(metres: number): number {
    return (metres * this.cellsPerMetre + BIAS_CELLS) | 0;
  }

  cellAt(column: number, row: number): number {
    return ((row & SIDE_MASK) << SIDE_BITS) | (column & SIDE_MASK);
  }

  place(slot: number, x: Float32Array, z: Float32Array): void {
    const cell = this.cellAt(this.lineOf(x[slot]), this.lineOf(z[slot]));
    if (cell === this.cellOfSlot[slot]) return;
    this.remove(slot);
    this.cellOfSlot[slot] = cell;
    this.next[slot] = this.first[cell];
    this.first[cell] = slot;
  }

  remove(slot: number): void {
    const { first, next } = this;
    const cell = this.cellOfSlot[slot];
    if (cell === END) return;
    this.cellOfSlot[slot] = END;
    if (first[cell] === slot) {
      first[cell] = next[slot];
      return;
    }
    let before = first[cell];
    while (next[before] !== slot) before = next[before];
    next[before] = next[slot];
  }

  /** The members that may reach within `radius` of a place, added to `slots`. */
  near(x: number, z: number, radius: number, slots: number[] = []): number[] {
    const reach = radius + this.maxRadius;
    const [west, north] = [this.lineOf(x - reach), this.lineOf(z - reach)];
    const lines = Math.min(SIDE_MASK, Math.ceil(2 * reach * this.cellsPerMetre));
    for (let row = north; row <= north + lines; row++) {
      for (let column = west; column <= west + lines; column++) {
        for (let slot = this.first[this.cellAt(column, row)]; slot !== END; slot = this.next[slot]) slots.push(slot);
      }
    }
    return slots;
  }
}
