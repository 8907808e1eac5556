import type { ForestStructure } from '#shared/world/forest-structures.ts';
import type { SceneryModel } from '#client/art/scenery/scenery-model.ts';
import { drawBoulder } from './boulder.ts';
import { drawFootbridge } from './footbridge.ts';
import { drawJizo } from './jizo.ts';
import { drawPillar } from './pillar.ts';
import { drawTent } from './tent.ts';
import { drawTerrace } from './terrace.ts';
import { drawThicket, THICKET_VARIANTS } from './thicket.ts';
import { drawTorch } from './torch.ts';
import { drawCascade, drawWeir } from './waterside.ts';

const ONE_OF_A_KIND = {
  weir: drawWeir,
  cascade: drawCascade,
  torch: drawTorch,
  boulder: drawBoulder,
  jizo: drawJizo,
  pillar: drawPillar,
  tent: drawTent,
  footbridge: drawFootbridge,
} as const;

export function forestModelOf(structure: ForestStructure, serial: number): SceneryModel {
  const { kind } = structure;
  if (kind === 'thicket') {
    const variant = serial % THICKET_VARIANTS;
    return { key: `${kind},${variant}`, bulk: 'airy', draw: (builder) => drawThicket(builder, variant) };
  }
  if (kind === 'terrace') {
    const key = [kind, structure.width, structure.depth, structure.height].join();
    return { key, bulk: 'solid', draw: (builder) => drawTerrace(builder, structure) };
  }
  return { key: kind, bulk: 'solid', draw: ONE_OF_A_KIND[kind] };
}
