import { BufferGeometry, Color, Float32BufferAttribute, Matrix4, Vector3 } from 'three';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import { createRandom, type Random } from '#shared/core/random.ts';
import type { Paint } from './palette.ts';
import { matrixAlong, matrixOf, type Placement, type Point, spanOf } from './placement.ts';

export interface BuilderOptions<Tag extends string> {
  readonly seed?: number;
  /** How far each face's brightness strays, as a fraction. */
  readonly faceVariation?: number;
  /** Extra vertex attributes by name, each with its value outside any `tagged` call (1 to 4 numbers). */
  readonly tags?: Readonly<Record<Tag, readonly number[]>>;
}

/** One paint for a whole face, or one for each corner. */
export type FacePaint = Paint | readonly Paint[];

interface Channel {
  value: readonly number[];
  readonly data: number[];
}

const MIRROR_X = new Matrix4().makeScale(-1, 1, 1);

function isPerCorner(paint: FacePaint): paint is readonly Paint[] {
  return Array.isArray(paint);
}

/** Collects flat-shaded, vertex-coloured triangles under a stack of transforms. Faces wind anticlockwise. */
export class TriangleBuilder<Tag extends string = never> {
  readonly random: Random;
  private readonly faceVariation: number;
  private readonly positions: number[] = [];
  private readonly colours: number[] = [];
  private readonly glows: number[] = [];
  private readonly channels = new Map<string, Channel>();
  private readonly parsedPaints = new Map<number | string, Color>();
  private matrix = new Matrix4();
  private mirrored = false;
  private bothSides = false;
  private glow = 0;

  constructor({ seed = 1, faceVariation = 0.05, tags }: BuilderOptions<Tag> = {}) {
    this.random = createRandom(seed);
    this.faceVariation = faceVariation;
    for (const [name, value] of Object.entries<readonly number[]>(tags ?? {})) {
      this.channels.set(name, { value, data: [] });
    }
  }

  get triangleCount(): number {
    return this.positions.length / 9;
  }

  transform(matrix: Matrix4, draw: () => void): void {
    const { matrix: outer, mirrored } = this;
    this.matrix = outer.clone().multiply(matrix);
    this.mirrored = this.matrix.determinant() < 0;
    draw();
    this.matrix = outer;
    this.mirrored = mirrored;
  }

  place(placement: Placement, draw: () => void): void {
    this.transform(matrixOf(placement), draw);
  }

  /** Draws with the origin at `from`, +Y pointing at `to` and +Z leaning towards `forward`. */
  along(from: Point, to: Point, draw: (length: number) => void, forward: Point = [0, 0, 1]): void {
    this.transform(matrixAlong(from, to, forward), () => draw(spanOf(from, to)));
  }

  /** Draws once as given (side 1) and once reflected in x (side -1). */
  mirror(draw: (side: 1 | -1) => void): void {
    draw(1);
    this.transform(MIRROR_X, () => draw(-1));
  }

  /** What is drawn inside gives off its own colour, times `glow`. */
  glowing(glow: number, draw: () => void): void {
    const outer = this.glow;
    this.glow = glow;
    draw();
    this.glow = outer;
  }

  /** Every face drawn inside gets a back. */
  twoSided(draw: () => void): void {
    const outer = this.bothSides;
    this.bothSides = true;
    draw();
    this.bothSides = outer;
  }

  /** Sets an extra attribute for what is drawn inside. */
  tagged(tag: Tag, value: readonly number[], draw: () => void): void {
    const channel = this.channels.get(tag);
    if (channel?.value.length !== value.length) throw new Error(`No tag "${tag}" of ${value.length} numbers`);
    const outer = channel.value;
    channel.value = value;
    draw();
    channel.value = outer;
  }

  /** Where a point of the current frame lies in the finished model. */
  toModel(point: Point): Point {
    return new Vector3(...point).applyMatrix4(this.matrix).toArray();
  }

  /** A seeded lighter or darker take on a paint, for one plank, stone or tile. */
  vary(paint: Paint, amount = 0.15): Color {
    return this.colourOf(paint)
      .clone()
      .multiplyScalar(1 + this.random.range(-amount, amount));
  }

  triangle(a: Point, b: Point, c: Point, paint: FacePaint, brightness: number = this.faceBrightness()): void {
    const first = this.colourOf(isPerCorner(paint) ? paint[0] : paint);
    const second = isPerCorner(paint) ? this.colourOf(paint[1]) : first;
    const third = isPerCorner(paint) ? this.colourOf(paint[2]) : first;
    if (!this.mirrored || this.bothSides) {
      this.addCorner(a, first, brightness);
      this.addCorner(b, second, brightness);
      this.addCorner(c, third, brightness);
    }
    if (this.mirrored || this.bothSides) {
      this.addCorner(c, third, brightness);
      this.addCorner(b, second, brightness);
      this.addCorner(a, first, brightness);
    }
  }

  quad(a: Point, b: Point, c: Point, d: Point, paint: FacePaint, brightness: number = this.faceBrightness()): void {
    this.triangle(a, b, c, paint, brightness);
    this.triangle(a, c, d, isPerCorner(paint) ? [paint[0], paint[2], paint[3]] : paint, brightness);
  }

  /** Copies another builder's triangles in. Tags that it lacks take this builder's current values. */
  stamp<Other extends string>(model: TriangleBuilder<Other>, placement: Placement = {}, brightness = 1): void {
    const matrix = this.matrix.clone().multiply(matrixOf(placement));
    const reversed = matrix.determinant() < 0;
    const tags = [...this.channels].map(([name, channel]) => ({ channel, source: model.channels.get(name)?.data }));
    const { positions, colours, glows } = model;
    const vertexCount = glows.length;
    for (let corner = 0; corner < vertexCount; corner++) {
      const vertex = reversed ? corner + 2 - 2 * (corner % 3) : corner;
      const at = vertex * 3;
      this.addPosition(matrix, positions[at], positions[at + 1], positions[at + 2]);
      this.colours.push(colours[at] * brightness, colours[at + 1] * brightness, colours[at + 2] * brightness);
      this.glows.push(Math.max(glows[vertex], this.glow));
      for (const { channel, source } of tags) {
        const size = channel.value.length;
        for (let i = 0; i < size; i++) channel.data.push(source ? source[vertex * size + i] : channel.value[i]);
      }
    }
  }

  /** Three vertices a triangle, with `position`, `normal`, `color`, `glow` and the tags. */
  toGeometry(): BufferGeometry {
    const geometry = new BufferGeometry();
    geometry.setAttribute('position', new Float32BufferAttribute(this.positions, 3));
    geometry.setAttribute('color', new Float32BufferAttribute(this.colours, 3));
    geometry.setAttribute('glow', new Float32BufferAttribute(this.glows, 1));
    for (const [name, { value, data }] of this.channels) {
      geometry.setAttribute(name, new Float32BufferAttribute(data, value.length));
    }
    geometry.computeVertexNormals();
    return geometry;
  }

  /**
   * Shares equal vertices, for models drawn thousands of times. It needs a material with `flatShading`, and shares
   * most when `faceVariation` is 0.
   */
  toIndexedGeometry(): BufferGeometry {
    const geometry = mergeVertices(this.toGeometry().deleteAttribute('normal'));
    geometry.computeVertexNormals();
    return geometry;
  }

  private faceBrightness(): number {
    return 1 + this.random.range(-this.faceVariation, this.faceVariation);
  }

  private colourOf(paint: Paint): Color {
    if (paint instanceof Color) return paint;
    let colour = this.parsedPaints.get(paint);
    if (!colour) {
      colour = new Color(paint);
      this.parsedPaints.set(paint, colour);
    }
    return colour;
  }

  private addCorner(point: Point, colour: Color, brightness: number): void {
    this.addPosition(this.matrix, point[0], point[1], point[2]);
    this.colours.push(colour.r * brightness, colour.g * brightness, colour.b * brightness);
    this.glows.push(this.glow);
    for (const { value, data } of this.channels.values()) data.push(...value);
  }

  private addPosition({ elements: m }: Matrix4, x: number, y: number, z: number): void {
    this.positions.push(
      m[0] * x + m[4] * y + m[8] * z + m[12],
      m[1] * x + m[5] * y + m[9] * z + m[13],
      m[2] * x + m[6] * y + m[10] * z + m[14],
    );
  }
}
