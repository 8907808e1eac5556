export const PIECE_KINDS = ['wall', 'floor', 'ramp', 'roof'] as const;
export type PieceKind = (typeof PIECE_KINDS)[number];

/** From weakest to strongest, the order in which a piece is upgraded. */
export const MATERIAL_IDS = ['wood', 'stone', 'iron'] as const;
export type MaterialId = (typeof MATERIAL_IDS)[number];

export type Purse = Record<MaterialId, number>;

export interface MaterialDefinition {
  readonly name: string;
  /** Of this material, for one piece. */
  readonly cost: number;
  readonly health: number;
  readonly raiseSeconds: number;
}

export const MATERIALS: Readonly<Record<MaterialId, MaterialDefinition>> = {
  wood: { name: 'Wood', cost: 10, health: 300, raiseSeconds: 2 },
  stone: { name: 'Stone', cost: 15, health: 700, raiseSeconds: 5 },
  iron: { name: 'Iron', cost: 20, health: 1400, raiseSeconds: 9 },
};

export const BUILDING = {
  cellSize: 4,
  storeyHeight: 3,
  wallThickness: 0.3,
  /** Floors and ramps lie half above and half below their grid line. */
  slabThickness: 0.2,
  /** How far a roof's peak stands above its face. */
  roofRise: 1.3,
  maxStoreys: 12,
  maxPieces: 2500,
  /** From a player's chest to the middle of a piece, to place it. */
  placeReach: 10,
  /** The same, to repair, upgrade or dismantle it. */
  workReach: 7,
  placeSeconds: 0.15,
  /** Between one repair, upgrade or dismantling and the next. */
  workSeconds: 0.25,
  /** The share of its full health that a piece starts with. */
  startHealth: 0.25,
  /** The share of its price that a whole piece gives back. */
  refund: 0.5,
} as const;
