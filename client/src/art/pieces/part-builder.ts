import type { BufferGeometry } from 'three';
import { type Paint, shade } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { ShapeBuilder } from '#client/art/kit/shape-builder.ts';

/** Orders with a meaning of their own. A frame stands from the first moment to the last; scaffolding goes when done. */
export const Order = { Scaffold: -1, Frame: 0 } as const;

const EDGE_BRIGHTNESS = 0.5;

/** Draws a model as separate parts, which a shader can fly into place, knock loose and scatter. */
export class PartBuilder extends ShapeBuilder<'part'> {
  constructor() {
    super({ seed: 11, tags: { part: [0, 0, 0, Order.Frame] } });
  }

  /** Draws one part about its own middle, `at`. Parts arrive by `order`, from just over 0 to 1. */
  part(at: Point, order: number, draw: () => void): void {
    this.tagged('part', [...this.toModel(at), order], () => this.place({ at }, draw));
  }

  /** A plain or bevelled box as a part of its own. */
  block(at: Point, order: number, size: Point, paint: Paint, bevel = 0): void {
    this.part(at, order, () => this.box({ size, paint, bevel }));
  }

  /** A board or a stone whose broad faces look along z. Its edges darken, so that joints show in any light. */
  slab([width, height, depth]: Point, paint: Paint, chamfer = 0): void {
    const outline = (inset: number, z: number): Point[] => [
      [inset - width / 2, inset - height / 2, z],
      [width / 2 - inset, inset - height / 2, z],
      [width / 2 - inset, height / 2 - inset, z],
      [inset - width / 2, height / 2 - inset, z],
    ];
    const [back, front] = [outline(chamfer, -depth / 2), outline(chamfer, depth / 2)];
    this.skin(chamfer > 0 ? [back, outline(0, 0), front] : [back, front], [shade(paint, EDGE_BRIGHTNESS)], true);
    this.quad(front[0], front[1], front[2], front[3], paint);
    this.quad(back[3], back[2], back[1], back[0], paint);
  }
}

export function buildParts(draw: (builder: PartBuilder) => void): BufferGeometry {
  const builder = new PartBuilder();
  draw(builder);
  return builder.toGeometry();
}

/** Evenly spaced middles of `count` things that fill `span`, centred on 0, each with its share of the way along. */
export function spread(count: number, span: number): { at: number; share: number }[] {
  return Array.from({ length: count }, (_, index) => ({
    at: ((index + 0.5) / count - 0.5) * span,
    share: (index + 1) / count,
  }));
}
