import { SHRINE } from '#shared/world/mountain-structures.ts';
import { PALETTE, shade } from '#client/art/kit/palette.ts';
import { drawLatticeWindow } from './lattice-window.ts';
import { drawPaperLantern, PAPER } from './paper-lantern.ts';
import { drawRoof } from './roof.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const PLINTH = 0.55;
const EAVE = 2.1;
const COPPER = 0x3c7068;
/** The roof is a house's, at this size. */
const ROOF_SCALE = 0.4;

export function drawShrine(builder: SceneryBuilder): void {
  const { halfWidth, halfDepth } = SHRINE;
  const [wallX, wallZ] = [halfWidth - 0.15, halfDepth - 0.15];
  builder.box({
    at: [0, 0, 0],
    size: [halfWidth * 2 + 0.3, 0.4, halfDepth * 2 + 0.3],
    paint: shade(PALETTE.stone, 0.7),
    bevel: 0.06,
  });
  builder.box({
    at: [0, PLINTH / 2, 0],
    size: [halfWidth * 2, PLINTH, halfDepth * 2],
    paint: PALETTE.stone,
    bevel: 0.06,
  });
  builder.aroundRectangle(wallX, wallZ, (half, z, side) => {
    builder.panel([-half, half], [PLINTH, EAVE + 0.1], z, PALETTE.plaster);
    builder.inSet('lanterns', 0.2, () => {
      builder.beam([half, PLINTH, z], [half, EAVE, z], { width: 0.18, paint: PALETTE.vermilion });
      for (const y of [PLINTH + 0.2, EAVE - 0.2])
        builder.box({ at: [0, y, z], size: [half * 2 + 0.4, 0.12, 0.12], paint: PALETTE.vermilion });
    });
    drawLatticeWindow(
      builder,
      { x: 0, halfWidth: half * (side === 0 ? 0.6 : 0.35), sill: side === 0 ? 0.9 : 1.2, head: 1.75, z },
      true,
    );
  });
  const [roofX, roofZ, overhang] = [wallX / ROOF_SCALE, wallZ / ROOF_SCALE, 1.4];
  const run = (roofZ + overhang) / 2;
  builder.place({ at: [0, EAVE, 0], scale: ROOF_SCALE }, () =>
    drawRoof(
      builder,
      { floorY: 0, halfWidth: roofX, halfDepth: roofZ, eaveY: 0, overhang, skirtRun: run, gableRun: run },
      COPPER,
    ),
  );
  builder.mirror(() => drawPaperLantern(builder, [halfWidth + 0.1, EAVE - 0.36, halfDepth + 0.2], 0.6, PAPER.red, 0.4));
}
