import { Color, MathUtils, Vector3 } from 'three';
import { lerp } from '#shared/core/math.ts';
import {
  COLOUR_NAMES,
  type ColourName,
  DAWN,
  DUSK,
  FIGURE_NAMES,
  type FigureName,
  GOLDEN_HOUR,
  type Look,
  MORNING,
  NIGHT,
  PERIL,
  RAINY_DAY,
} from './looks.ts';
import type { Weather } from './weather.ts';

/** Degrees clockwise from north, and degrees above the horizon. */
type Bearing = readonly [azimuth: number, elevation: number];

export interface Moment {
  readonly cycle: number;
  readonly look: Look;
  /** The key light stays away from the visible sun, since backlighting leaves the fort muddy. */
  readonly key: Bearing;
  readonly sun: Bearing;
  readonly moon: Bearing;
}

export const DAY_AND_NIGHT: readonly Moment[] = [
  { cycle: 0, look: DAWN, key: [170, 26], sun: [62, 10], moon: [-40, 2] },
  { cycle: 0.07, look: MORNING, key: [208, 35], sun: [34, 24], moon: [-50, -20] },
  { cycle: 0.16, look: GOLDEN_HOUR, key: [230, 32], sun: [16, 20], moon: [0, -40] },
  { cycle: 0.38, look: GOLDEN_HOUR, key: [256, 26], sun: [-5, 11], moon: [60, -20] },
  { cycle: 0.5, look: DUSK, key: [280, 28], sun: [-12, 6.5], moon: [56, 0] },
  { cycle: 0.58, look: NIGHT, key: [380, 50], sun: [-20, -12], moon: [40, 17] },
  { cycle: 0.75, look: NIGHT, key: [408, 46], sun: [20, -40], moon: [12, 18] },
  { cycle: 0.93, look: NIGHT, key: [436, 42], sun: [70, -12], moon: [-24, 14] },
  { cycle: 1, look: DAWN, key: [530, 26], sun: [62, 10], moon: [-40, 2] },
];

const OVERCAST = 0.85;
const PERIL_TINT = 0.6;
/** The glare fades out while the sun and the moon are within this much of the same height, and changes disc unseen. */
const HANDOVER = 0.1;

function pointBetween(direction: Vector3, from: Bearing, to: Bearing, amount: number): void {
  const azimuth = MathUtils.degToRad(lerp(from[0], to[0], amount));
  const elevation = MathUtils.degToRad(lerp(from[1], to[1], amount));
  direction.setFromSphericalCoords(1, Math.PI / 2 - elevation, Math.PI - azimuth);
}

/** The light of the present moment and weather. */
export class Daylight {
  /** In order, from 0 to 1. */
  moments = DAY_AND_NIGHT;
  readonly toKey = new Vector3();
  readonly toSun = new Vector3();
  readonly toMoon = new Vector3();
  readonly figures: Record<FigureName, number> = { ...DAWN };
  private readonly colours = new Map<ColourName, Color>();
  private readonly scratch = new Color();

  /** Towards whichever of the sun and the moon is higher. */
  get toDisc(): Vector3 {
    return this.toSun.y > this.toMoon.y ? this.toSun : this.toMoon;
  }

  get glareShare(): number {
    return MathUtils.smoothstep(Math.abs(this.toSun.y - this.toMoon.y), 0, HANDOVER);
  }

  /** Always the same object for a name, so a uniform can hold on to it. */
  colour(name: ColourName): Color {
    const colour = this.colours.get(name) ?? new Color();
    this.colours.set(name, colour);
    return colour;
  }

  update(cycle: number, weather: Weather): void {
    const time = MathUtils.euclideanModulo(cycle, 1);
    const next = this.moments.findIndex((moment) => moment.cycle > time);
    const [from, to] = [this.moments[next - 1], this.moments[next]];
    const amount = MathUtils.inverseLerp(from.cycle, to.cycle, time);
    pointBetween(this.toKey, from.key, to.key, amount);
    pointBetween(this.toSun, from.sun, to.sun, amount);
    pointBetween(this.toMoon, from.moon, to.moon, amount);

    this.blendTowards(from.look, 1);
    this.blendTowards(to.look, MathUtils.smoothstep(amount, 0, 1));
    const { night } = this.figures;
    this.blendTowards(RAINY_DAY, weather.rain * OVERCAST * (1 - night));
    this.blendTowards(PERIL, weather.peril * PERIL_TINT);
    this.figures.night = night;
  }

  private blendTowards(look: Look, amount: number): void {
    for (const name of COLOUR_NAMES) this.colour(name).lerp(this.scratch.setHex(look[name]), amount);
    for (const name of FIGURE_NAMES) this.figures[name] = lerp(this.figures[name], look[name], amount);
  }
}
