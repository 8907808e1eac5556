import { DataTexture, LinearFilter } from 'three';
import { clamp, type Vec2 } from '#shared/core/math.ts';
import { MAP_SPAN } from '#client/art/shading/atmosphere.ts';

const SIZE = 512;
const TEXEL = MAP_SPAN / SIZE;

function texelAt(metres: number): number {
  return clamp(Math.floor(metres / TEXEL + SIZE / 2), 0, SIZE - 1);
}

/** Four channels of values from 0 to 1, painted over the level as seen from above. */
export class TopDownMap {
  private readonly texels = new Uint8ClampedArray(SIZE * SIZE * 4);

  /** Repaints one channel within `reach` of the rectangle that has `from` and `to` for corners. */
  paint(
    channel: number,
    from: Vec2,
    to: Vec2,
    reach: number,
    brush: (x: number, z: number, old: number) => number,
  ): void {
    const [left, right] = [texelAt(Math.min(from.x, to.x) - reach), texelAt(Math.max(from.x, to.x) + reach)];
    const [top, bottom] = [texelAt(Math.min(from.z, to.z) - reach), texelAt(Math.max(from.z, to.z) + reach)];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const at = (row * SIZE + column) * 4 + channel;
        this.texels[at] =
          brush((column + 0.5 - SIZE / 2) * TEXEL, (row + 0.5 - SIZE / 2) * TEXEL, this.texels[at] / 255) * 255;
      }
    }
  }

  toTexture(): DataTexture {
    const texture = new DataTexture(new Uint8Array(this.texels.buffer), SIZE, SIZE);
    texture.minFilter = texture.magFilter = LinearFilter;
    texture.needsUpdate = true;
    return texture;
  }
}
