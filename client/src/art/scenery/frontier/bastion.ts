import { BASTION } from '#shared/world/frontier-structures.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import { drawPaperLantern, PAPER } from '#client/art/scenery/paper-lantern.ts';
import { drawMasonry } from '#client/art/scenery/rampart.ts';
import type { SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';
import { drawUpperStorey } from './upper-storey.ts';

/** Of one lift of the rampart's masonry. */
const LIFT = 2.3;
/** Radians by which the stone faces lean in. */
const BATTER = 0.05;
const OVERHANG = 1.3;

/** A guard room on a battered stone base. */
export function drawBastion(builder: SceneryBuilder): void {
  const { half, baseHeight, height } = BASTION;
  const footHalf = half + baseHeight * BATTER;
  builder.box({ at: [0, baseHeight / 2 - 0.3, 0], size: [half * 2, baseHeight + 0.6, half * 2], paint: PALETTE.stone });
  builder.aroundRectangle(footHalf, footHalf, (halfLength, out) => {
    builder.place({ at: [0, 0, out], turn: [-BATTER, 0, 0] }, () => {
      for (let y = 0; y < baseHeight - 1; y += LIFT) {
        builder.place({ at: [0, y, -y * 0.02] }, () => drawMasonry(builder, halfLength - y * BATTER, 0));
      }
    });
    builder.beam([footHalf, -0.4, footHalf], [half, baseHeight, half], { width: 0.5, paint: PALETTE.stone });
  });
  drawUpperStorey(builder, { halfWidth: half, halfDepth: half, floorY: baseHeight, eaveY: height, overhang: OVERHANG });
  drawPaperLantern(builder, [0, baseHeight - 0.9, half + 0.6], 1.6, PAPER.red);
}
