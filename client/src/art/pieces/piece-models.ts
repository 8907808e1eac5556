import type { BufferGeometry } from 'three';
import type { MaterialId, PieceKind } from '#shared/content/pieces.ts';
import { IRON_PIECES } from './iron-pieces.ts';
import { buildParts } from './part-builder.ts';
import { type PieceSet, SCAFFOLDS } from './piece-frames.ts';
import { STONE_PIECES } from './stone-pieces.ts';
import { drawWallLanterns } from './wall-lanterns.ts';
import { WOOD_PIECES } from './wood-pieces.ts';

const PIECE_SETS: Readonly<Record<MaterialId, PieceSet>> = {
  wood: WOOD_PIECES,
  stone: STONE_PIECES,
  iron: IRON_PIECES,
};

export function buildPiece(kind: PieceKind, material: MaterialId): BufferGeometry {
  return buildParts(PIECE_SETS[material][kind]);
}

export function buildScaffold(kind: PieceKind): BufferGeometry {
  return buildParts(SCAFFOLDS[kind]);
}

export function buildWallLanterns(): BufferGeometry {
  return buildParts(drawWallLanterns);
}
