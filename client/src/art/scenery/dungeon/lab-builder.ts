import { BufferAttribute, BufferGeometry } from 'three';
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
  /** Each begins at a triangle, and lasts until the next. */
  private readonly runs: { layer: Layer; from: number }[] = [{ layer: 'shell', from: 0 }];

  constructor(seed: number) {
    super('near', seed);
  }

  inLayer(layer: Layer, draw: () => void): void {
    const outer = this.runs[this.runs.length - 1].layer;
    this.runs.push({ layer, from: this.triangleCount });
    draw();
    this.runs.push({ layer: outer, from: this.triangleCount });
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

  /** Cuts this builder's own geometry wherever the layer changes. The pieces are views of it, and copy nothing. */
  split(whole: BufferGeometry): { layer: Layer; geometry: BufferGeometry }[] {
    return this.runs.flatMap(({ layer, from }, run) => {
      const to = this.runs.at(run + 1)?.from ?? this.triangleCount;
      const geometry = new BufferGeometry();
      for (const [name, { array, itemSize }] of Object.entries(whole.attributes)) {
        const size = itemSize * 3;
        geometry.setAttribute(name, new BufferAttribute(array.subarray(from * size, to * size), itemSize));
      }
      return to > from ? { layer, geometry } : [];
    });
  }
}
