import { shade } from '#client/art/kit/palette.ts';
import { type PartBuilder, spread } from '#client/art/pieces/part-builder.ts';
import type { Finish, TowerLook } from './tower-look.ts';

const CELL_PAINT = 0x2f62c8;
const SUN_PAINT = 0xffc850;
const PANEL = { width: 2.3, height: 1.5, out: 0.42 } as const;
/** Columns of cells, by tier. */
const COLUMNS = [3, 4, 4, 5, 5, 6] as const;
const ROWS = 3;
const FIRST_TIER_WITH_RAYS = 2;

function drawCells(b: PartBuilder, { tier }: Finish): void {
  const [width, height] = [PANEL.width - 0.12, PANEL.height - 0.12];
  const size = [width / COLUMNS[tier] - 0.05, height / ROWS - 0.05, 0.05] as const;
  for (const column of spread(COLUMNS[tier], width)) {
    for (const row of spread(ROWS, height)) {
      // A sheen runs from corner to corner.
      const paint = b.vary(shade(CELL_PAINT, 0.6 + 0.5 * (column.share + row.share)));
      const order = 0.55 + 0.2 * (column.share + row.share);
      b.glowing(0.35, () => b.block([column.at, row.at, PANEL.out + 0.05], order, size, paint));
    }
  }
}

function drawCrest(b: PartBuilder, { tier, trim }: Finish): void {
  b.part([0, PANEL.height / 2 + 0.2, PANEL.out], 1, () => {
    b.glowing(1.3, () => b.blob({ radius: [0.22, 0.22, 0.1], paint: SUN_PAINT, roughness: 0 }));
    const rays = tier < FIRST_TIER_WITH_RAYS ? 0 : tier * 2 - 1;
    for (const { at: angle } of spread(rays, Math.PI * 1.1)) {
      b.place({ turn: [0, 0, angle] }, () => b.spike([0, 0.24, 0], [0, 0.56, 0], { radius: 0.07, paint: trim }));
    }
  });
}

function drawHead(b: PartBuilder, finish: Finish): void {
  const { trim, lacquer, frame } = finish;
  const { width, height, out } = PANEL;
  b.part([0, 0, out], 0, () => {
    b.box({ size: [width, height, 0.08], paint: trim });
    b.box({ at: [0, 0, -0.06], size: [width - 0.16, height - 0.16, 0.1], paint: lacquer, bevel: 0.03 });
    b.box({ at: [0, 0, -out + 0.1], size: [1, 0.36, 0.56], paint: frame, bevel: 0.06 });
    b.mirror(() => {
      for (const y of [-0.55, 0.55]) b.beam([0.3, 0, -0.3], [0.95, y, -0.1], { width: 0.08, paint: frame });
    });
  });
  drawCells(b, finish);
  drawCrest(b, finish);
}

export const SOLAR_PANEL: TowerLook = { drawHead, muzzle: PANEL.out, loft: 0.8, recoil: 0 };
