import { DataTexture, LinearFilter } from 'three';
import { clamp, type Vec2 } from '#shared/core/math.ts';
import { MAP_SPAN } from '#client/art/shading/atmosphere.ts';

/** Four channels of values from 0 to 1, painted over the level as seen from above. */
export class TopDownMap {
  private readonly texels: Uint8ClampedArray;
  private readonly size: number;
  private readonly metresEach: number;

  /** `size` texels cover `span` metres, centred on the origin. */
  constructor(size = 512, span: number = MAP_SPAN) {
    this.texels = new Uint8ClampedArray(size * size * 4);
    this.size = size;
    this.metresEach = span / size;
  }

  indexAt(x: number, z: number): number {
    return this.lineAt(z) * this.size + this.lineAt(x);
  }

  get(texel: number, channel: number): number {
    return this.texels[texel * 4 + channel] / 255;
  }

  set(texel: number, channel: number, value: number): void {
    this.texels[texel * 4 + channel] = value * 255;
  }

  /** Every texel within `reach` of the rectangle that has `from` and `to` for corners. */
  visit(from: Vec2, to: Vec2, reach: number, visitor: (x: number, z: number, texel: number) => void): void {
    const { size, metresEach } = this;
    const [left, right] = [this.lineAt(Math.min(from.x, to.x) - reach), this.lineAt(Math.max(from.x, to.x) + reach)];
    const [top, bottom] = [this.lineAt(Math.min(from.z, to.z) - reach), this.lineAt(Math.max(from.z, to.z) + reach)];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++)
        visitor((column + 0.5 - size / 2) * metresEach, (row + 0.5 - size / 2) * metresEach, row * size + column);
    }
  }

  /** Repaints one channel of the texels that `visit` would. */
  paint(
    channel: number,
    from: Vec2,
    to: Vec2,
    reach: number,
    brush: (x: number, z: number, old: number) => number,
  ): void {
    this.visit(from, to, reach, (x, z, texel) => this.set(texel, channel, brush(x, z, this.get(texel, channel))));
  }

  toTexture(): DataTexture {
    const texture = new DataTexture(new Uint8Array(this.texels.buffer), this.size, this.size);
    texture.minFilter = texture.magFilter = LinearFilter;
    texture.needsUpdate = true;
    return texture;
  }

  private lineAt(metres: number): number {
    return clamp(Math.floor(metres / this.metresEach + this.size / 2), 0, this.size - 1);
  }
}
