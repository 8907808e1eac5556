import type { BufferGeometry } from 'three';
import type { PropKind } from '#shared/content/props.ts';
import { buildParts, type PartBuilder } from '#client/art/pieces/part-builder.ts';
import { drawBarrels, drawLoneBarrel } from './barrels.ts';
import { drawCrate } from './crate.ts';
import { drawLogPile } from './log-pile.ts';
import { drawPot } from './pot.ts';
import { drawQuarriedStone } from './quarried-stone.ts';
import { drawScrapIron } from './scrap-iron.ts';

const PROP_MODELS: Readonly<Record<PropKind, (builder: PartBuilder) => void>> = {
  logs: drawLogPile,
  barrels: drawBarrels,
  rocks: drawQuarriedStone,
  scrap: drawScrapIron,
  pot: drawPot,
  crate: drawCrate,
  barrel: drawLoneBarrel,
};

/** About the middle of its base. */
export function buildProp(kind: PropKind): BufferGeometry {
  return buildParts(PROP_MODELS[kind]);
}
