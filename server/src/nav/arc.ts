import { HERO } from '#shared/content/hero.ts';
import { lerp, type Vec3, vec3 } from '#shared/core/math.ts';
import type { Passage } from './graph.ts';

/** How far a flight rises above its higher end. */
const CLEARANCE = { leap: 1.3, drop: 0.4, walk: 0 } as const;

/** A flight under gravity. */
export interface Arc {
  readonly from: Vec3;
  readonly to: Vec3;
  readonly riseSpeed: number;
  readonly seconds: number;
  /** When it is over its landing place. A drop gets there early, to clear the ledge that it leaves. */
  readonly crossingSeconds: number;
}

/** A `walk` is a plain fall. */
export function arcBetween(from: Vec3, to: Vec3, kind: Passage['kind']): Arc {
  const apex = Math.max(from.y, to.y) + CLEARANCE[kind];
  const rising = Math.sqrt((2 * (apex - from.y)) / HERO.gravity);
  const seconds = rising + Math.sqrt((2 * (apex - to.y)) / HERO.gravity);
  const crossingSeconds = kind === 'drop' ? Math.min(seconds, 2 * rising) : seconds;
  return { from, to, riseSpeed: rising * HERO.gravity, seconds, crossingSeconds };
}

export function pointOnArc({ from, to, riseSpeed, ...arc }: Arc, seconds: number): Vec3 {
  if (seconds >= arc.seconds) return to;
  const across = Math.min(1, seconds / arc.crossingSeconds);
  const y = from.y + (riseSpeed - (HERO.gravity * seconds) / 2) * seconds;
  return vec3(lerp(from.x, to.x, across), y, lerp(from.z, to.z, across));
}
