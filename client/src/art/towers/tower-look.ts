import { TIER_COLOURS } from '#client/art/monsters/monster-look.ts';
import { type Paint, PALETTE } from '#client/art/kit/palette.ts';
import type { PartBuilder } from '#client/art/pieces/part-builder.ts';
import { TOWER_TIERS } from '#shared/content/towers.ts';

/** What a tier's tower is made of. */
export interface Finish {
  readonly tier: number;
  readonly size: number;
  /** The tier's colour, as on the monsters' armour. */
  readonly lacquer: Paint;
  /** Of the tier's studs and inlays, which glow. */
  readonly gem: Paint;
  readonly footing: Paint;
  readonly frame: Paint;
  readonly metal: Paint;
  readonly trim: Paint;
}

export interface TowerLook {
  /** Draws the head about its pivot, pointing along +Z, at a size of 1. */
  readonly drawHead: (b: PartBuilder, finish: Finish) => void;
  /** From the pivot to where shots leave. */
  readonly muzzle: number;
  /** Added to the pitch at which it aims, and its whole pitch at rest. */
  readonly loft: number;
  /** Metres that a shot throws the head back. */
  readonly recoil: number;
}

const BRONZE = 0xa9713a;
const GUNMETAL = 0x3c4558;
const STEEL = 0x8a9ab4;
const OBSIDIAN = 0x24212e;
const EMBER = 0xff8a30;

/** From timber and bronze, through stone and iron, to steel, gold and obsidian. */
const MATERIALS: readonly Pick<Finish, 'footing' | 'frame' | 'metal' | 'trim'>[] = [
  { footing: 0x8d6a48, frame: PALETTE.wood, metal: 0x7d6544, trim: PALETTE.rope },
  { footing: PALETTE.stone, frame: PALETTE.leather, metal: PALETTE.darkIron, trim: BRONZE },
  { footing: 0x7c7f8c, frame: PALETTE.darkIron, metal: GUNMETAL, trim: STEEL },
  { footing: 0x5e6274, frame: GUNMETAL, metal: GUNMETAL, trim: PALETTE.gold },
  { footing: PALETTE.plaster, frame: PALETTE.iron, metal: STEEL, trim: PALETTE.gold },
  { footing: 0x34303f, frame: OBSIDIAN, metal: OBSIDIAN, trim: PALETTE.gold },
];

export function finishOf(tier: number): Finish {
  const lacquer = TIER_COLOURS[tier];
  const isBlack = tier === TOWER_TIERS.length - 1;
  return { ...MATERIALS[tier], tier, size: TOWER_TIERS[tier].size, lacquer, gem: isBlack ? EMBER : lacquer };
}

/** Draws with +Y along the line of fire, so that a loft makes a barrel. */
export function alongBarrel(b: PartBuilder, draw: () => void): void {
  b.place({ turn: [Math.PI / 2, 0, 0] }, draw);
}
