import { BufferGeometry } from 'three';
import { TAU } from '#shared/core/math.ts';
import type { Paint } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { SceneryBuilder } from '#client/art/scenery/scenery-builder.ts';

/** Only furniture casts shadows, or a ceiling would darken its whole room. What is sheer adds its light to what is behind. */
export const LAYERS = ['shell', 'furniture', 'sheer'] as const;
export type Layer = (typeof LAYERS)[number];

/** Bubbles or sparks that rise from a disc for ever. */
export interface Plume {
  readonly at: Point;
  readonly paint: Paint;
  readonly radius: number;
  readonly rise: number;
}

/** A radius at a height, and the paint from there upwards. */
export type Profile = readonly (readonly [y: number, radius: number, paint?: Paint])[];

/** The scenery builder, with what rooms add: layers, plumes, and the shapes of turned and wrought things. */
export class LabBuilder extends SceneryBuilder {
  readonly plumes: Plume[] = [];
  /** Outer ranges come before those within them. */
  private readonly ranges: { layer: Layer; from: number; to: number }[] = [];

  constructor(seed: number) {
    super('near', seed);
  }

  inLayer(layer: Layer, draw: () => void): void {
    const range = { layer, from: this.triangleCount, to: 0 };
    this.ranges.push(range);
    draw();
    range.to = this.triangleCount;
  }

  light(at: Point, paint: Paint, reach: number, brightness: number, halo = 0): void {
    this.lamp({ at, set: 'fixed', paint, reach, brightness, halo });
  }

  plume(plume: Plume): void {
    this.plumes.push({ ...plume, at: this.toModel(plume.at) });
  }

  /** Something turned on a lathe, about the y axis. */
  turned(profile: Profile, sides: number, paint: Paint, open = false): void {
    this.loft(
      profile.map(([y, radius, from]) => ({ y, radius, paint: from })),
      { sides, paint, open },
    );
  }

  /** A box that stands on `at`. */
  block([x, y, z]: Point, size: Point, paint: Paint, bevel = 0): void {
    this.box({ at: [x, y + size[1] / 2, z], size, paint, bevel });
  }

  /** Draws `count` times, turned evenly about the y axis. */
  around(count: number, draw: (index: number) => void): void {
    for (let index = 0; index < count; index++) this.place({ turn: (index / count) * TAU }, () => draw(index));
  }

  /** Draws with +Y pointing along +Z, so that what is turned or lies flat stands out from a wall. */
  outward(at: Point, draw: () => void): void {
    this.place({ at, turn: [Math.PI / 2, 0, 0] }, draw);
  }

  /** One geometry for each layer. They share the attributes of `whole`, which is this builder's own geometry. */
  split(whole: BufferGeometry): Record<Layer, BufferGeometry> {
    const layers = Array.from({ length: this.triangleCount }, (): Layer => 'shell');
    for (const { layer, from, to } of this.ranges) layers.fill(layer, from, to);
    const part = (wanted: Layer): BufferGeometry => {
      const corners: number[] = [];
      for (const [at, layer] of layers.entries()) if (layer === wanted) corners.push(at * 3, at * 3 + 1, at * 3 + 2);
      const geometry = new BufferGeometry().setIndex(corners);
      for (const [name, attribute] of Object.entries(whole.attributes)) geometry.setAttribute(name, attribute);
      return geometry;
    };
    return { shell: part('shell'), furniture: part('furniture'), sheer: part('sheer') };
  }
}
