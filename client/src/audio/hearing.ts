import { distance, lerp, type Vec3 } from '#shared/core/math.ts';

export interface Listener {
  readonly at: Vec3;
  readonly yaw: number;
}

/** How a sound reaches the listener. */
export interface Heard {
  readonly gain: number;
  /** -1 is left and 1 is right. */
  readonly pan: number;
  /** Distance, and being behind the head, take the treble away. */
  readonly cutoffHz: number;
}

const OPEN_HZ = 15_000;
const FAR_HZ = 2200;
const BEHIND_DULLING = 0.45;
/** A sound is at full level within this share of its range. */
const NEAR_SHARE = 0.15;
/** Within about this distance a sound spreads to both ears, so the hero's own steps do not jump from side to side. */
const SPREAD_METRES = 2;
const WIDEST_PAN = 0.85;

export const HEARD_DIRECTLY: Heard = { gain: 1, pan: 0, cutoffHz: OPEN_HZ };

/** How far a direction points to the right of someone who faces `yaw`. */
export function rightwardOf(x: number, z: number, yaw: number): number {
  return z * Math.sin(yaw) - x * Math.cos(yaw);
}

export function hear(listener: Listener, at: Vec3, rangeMetres: number): Heard {
  const metres = distance(listener.at, at);
  const farness = Math.min(1, metres / rangeMetres);
  const x = (at.x - listener.at.x) / (metres + SPREAD_METRES);
  const z = (at.z - listener.at.z) / (metres + SPREAD_METRES);
  const behind = Math.max(0, -x * Math.sin(listener.yaw) - z * Math.cos(listener.yaw));
  return {
    gain: (NEAR_SHARE / Math.max(NEAR_SHARE, farness)) * (1 - farness ** 4),
    pan: rightwardOf(x, z, listener.yaw) * WIDEST_PAN,
    cutoffHz: OPEN_HZ * (FAR_HZ / OPEN_HZ) ** farness * lerp(1, BEHIND_DULLING, behind),
  };
}
