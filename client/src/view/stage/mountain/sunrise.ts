import type { Moment } from '#client/view/stage/daylight.ts';
import type { Look } from '#client/view/stage/looks.ts';

const FIRST_LIGHT: Look = {
  zenith: 0x2c4488,
  sky: 0xb47cac,
  horizon: 0xffb48c,
  disc: 0xffd0a0,
  cloudShade: 0x7c609c,
  cloudLight: 0xffc8b4,
  key: 0xffc0a0,
  ambientSky: 0x98a4f0,
  ambientGround: 0x8c6c94,
  fogNear: 0x8c74b4,
  fogFar: 0xf0acac,
  ridgeNear: 0x4c4888,
  ridgeFar: 0x9c7cb0,
  snow: 0xffd8cc,
  rim: 0xffb090,
  night: 0.35,
  keyIntensity: 3.7,
  ambientIntensity: 1.55,
  fogDensity: 0.0046,
  wideGlare: 0.2,
  tightGlare: 0.35,
  skyHeight: 0.85,
};

const SUNRISE: Look = {
  ...FIRST_LIGHT,
  zenith: 0x2c6ca4,
  sky: 0xd898a4,
  horizon: 0xffc488,
  disc: 0xffdca4,
  cloudShade: 0xa074a0,
  cloudLight: 0xffd8b8,
  key: 0xffc894,
  ambientGround: 0x9c7888,
  fogNear: 0xa484b8,
  fogFar: 0xf8bca0,
  ridgeNear: 0x545490,
  ridgeFar: 0xac88b0,
  snow: 0xffe4cc,
  night: 0.2,
  keyIntensity: 4.1,
  fogDensity: 0.004,
};

const ABOVE_THE_CLOUDS: Look = {
  ...SUNRISE,
  zenith: 0x2478b4,
  sky: 0xa8b8cc,
  horizon: 0xffd488,
  disc: 0xffe8b0,
  cloudShade: 0xb090ac,
  cloudLight: 0xffe8bc,
  key: 0xffd498,
  ambientSky: 0xa0b4f0,
  fogNear: 0xb09cc0,
  fogFar: 0xfcd0a0,
  ridgeNear: 0x546498,
  ridgeFar: 0xa498bc,
  snow: 0xfff0d8,
  rim: 0xffc880,
  night: 0.1,
  keyIntensity: 4.3,
  fogDensity: 0.0034,
};

/** From the foot of a route, at 0, to its top. The key light is turned with the player, and stays off the mountain. */
export const SUNRISE_MOMENTS: readonly Moment[] = [
  { cycle: 0, look: FIRST_LIGHT, key: [222, 28], sun: [168, 5], moon: [-30, -20] },
  { cycle: 0.4, look: SUNRISE, key: [222, 31], sun: [140, 9], moon: [-30, -20] },
  { cycle: 1, look: ABOVE_THE_CLOUDS, key: [222, 35], sun: [120, 14], moon: [-30, -20] },
];
