import type { Slot } from '#shared/build/grid.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import { Marks } from './marks.ts';
import type { PieceView } from './views.ts';

const SHOWN_AFTER_HIT_MS = 3000;

/** Which pieces show a health bar. Either reason is enough, and the end of one leaves the other standing. */
export class PieceBars {
  private readonly rising = new Set<Slot>();
  private readonly struck = new Marks<Slot, true>(BUILDING.maxPieces, SHOWN_AFTER_HIT_MS);

  notice(slot: Slot, after: PieceView | undefined, before: PieceView | undefined): void {
    if (after && after.raisedPercent < 100) this.rising.add(slot);
    else this.rising.delete(slot);
    if (!after) this.struck.delete(slot);
    else if (before && after.hits !== before.hits) this.struck.set(slot, true);
  }

  /** Visits each piece that shows a bar, and never looks at the rest of the fort. */
  forEach(nowMs: number, visit: (slot: Slot) => void): void {
    for (const slot of this.rising) visit(slot);
    this.struck.forEach(nowMs, (_mark, _age, slot) => {
      if (!this.rising.has(slot)) visit(slot);
    });
  }
}
