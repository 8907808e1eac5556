import { GATEWAY } from '#shared/world/frontier-structures.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import { drawPaperLantern, PAPER } from '#client/art/scenery/paper-lantern.ts';
import type { SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';
import { drawUpperStorey } from './upper-storey.ts';

const LINTEL_HEIGHT = 0.9;
const OVERHANG = 1.9;
const DOOR = { width: 3.6, planks: 6, wood: 0x6a3026, bands: [0.9, 2.8, 4.7], ajar: 0.3 } as const;
const CURTAIN = { panels: 5, drop: 1.15, paint: 0xb92b27 } as const;

/** Swung back against the side of the passage. It is drawn along +X from its hinge. */
function drawDoor(builder: SceneryBuilder): void {
  const height = GATEWAY.clearance - 0.3;
  const plank = DOOR.width / DOOR.planks;
  for (let index = 0; index < DOOR.planks; index++) {
    const x = (index + 0.5) * plank;
    builder.box({ at: [x, height / 2, 0], size: [plank, height, 0.2], paint: builder.vary(DOOR.wood, 0.25) });
    for (const y of DOOR.bands) builder.spike([x, y, 0.13], [x, y, 0.3], { radius: 0.1, paint: PALETTE.gold });
  }
  for (const y of DOOR.bands)
    builder.box({ at: [DOOR.width / 2, y, 0], size: [DOOR.width, 0.32, 0.28], paint: PALETTE.darkIron });
}

function drawCurtain(builder: SceneryBuilder, z: number): void {
  const { halfWidth, clearance } = GATEWAY;
  const width = (halfWidth * 2 - 1.2) / CURTAIN.panels;
  for (let panel = 0; panel < CURTAIN.panels; panel++) {
    const x = (panel - (CURTAIN.panels - 1) / 2) * width;
    builder.swaying(0.004, () => {
      const across = [x - width / 2 + 0.04, x + width / 2 - 0.04] as const;
      builder.twoSided(() => builder.panel(across, [clearance - CURTAIN.drop, clearance], z, CURTAIN.paint));
      const at = [x, clearance - CURTAIN.drop / 2, z] as const;
      builder.box({ at, turn: [0, 0, Math.PI / 4], size: [0.42, 0.42, 0.08], paint: PALETTE.bone });
    });
  }
}

/** The hall over the road, with its doors standing open and the outside towards +Z. */
export function drawGateway(builder: SceneryBuilder): void {
  const { halfWidth, halfDepth, clearance, height } = GATEWAY;
  const floorY = clearance + LINTEL_HEIGHT;
  const lintelY = clearance + LINTEL_HEIGHT / 2;
  builder.box({ at: [0, lintelY, 0], size: [halfWidth * 2, LINTEL_HEIGHT, halfDepth * 2], paint: PALETTE.timber });
  drawUpperStorey(builder, { halfWidth, halfDepth, floorY, eaveY: height, overhang: OVERHANG });
  builder.place({ at: [0, lintelY + 0.2, halfDepth + 0.3], turn: [0.15, 0, 0] }, () => {
    builder.box({ size: [2.2, 1.2, 0.2], paint: PALETTE.gold, bevel: 0.05 });
    builder.panel([-0.95, 0.95], [-0.45, 0.45], 0.11, PALETTE.ink);
    builder.inSet('nexus', 1.6, () =>
      builder.quad([0, -0.36, 0.13], [0.24, 0, 0.13], [0, 0.36, 0.13], [-0.24, 0, 0.13], PALETTE.nexus),
    );
  });
  drawCurtain(builder, halfDepth - 0.1);
  builder.mirror(() => {
    for (const z of [-halfDepth, halfDepth]) {
      builder.box({ at: [halfWidth - 0.1, clearance / 2, z], size: [0.7, clearance, 0.7], paint: PALETTE.vermilion });
    }
    builder.place({ at: [halfWidth - DOOR.ajar, 0, -halfDepth + 0.4], turn: -Math.PI / 2 }, () => drawDoor(builder));
    drawPaperLantern(builder, [halfWidth - 1.1, clearance - 1.7, halfDepth + 0.6], 2, PAPER.amber);
  });
}
