import { lerp } from '#shared/core/math.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import { drawLatticeWindow } from '#client/art/scenery/lattice-window.ts';
import { drawRoof } from '#client/art/scenery/roof.ts';
import type { SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';

const BAY_LENGTH = 2.4;
const POST = 0.3;
/** Black boards guard the plaster's foot, up to this share of the wall. */
const BOARDING = { share: 0.34, paint: 0x34303e } as const;

export interface UpperStorey {
  readonly halfWidth: number;
  readonly halfDepth: number;
  readonly floorY: number;
  readonly eaveY: number;
  readonly overhang: number;
}

/** A castle's boarded and plastered room, with lit windows between red posts, under a tiled roof. */
export function drawUpperStorey(builder: SceneryBuilder, storey: UpperStorey): void {
  const { halfWidth, halfDepth, floorY, eaveY, overhang } = storey;
  const [middleY, height] = [(floorY + eaveY) / 2, eaveY - floorY];
  const boardsY = lerp(floorY, eaveY, BOARDING.share);
  builder.box({ at: [0, middleY, 0], size: [halfWidth * 2, height, halfDepth * 2], paint: PALETTE.plaster });
  builder.aroundRectangle(halfWidth, halfDepth, (half, z) => {
    builder.panel([-half, half], [floorY, boardsY], z + 0.03, BOARDING.paint);
    for (const y of [floorY, boardsY])
      builder.box({ at: [0, y, z], size: [half * 2 + 0.3, 0.24, 0.3], paint: PALETTE.vermilion });
    const bays = Math.round((half * 2) / BAY_LENGTH);
    for (let bay = 0; bay < bays; bay++) {
      const [post, x] = [bay, bay + 0.5].map((along) => lerp(-half, half, along / bays));
      builder.box({ at: [post, middleY, z], size: [POST, height, POST], paint: PALETTE.vermilion });
      drawLatticeWindow(builder, { x, halfWidth: 0.62, sill: boardsY + 0.45, head: boardsY + 1.45, z }, true);
    }
  });
  const run = (halfDepth + overhang) / 2;
  drawRoof(builder, { ...storey, skirtRun: run, gableRun: run }, PALETTE.tile);
}
