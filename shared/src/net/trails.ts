import type { Slot } from '#shared/build/grid.ts';
import { BREAKERS } from '#shared/content/horde.ts';
import { type Vec3, vec3 } from '#shared/core/math.ts';

/** A way that the horde will take tonight, from a spawner to the Nexus. */
export interface Trail {
  /** A bit for each of `BREAKERS` that takes it. */
  readonly breakers: number;
  /** Its corners, at the feet. */
  readonly points: readonly Vec3[];
  /** The pieces and towers that will be broken on the way, in order. */
  readonly pieces: readonly Slot[];
}

const FAST_BREAKERS = 1 << BREAKERS.findIndex(({ id }) => id === 'fast');

export function isBreakersOnly({ breakers }: Trail): boolean {
  return breakers === FAST_BREAKERS;
}

const STEPS_PER_METRE = 8;

/** Each corner is three whole steps from the one before. */
type PackedTrail = [breakers: number, pieces: readonly Slot[], offsets: number[]];

/** As `state.trails` holds them. No trails are the empty string. */
export function packTrails(trails: readonly Trail[]): string {
  const packed = trails.map(({ breakers, points, pieces }): PackedTrail => {
    const steps = points.flatMap(({ x, y, z }) => [x, y, z]).map((metres) => Math.round(metres * STEPS_PER_METRE));
    return [breakers, pieces, steps.map((step, at) => (at < 3 ? step : step - steps[at - 3]))];
  });
  return trails.length === 0 ? '' : JSON.stringify(packed);
}

export function unpackTrails(text: string): Trail[] {
  if (text === '') return [];
  return (JSON.parse(text) as PackedTrail[]).map(([breakers, pieces, offsets]) => {
    const points: Vec3[] = [];
    for (let at = 0, last = vec3(); at < offsets.length; at += 3) {
      const [x, y, z] = offsets.slice(at, at + 3).map((steps) => steps / STEPS_PER_METRE);
      last = vec3(last.x + x, last.y + y, last.z + z);
      points.push(last);
    }
    return { breakers, points, pieces };
  });
}
