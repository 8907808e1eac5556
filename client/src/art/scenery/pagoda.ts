import { HOUSE, PAGODA, pagodaStoreys, roofHeight } from '#shared/world/structures.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import { drawLatticeWindow } from './lattice-window.ts';
import { drawPaperLantern, PAPER } from './paper-lantern.ts';
import { drawRoof } from './roof.ts';
import type { SceneryBuilder } from './scenery-builder.ts';

const LACQUER = 0xb5382a;
const TILE = 0x465066;
const SPIRE = { height: 6, discs: 5, discGap: 0.62 } as const;

function drawSpire(builder: SceneryBuilder): void {
  const discs = Array.from({ length: SPIRE.discs }, (_, disc) => [
    { y: 0.6 + disc * SPIRE.discGap, radius: 0.12 },
    { y: 0.9 + disc * SPIRE.discGap, radius: 0.5 - disc * 0.06 },
  ]);
  builder.loft([{ y: 0, radius: 0.5 }, ...discs.flat(), { y: 3.8, radius: 0.09 }, { y: SPIRE.height, radius: 0 }], {
    sides: 6,
    paint: PALETTE.gold,
  });
}

export function drawPagoda(builder: SceneryBuilder): void {
  const { plinthHalf, plinthHeight } = PAGODA;
  builder.box({ size: [plinthHalf * 2, plinthHeight * 2, plinthHalf * 2], paint: PALETTE.stone });
  const storeys = pagodaStoreys();
  for (const storey of storeys) {
    builder.place({ at: [0, storey.floorY, 0] }, () =>
      builder.aroundRectangle(storey.halfWidth, storey.halfDepth, (half, z) => {
        const height = HOUSE.eaveHeight;
        builder.inSet('lanterns', 0.12, () => builder.panel([-half, half], [0, height], z, LACQUER));
        builder.panel([-half, half], [2.35, 2.7], z + 0.03, PALETTE.plaster);
        builder.box({ at: [half, height / 2, z], size: [0.3, height, 0.3], paint: PALETTE.timber });
        builder.box({ at: [0, 0.85, z], size: [half * 2, 0.14, 0.2], paint: PALETTE.gold });
        drawLatticeWindow(builder, { x: 0, halfWidth: half * 0.4, sill: 0.95, head: 2.2, z }, true);
        if (storey === storeys[0]) drawPaperLantern(builder, [half + 1.4, 2.7, z + 1.4], 1, PAPER.amber);
      }),
    );
    drawRoof(builder, storey, TILE);
  }
  const top = storeys[storeys.length - 1];
  builder.place({ at: [0, roofHeight(top, top.skirtRun + top.gableRun), 0] }, () => drawSpire(builder));
}
