import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from 'three';
import { length2 } from '#shared/core/math.ts';
import { createRandom, type Random } from '#shared/core/random.ts';

/** The pattern repeats after this many metres. */
export const FLAGSTONE_SPAN = 7;

// The rest are in texels.
const SIZE = 512;
const COURSE = { thinnest: 40, thickest: 60 } as const;
const STONE = { shortest: 50, longest: 98, joint: 0.6, corner: 6, bevel: 5, skew: 0.05 } as const;

/** Cuts the side of the map into lengths at random, and gives where each starts and ends. */
function cut(random: Random, shortest: number, longest: number): [start: number, end: number][] {
  const lengths: [number, number][] = [];
  for (let start = 0; start < SIZE;) {
    const wanted = start + random.int(shortest, longest);
    const end = SIZE - wanted < shortest * 0.7 ? SIZE : wanted;
    lengths.push([start, end]);
    start = end;
  }
  return lengths;
}

function layFlagstones(): Uint8Array {
  const random = createRandom(3);
  const texels = new Uint8ClampedArray(SIZE * SIZE * 4);
  for (const [top, bottom] of cut(random, COURSE.thinnest, COURSE.thickest)) {
    const shift = random.int(0, SIZE);
    for (const [left, right] of cut(random, STONE.shortest, STONE.longest)) {
      const [tone, warmth, skew] = [random.next(), random.next(), random.range(-STONE.skew, STONE.skew)];
      const inset = STONE.joint + STONE.corner + random.next();
      for (let row = top; row < bottom; row++) {
        for (let column = left; column < right; column++) {
          const [x, y] = [column + 0.5 - (left + right) / 2, row + 0.5 - (top + bottom) / 2];
          const beyondX = Math.abs(x + y * skew) - (right - left) / 2 + inset;
          const beyondY = Math.abs(y + x * skew * 0.6) - (bottom - top) / 2 + inset;
          const depth = STONE.corner - length2(Math.max(beyondX, 0), Math.max(beyondY, 0));
          const at = (row * SIZE + ((column + shift) % SIZE)) * 4;
          texels[at] = (depth / STONE.bevel) * 255;
          texels[at + 1] = tone * 255;
          texels[at + 2] = warmth * 255;
        }
      }
    }
  }
  return new Uint8Array(texels.buffer);
}

/** The same for every level. */
let flagstones: Uint8Array | undefined;

/** Red rises from 0 in the joints to 1 on a stone's face. Green and blue are two random numbers for each stone. */
export function createFlagstoneMap(): DataTexture {
  flagstones ??= layFlagstones();
  const map = new DataTexture(flagstones, SIZE, SIZE);
  map.wrapS = map.wrapT = RepeatWrapping;
  map.magFilter = LinearFilter;
  map.minFilter = LinearMipmapLinearFilter;
  map.generateMipmaps = true;
  map.needsUpdate = true;
  return map;
}
