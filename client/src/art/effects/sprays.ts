import type { Color } from 'three';
import { type Paint, shade } from '#client/art/kit/palette.ts';
import type { Shape } from './particles.ts';

/** A handful of like particles. Each one's size, speed and life vary about the figures given. */
export interface Spray {
  readonly shape: Shape;
  readonly count: number;
  readonly colour: Color;
  /** Metres from middle to edge. */
  readonly radius: number;
  readonly seconds: number;
  /** Metres a second outwards, and added upwards. */
  readonly speed: number;
  readonly lift: number;
  /** How far from the burst's place they may start. */
  readonly spread: number;
  /** The share of the spread and the speed that is vertical: 0 hugs the ground. */
  readonly tall: number;
  /** How far above the burst's place they start. */
  readonly above: number;
  /** Seconds before they appear. */
  readonly delay: number;
  readonly gravity: number;
  readonly drag: number;
  /** How many times a card grows, how many seconds a streak trails, or how many times longer than wide a chip is. */
  readonly stretch: number;
}

export const STILL = {
  count: 1,
  speed: 0,
  lift: 0,
  spread: 0,
  tall: 1,
  above: 0,
  delay: 0,
  gravity: 0,
  drag: 0,
  stretch: 1,
} as const;

type Preset = (paint: Paint, changes?: Partial<Spray>) => Spray;

function preset(brightness: number, usual: Pick<Spray, 'shape' | 'radius' | 'seconds'> & Partial<Spray>): Preset {
  return (paint, changes) => ({ ...STILL, ...usual, colour: shade(paint, brightness), ...changes });
}

export const sparks: Preset = preset(2, {
  shape: 'streak',
  count: 9,
  radius: 0.035,
  seconds: 0.32,
  speed: 8,
  lift: 1.5,
  gravity: 12,
  drag: 3,
  stretch: 0.06,
});
export const flash: Preset = preset(1.8, { shape: 'glow', radius: 0.45, seconds: 0.13, stretch: 1.6 });
export const motes: Preset = preset(1.8, {
  shape: 'glow',
  count: 10,
  radius: 0.14,
  seconds: 0.9,
  speed: 1.2,
  lift: 1.2,
  spread: 0.45,
  gravity: -1.5,
  drag: 2,
  stretch: 0.5,
});
export const smoke: Preset = preset(1, {
  shape: 'smoke',
  count: 5,
  radius: 0.3,
  seconds: 0.7,
  speed: 1.8,
  lift: 0.6,
  spread: 0.2,
  drag: 3.5,
  stretch: 2.2,
});
export const chips: Preset = preset(1, {
  shape: 'chip',
  count: 7,
  radius: 0.09,
  seconds: 0.7,
  speed: 3.5,
  lift: 3,
  spread: 0.15,
  gravity: 18,
});
export const flames: Preset = preset(1.7, {
  shape: 'flame',
  count: 6,
  radius: 0.4,
  seconds: 0.5,
  speed: 3,
  lift: 1,
  spread: 0.3,
  drag: 5,
  gravity: -3,
  stretch: 2,
});
export const gloom: Preset = (paint, changes) =>
  flames(paint, { shape: 'gloom', colour: shade(paint, 0.95), ...changes });
export const ring: Preset = preset(1.6, { shape: 'ring', radius: 0.3, seconds: 0.5, stretch: 6 });

export const SPARK = 0xffc850;
export const EMBER = 0xffa828;
export const DUST = 0xc8b294;
export const SOOT = 0x5c4c66;
export const WITCHFIRE = 0xb040e0;
export const HEALING = 0x4cf590;
