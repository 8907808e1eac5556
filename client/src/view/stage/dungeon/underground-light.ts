import type { Moment } from '#client/view/stage/daylight.ts';
import { type Look, NIGHT } from '#client/view/stage/looks.ts';

/** Cool and even, so that red monsters read anywhere. Each room's own colour comes from its lamps. */
const UNDERGROUND: Look = {
  ...NIGHT,
  key: 0xb4ccff,
  ambientSky: 0x7090d8,
  ambientGround: 0x54507c,
  fogNear: 0x282858,
  fogFar: 0x34487c,
  night: 0.85,
  keyIntensity: 1.9,
  ambientIntensity: 1.3,
  fogDensity: 0.011,
  wideGlare: 0,
  tightGlare: 0,
};

/** No time passes down here. The moon is for a dungeon with no ceilings. */
export const UNDERGROUND_MOMENTS: readonly Moment[] = [0, 1].map((cycle) => ({
  cycle,
  look: UNDERGROUND,
  key: [205, 62],
  sun: [20, -40],
  moon: [12, 50],
}));
