import { GATEHOUSE, type Storey } from '#shared/world/structures.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import { drawLatticeWindow } from './lattice-window.ts';
import { drawPaperLantern, PAPER } from './paper-lantern.ts';
import { drawMasonry } from './rampart.ts';
import { drawRoof } from './roof.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const DOOR = { half: 3.4, height: 4.8, planks: 7, wood: 0x5a2a22, bands: [0.8, 2.4, 4] } as const;
/** What waits outside shows through the gap between the doors. */
const GAP = { half: 0.07, paint: 0xff3a50, glow: 2 } as const;
const OVERHANG = 1.6;

function drawDoor(builder: SceneryBuilder, z: number): void {
  const plank = (DOOR.half - GAP.half) / DOOR.planks;
  for (let index = 0; index < DOOR.planks; index++) {
    const left = GAP.half + index * plank;
    builder.panel([left, left + plank], [0, DOOR.height], z + 0.1, builder.vary(DOOR.wood, 0.25));
    for (const y of DOOR.bands)
      builder.spike([left + plank / 2, y, z + 0.14], [left + plank / 2, y, z + 0.28], {
        radius: 0.09,
        paint: PALETTE.gold,
      });
  }
  for (const y of DOOR.bands) builder.panel([GAP.half, DOOR.half], [y - 0.15, y + 0.15], z + 0.14, PALETTE.darkIron);
}

/** The barred gate at the end of a street, with the town on its +Z side. */
export function drawGatehouse(builder: SceneryBuilder): void {
  const { halfWidth, halfDepth, height } = GATEHOUSE;
  builder.box({ at: [0, height / 2, 0], size: [halfWidth * 2, height, halfDepth * 2], paint: PALETTE.plaster });
  drawMasonry(builder, halfWidth, halfDepth);
  builder.box({
    at: [0, DOOR.height + 0.25, halfDepth],
    size: [halfWidth * 2 + 0.6, 0.5, 0.5],
    paint: PALETTE.vermilion,
  });
  builder.inSet('lanterns', GAP.glow, () =>
    builder.panel([-GAP.half, GAP.half], [0, DOOR.height], halfDepth + 0.1, GAP.paint),
  );
  builder.mirror(() => {
    drawDoor(builder, halfDepth);
    for (const x of [DOOR.half + 0.25, halfWidth - 0.2]) {
      builder.box({ at: [x, height / 2, halfDepth - 0.05], size: [0.55, height, 0.5], paint: PALETTE.vermilion });
    }
    for (const x of [1.6, 5.2])
      drawLatticeWindow(builder, { x, halfWidth: 1, sill: 5.7, head: 6.9, z: halfDepth }, true);
    drawPaperLantern(builder, [5.2, 3.7, halfDepth + 0.7], 2, PAPER.red);
  });
  const run = (halfDepth + OVERHANG) / 2;
  const storey: Storey = {
    floorY: 0,
    halfWidth,
    halfDepth,
    eaveY: height,
    overhang: OVERHANG,
    skirtRun: run,
    gableRun: run,
  };
  drawRoof(builder, storey, PALETTE.tile);
}
