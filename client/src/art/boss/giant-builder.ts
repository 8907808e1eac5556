import type { ShapeBuilder } from '#client/art/kit/shape-builder.ts';

/** Each is drawn about its own origin. A limb runs up +Y from its joint. */
export const BONES = [
  'trunk',
  'head',
  'glaive',
  'leftPlates',
  'leftArm',
  'leftFist',
  'leftThigh',
  'leftShin',
  'leftFoot',
  'rightPlates',
  'rightArm',
  'rightFist',
  'rightThigh',
  'rightShin',
  'rightFoot',
] as const;
export type BoneId = (typeof BONES)[number];

/** The parts whose brightness the fight turns up and down. The seals come last, in the order of the phases. */
export const Ember = { None: 0, Life: 1, BackVeins: 2, FrontVeins: 3, FirstSeal: 4 } as const;

export type GiantBuilder = ShapeBuilder<'skinIndex' | 'skinWeight' | 'ember'>;

export const GIANT_PAINT = {
  skin: 0x8d8aa6,
  face: 0xd8402f,
  hair: 0xefe8da,
  plate: 0x342c48,
  lacquer: 0xb0222a,
  cloth: 0x46285a,
  cape: 0x64162a,
  fire: 0xff9a18,
  eyes: 0xffd23c,
  steel: 0xd8d4dc,
} as const;

export const LEG = { thigh: 2.5, shin: 2.35, ankle: 0.7, hip: { x: 1.05, y: 5.2, z: 0 } } as const;

export function ember(b: GiantBuilder, channel: number, glow: number, draw: () => void): void {
  b.tagged('ember', [channel], () => b.glowing(glow, draw));
}
