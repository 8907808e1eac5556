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
  /** Metres within which scenery has its detailed model. */
  readonly detailDistance: number;
  /** Metres within which grass grows, and how many tufts it has. */
  readonly grassReach: number;
  readonly grassTufts: number;
  readonly rainStreaks: number;
  /** How many of the nearest monsters have their detailed model. */
  readonly nearMonsters: number;
}

export const QUALITY: Readonly<Record<Quality, QualityPreset>> = {
  low: {
    maxPixelRatio: 1,
    shadowMapSize: 0,
    bloom: false,
    reflections: false,
    detailDistance: 22,
    grassReach: 14,
    grassTufts: 2500,
    rainStreaks: 400,
    nearMonsters: 0,
  },
  medium: {
    maxPixelRatio: 1.25,
    shadowMapSize: 1024,
    bloom: true,
    reflections: false,
    detailDistance: 45,
    grassReach: 24,
    grassTufts: 12000,
    rainStreaks: 900,
    nearMonsters: 45,
  },
  high: {
    maxPixelRatio: 2,
    shadowMapSize: 2048,
    bloom: true,
    reflections: true,
    detailDistance: 65,
    grassReach: 32,
    grassTufts: 26000,
    rainStreaks: 1300,
    nearMonsters: 90,
  },
};
