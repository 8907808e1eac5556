import { lerp } from '#shared/core/math.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const PANE = { low: 0xffc050, high: 0xd06a1c, dark: 0x8a7a68, glow: 0.85 } as const;
const LATTICE = { columns: 5, rows: 3, halfBar: 0.024 } as const;

export interface WindowFrame {
  readonly x: number;
  readonly halfWidth: number;
  readonly sill: number;
  readonly head: number;
  /** The face of the wall. */
  readonly z: number;
}

/** A paper window facing +Z. */
export function drawLatticeWindow(
  builder: SceneryBuilder,
  { x, halfWidth, sill, head, z }: WindowFrame,
  isLit: boolean,
): void {
  const [left, right] = [x - halfWidth, x + halfWidth];
  const paint = isLit ? [PANE.low, PANE.low, PANE.high, PANE.high] : PANE.dark;
  builder.inSet('lanterns', isLit ? PANE.glow : 0, () => builder.panel([left, right], [sill, head], z + 0.03, paint));
  const { halfBar } = LATTICE;
  const [columns, rows] = builder.isNear ? [LATTICE.columns, LATTICE.rows] : [2, 2];
  for (let column = 1; column < columns; column++) {
    const bar = lerp(left, right, column / columns);
    builder.panel([bar - halfBar, bar + halfBar], [sill, head], z + 0.06, PALETTE.timber);
  }
  for (let row = 1; row < rows; row++) {
    const bar = lerp(sill, head, row / rows);
    builder.panel([left, right], [bar - halfBar, bar + halfBar], z + 0.06, PALETTE.timber);
  }
}
