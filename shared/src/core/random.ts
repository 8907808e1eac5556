import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** In [0, 1). */
  next(): number;
  /** In [min, max). */
  range(min: number, max: number): number;
  /** A whole number from min to max, both included. */
  int(min: number, max: number): number;
  pick<T>(items: readonly T[]): T;
}

export function createRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds give nearly the same first outputs until the state has been stirred.
  generator.jump();
  return {
    next: (): number => uniformFloat32(generator),
    range: (min: number, max: number): number => min + uniformFloat32(generator) * (max - min),
    int: (min: number, max: number): number => uniformInt(generator, min, max),
    pick: <T>(items: readonly T[]): T => items[uniformInt(generator, 0, items.length - 1)],
  };
}
