import type { FrontierStructure } from '#shared/world/frontier-structures.ts';
import type { SceneryModel } from '#client/art/scenery/scenery-model.ts';
import { drawTree } from '#client/art/scenery/tree.ts';
import { drawBastion } from './bastion.ts';
import { drawFir } from './fir.ts';
import { drawGateway } from './gateway.ts';
import { drawOutcrop, OUTCROP_VARIANTS } from './outcrop.ts';
import { drawRift } from './rift.ts';

const ONE_OF_A_KIND: Readonly<Record<Exclude<FrontierStructure['kind'], 'outcrop'>, Omit<SceneryModel, 'key'>>> = {
  fir: { bulk: 'airy', draw: drawFir },
  ginkgo: { bulk: 'airy', draw: (builder) => drawTree(builder, 'ginkgo') },
  bastion: { bulk: 'solid', draw: drawBastion },
  gateway: { bulk: 'solid', draw: drawGateway },
  rift: { bulk: 'solid', draw: drawRift },
};

export function frontierModelOf({ kind }: FrontierStructure, serial: number): SceneryModel {
  if (kind !== 'outcrop') return { key: kind, ...ONE_OF_A_KIND[kind] };
  const variant = serial % OUTCROP_VARIANTS;
  return { key: `${kind},${variant}`, bulk: 'solid', draw: (builder) => drawOutcrop(builder, variant) };
}
