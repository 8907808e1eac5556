import { MOST_NEAR_LAMPS } from '#client/art/shading/atmosphere.ts';

export type Quality = 'low' | 'medium' | 'high';

export interface QualityPreset {
  /** Device pixels drawn for each CSS pixel, at most. */
  readonly maxPixelRatio: number;
  /** Texels along a side of the shadow map; 0 for no shadows. */
  readonly shadowMapSize: number;
  /** Whether the frame is drawn in high range with multisampling, and bright things bloom. */
  readonly bloom: boolean;
  /** Whether wet ground mirrors the town, at the cost of drawing it twice. */
  readonly reflections: boolean;
  /** How sharp the paving stays at a glancing angle. */
  readonly anisotropy: number;
  /** Metres within which scenery has its detailed model. */
  readonly detailDistance: number;
  /** Metres within which grass grows, and how many tufts it has. */
  readonly grassReach: number;
  readonly grassTufts: number;
  readonly rainStreaks: number;
  /** Pines on the hills outside the town. */
  readonly forestPines: number;
  /** On a mountain: the lamps that light their surroundings, and the domes that make up its banks of mist. */
  readonly nearLamps: number;
  readonly mistDomes: number;
  /** How many of the nearest monsters have their detailed model. */
  readonly nearMonsters: number;
}

export const QUALITY: Readonly<Record<Quality, QualityPreset>> = {
  low: {
    maxPixelRatio: 1,
    shadowMapSize: 0,
    bloom: false,
    reflections: false,
    anisotropy: 1,
    detailDistance: 26,
    grassReach: 14,
    grassTufts: 3000,
    rainStreaks: 400,
    forestPines: 380,
    nearLamps: 3,
    mistDomes: 120,
    nearMonsters: 0,
  },
  medium: {
    maxPixelRatio: 1,
    shadowMapSize: 1024,
    bloom: true,
    reflections: false,
    anisotropy: 4,
    detailDistance: 45,
    grassReach: 24,
    grassTufts: 12000,
    rainStreaks: 900,
    forestPines: 800,
    nearLamps: 6,
    mistDomes: 350,
    nearMonsters: 45,
  },
  high: {
    maxPixelRatio: 1.5,
    shadowMapSize: 2048,
    bloom: true,
    reflections: true,
    anisotropy: 8,
    detailDistance: 70,
    grassReach: 32,
    grassTufts: 26000,
    rainStreaks: 1300,
    forestPines: 1100,
    nearLamps: MOST_NEAR_LAMPS,
    mistDomes: 550,
    nearMonsters: 90,
  },
};
