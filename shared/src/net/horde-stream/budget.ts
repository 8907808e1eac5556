import { TICK_RATE, TICKS_PER_PATCH } from '#shared/core/ticks.ts';

/** Bytes a second that a layer may use: so many, and so many more for each slot in use. */
export interface Allowance {
  readonly bytes: number;
  readonly bytesPerMonster: number;
}

export const WIDE_ALLOWANCE: Allowance = { bytes: 2000, bytesPerMonster: 5 };
export const NEAR_ALLOWANCE: Allowance = { bytes: 4000, bytesPerMonster: 3 };

const PATCH_SECONDS = TICKS_PER_PATCH / TICK_RATE;
/** Unused bytes are kept this long, for the moment when a wall falls and a whole crowd starts to move. */
const SAVED_SECONDS = 0.5;

/** A layer's bytes, and whose turn it is when they run out. */
export class Budget {
  /** Where the next patch begins: at the first monster that the last one could not afford, so that none starves. */
  firstSlot = 0;
  private readonly allowance: Allowance;
  private savedBytes = Infinity;

  constructor(allowance: Allowance) {
    this.allowance = allowance;
  }

  /** Returns what this patch may spend. */
  open(monsters: number): number {
    const perSecond = this.allowance.bytes + this.allowance.bytesPerMonster * monsters;
    this.savedBytes = Math.min(this.savedBytes + perSecond * PATCH_SECONDS, perSecond * SAVED_SECONDS);
    return this.savedBytes;
  }

  /** Births and deaths go out whatever they cost, and leave no debt that would freeze everyone else. */
  close(spentBytes: number, firstUnpaidSlot: number): void {
    this.savedBytes = Math.max(0, this.savedBytes - spentBytes);
    this.firstSlot = Math.max(0, firstUnpaidSlot);
  }
}
