import { BufferAttribute, BufferGeometry, type Color, Matrix4, Vector3 } from 'three';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import { createRandom, type Random } from '#shared/core/random.ts';
import { FloatList } from './float-list.ts';
import { colourOf, type Paint } from './palette.ts';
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

/** An attribute that keeps one value for many vertices. Those past the end of `data` have the present one. */
interface Channel {
  value: readonly number[];
  readonly data: FloatList;
}

const MIRROR_X = new Matrix4().makeScale(-1, 1, 1);

function isPerCorner(paint: FacePaint): paint is readonly Paint[] {
  return Array.isArray(paint);
}

/** Three.js's own way goes through accessors for every corner, and is several times slower. */
function faceNormals(corners: Float32Array): Float32Array {
  const normals = new Float32Array(corners.length);
  for (let at = 0; at < corners.length; at += 9) {
    const ux = corners[at + 3] - corners[at];
    const uy = corners[at + 4] - corners[at + 1];
    const uz = corners[at + 5] - corners[at + 2];
    const vx = corners[at + 6] - corners[at];
    const vy = corners[at + 7] - corners[at + 1];
    const vz = corners[at + 8] - corners[at + 2];
    const x = uy * vz - uz * vy;
    const y = uz * vx - ux * vz;
    const z = ux * vy - uy * vx;
    const length = Math.sqrt(x * x + y * y + z * z) || 1;
    for (let corner = at; corner < at + 9; corner += 3) {
      normals[corner] = x / length;
      normals[corner + 1] = y / length;
      normals[corner + 2] = z / length;
    }
  }
  return normals;
}

/** Collects flat-shaded, vertex-coloured triangles under a stack of transforms. Faces wind anticlockwise. */
export class TriangleBuilder<Tag extends string = never> {
  readonly random: Random;
  private readonly faceVariation: number;
  private readonly positions = new FloatList();
  private readonly colours = new FloatList();
  private readonly glows: Channel = { value: [0], data: new FloatList() };
  private readonly channels = new Map<string, Channel>();
  private matrix = new Matrix4();
  private mirrored = false;
  private bothSides = false;

  constructor({ seed = 1, faceVariation = 0.05, tags }: BuilderOptions<Tag> = {}) {
    this.random = createRandom(seed);
    this.faceVariation = faceVariation;
    for (const [name, value] of Object.entries<readonly number[]>(tags ?? {})) {
      this.channels.set(name, { value, data: new FloatList() });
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
    this.drawWith(this.glows, [glow], draw);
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
    this.drawWith(channel, value, draw);
  }

  /** Where a point of the current frame lies in the finished model. */
  toModel(point: Point): Point {
    return new Vector3(...point).applyMatrix4(this.matrix).toArray();
  }

  /** A seeded lighter or darker take on a paint, for one plank, stone or tile. */
  vary(paint: Paint, amount = 0.15): Color {
    return colourOf(paint)
      .clone()
      .multiplyScalar(1 + this.random.range(-amount, amount));
  }

  triangle(a: Point, b: Point, c: Point, paint: FacePaint, brightness: number = this.faceBrightness()): void {
    const first = colourOf(isPerCorner(paint) ? paint[0] : paint);
    const second = isPerCorner(paint) ? colourOf(paint[1]) : first;
    const third = isPerCorner(paint) ? colourOf(paint[2]) : first;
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
    const tags = [...this.channels].flatMap(([name, own]) => {
      const source = model.channels.get(name);
      return source ? { size: own.value.length, to: this.settle(own), from: model.settle(source).values } : [];
    });
    const [positions, colours] = [model.positions.values, model.colours.values];
    const [glows, ownGlows] = [model.settle(model.glows).values, this.settle(this.glows)];
    const vertexCount = model.triangleCount * 3;
    for (let corner = 0; corner < vertexCount; corner++) {
      const vertex = reversed ? corner + 2 - 2 * (corner % 3) : corner;
      const at = vertex * 3;
      this.addPosition(matrix, positions[at], positions[at + 1], positions[at + 2]);
      this.colours.push3(colours[at] * brightness, colours[at + 1] * brightness, colours[at + 2] * brightness);
      const glowAt = ownGlows.extend(1);
      ownGlows.values[glowAt] = Math.max(glows[vertex], this.glows.value[0]);
      for (const { size, to, from } of tags) {
        const start = to.extend(size);
        for (let i = 0; i < size; i++) to.values[start + i] = from[vertex * size + i];
      }
    }
  }

  /** Three vertices a triangle, with `position`, `normal`, `color`, `glow` and the tags. */
  toGeometry(): BufferGeometry {
    const geometry = new BufferGeometry();
    const positions = this.positions.toArray();
    geometry.setAttribute('position', new BufferAttribute(positions, 3));
    geometry.setAttribute('color', new BufferAttribute(this.colours.toArray(), 3));
    for (const [name, channel] of [['glow', this.glows] as const, ...this.channels]) {
      geometry.setAttribute(name, new BufferAttribute(this.settle(channel).toArray(), channel.value.length));
    }
    return geometry.setAttribute('normal', new BufferAttribute(faceNormals(positions), 3));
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

  private drawWith(channel: Channel, value: readonly number[], draw: () => void): void {
    const outer = channel.value;
    this.settle(channel);
    channel.value = value;
    draw();
    this.settle(channel);
    channel.value = outer;
  }

  /** Writes out a channel's value for the vertices that have been drawn since it last did. */
  private settle({ value, data }: Channel): FloatList {
    data.repeat(value, this.triangleCount * 3 - data.length / value.length);
    return data;
  }

  private faceBrightness(): number {
    return 1 + this.random.range(-this.faceVariation, this.faceVariation);
  }

  private addCorner(point: Point, colour: Color, brightness: number): void {
    this.addPosition(this.matrix, point[0], point[1], point[2]);
    this.colours.push3(colour.r * brightness, colour.g * brightness, colour.b * brightness);
  }

  private addPosition({ elements: m }: Matrix4, x: number, y: number, z: number): void {
    this.positions.push3(
      m[0] * x + m[4] * y + m[8] * z + m[12],
      m[1] * x + m[5] * y + m[9] * z + m[13],
      m[2] * x + m[6] * y + m[10] * z + m[14],
    );
  }
}
