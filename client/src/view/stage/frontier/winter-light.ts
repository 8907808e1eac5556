import type { Moment } from '#client/view/stage/daylight.ts';
import { DUSK, GOLDEN_HOUR, type Look, NIGHT } from '#client/view/stage/looks.ts';

/** Snow throws back most of the light, so the light from below is pale and the shade is blue. */
const LOW_SUN: Look = {
  ...GOLDEN_HOUR,
  zenith: 0x2c70b0,
  sky: 0xb8b0cc,
  horizon: 0xffcc94,
  disc: 0xfff2d4,
  cloudShade: 0x9c88b4,
  cloudLight: 0xffe0c0,
  key: 0xffd8a0,
  ambientSky: 0x84acf0,
  ambientGround: 0xc0b0c0,
  fogNear: 0xa8a8d4,
  fogFar: 0xf0c4b0,
  ridgeNear: 0x4c5890,
  ridgeFar: 0x9490c0,
  snow: 0xffe8d8,
  keyIntensity: 4.3,
  ambientIntensity: 1.6,
  fogDensity: 0.003,
};

const ALPENGLOW: Look = {
  ...DUSK,
  zenith: 0x242c6c,
  sky: 0x9c64a0,
  horizon: 0xffa078,
  disc: 0xffe4c0,
  key: 0xffbc94,
  ambientSky: 0x7c94ec,
  ambientGround: 0x7c68a8,
  fogNear: 0x6458a4,
  fogFar: 0xc484a4,
  ridgeNear: 0x40387c,
  ridgeFar: 0x8c68a8,
  snow: 0xffbcb4,
  night: 0.55,
  keyIntensity: 3.3,
  ambientIntensity: 1.55,
  fogDensity: 0.005,
};

const BLUE_HOUR: Look = {
  ...NIGHT,
  zenith: 0x10205c,
  sky: 0x3c54a4,
  horizon: 0xb888b4,
  ambientGround: 0x444c8c,
  fogNear: 0x2c4488,
  fogFar: 0x5868ac,
  ridgeNear: 0x243474,
  ridgeFar: 0x485ca4,
  snow: 0xa8bcf0,
  night: 0.9,
  keyIntensity: 2.2,
  ambientIntensity: 1.45,
  fogDensity: 0.0055,
};

/**
 * A pause is the first half of the cycle and a wave the second, and they change places every minute. So the sun only
 * dips towards the rift and comes back, and the shadows hardly turn.
 */
export const WINTER_MOMENTS: readonly Moment[] = [
  { cycle: 0, look: LOW_SUN, key: [212, 32], sun: [292, 19], moon: [70, -10] },
  { cycle: 0.45, look: LOW_SUN, key: [216, 30], sun: [290, 16], moon: [70, -10] },
  { cycle: 0.6, look: ALPENGLOW, key: [220, 28], sun: [288, 12], moon: [70, 2] },
  { cycle: 0.66, look: ALPENGLOW, key: [220, 28], sun: [287, 9], moon: [70, 4] },
  { cycle: 0.76, look: BLUE_HOUR, key: [216, 34], sun: [286, -6], moon: [70, 18] },
  { cycle: 0.9, look: BLUE_HOUR, key: [216, 34], sun: [286, -6], moon: [70, 20] },
  { cycle: 1, look: LOW_SUN, key: [212, 32], sun: [292, 19], moon: [70, -10] },
];
