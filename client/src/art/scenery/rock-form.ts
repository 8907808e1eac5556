import { clamp, length2, lerp } from '#shared/core/math.ts';
import { createRandom, type Random } from '#shared/core/random.ts';
import type { Rock } from '#shared/world/mountain-structures.ts';
import type { Point } from '#client/art/kit/placement.ts';

/** A place on a rock's rim, and the way out of the rock there. */
export interface RimPoint {
  readonly x: number;
  readonly z: number;
  readonly outX: number;
  readonly outZ: number;
}

export interface RockSide {
  readonly length: number;
  /** `share` runs from 0 at its first corner to 1 at the next. */
  readonly at: (share: number) => RimPoint;
}

/**
 * How far the drawn stone may stray from the solid: little where hands and feet reach, and more further down. An
 * upright wall may have a floor far below its top, so it stays true for longer than a pillar does.
 */
const RELIEF = { least: 0.2, most: 1.5, perMetre: 0.11, trueFor: { wall: 16, pillar: 3.5 } } as const;

export function isSpire({ kind }: Rock): boolean {
  return kind === 'spire';
}

/** The same for a rock wherever it is asked for, so that its near and far models agree. */
export function rockRandom({ at, height }: Rock): Random {
  return createRandom(Math.round(Math.abs(at.x * 131 + at.z * 977 + height * 17)));
}

export function rockSides({ outline }: Rock): RockSide[] {
  return outline.map((from, corner) => {
    const to = outline[(corner + 1) % outline.length];
    const length = length2(to.x - from.x, to.z - from.z);
    const [outX, outZ] = [(from.z - to.z) / length, (to.x - from.x) / length];
    return { length, at: (share) => ({ x: lerp(from.x, to.x, share), z: lerp(from.z, to.z, share), outX, outZ }) };
  });
}

/** Every corner, and points about `gap` apart between them. */
export function rockRim(rock: Rock, gap: number): RimPoint[] {
  const sides = rockSides(rock);
  return sides.flatMap(({ length, at }, index) => {
    const [before, corner] = [sides[(index + sides.length - 1) % sides.length].at(1), at(0)];
    const [outX, outZ] = [before.outX + corner.outX, before.outZ + corner.outZ];
    const size = length2(outX, outZ);
    const parts = Math.max(1, Math.round(length / gap));
    const between = Array.from({ length: parts - 1 }, (_, part) => at((part + 1) / parts));
    return [{ ...corner, outX: outX / size, outZ: outZ / size }, ...between];
  });
}

/** The point `depth` under the top and `out` in front of the solid's face. */
export function onRock({ height, spread }: Rock, { x, z, outX, outZ }: RimPoint, depth: number, out = 0): Point {
  const size = lerp(1, spread, depth / height);
  return [x * size + outX * out, height - depth, z * size + outZ * out];
}

export function reliefAt(rock: Rock, depth: number): number {
  const { spread, kind } = rock;
  if (isSpire(rock)) return RELIEF.most;
  const { least, most, perMetre, trueFor } = RELIEF;
  const relief = clamp(least + (depth - (spread === 1 ? trueFor.wall : trueFor.pillar)) * perMetre, least, most);
  return kind === 'veinedRock' ? relief / 2 : relief;
}
