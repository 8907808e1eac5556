import type { Paint } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { ShapeBuilder } from '#client/art/kit/shape-builder.ts';

/** Orders with a meaning of their own. A frame stands from the first moment to the last; scaffolding goes when done. */
export const Order = { Scaffold: -1, Frame: 0 } as const;

/** Draws a model as separate parts, which a shader can fly into place, knock loose and scatter. */
export class PartBuilder extends ShapeBuilder<'part'> {
  constructor(seed: number) {
    super({ seed, tags: { part: [0, 0, 0, Order.Frame] } });
  }

  /** Draws one part about its own middle, `at`. Parts arrive by `order`, from just over 0 to 1. */
  part(at: Point, order: number, draw: () => void): void {
    this.tagged('part', [...this.toModel(at), order], () => this.place({ at }, draw));
  }

  /** A plain or bevelled box as a part of its own. */
  block(at: Point, order: number, size: Point, paint: Paint, bevel = 0): void {
    this.part(at, order, () => this.box({ size, paint, bevel }));
  }

  /** A stone whose two broad faces, which look along z, are chamfered back to one shared edge. */
  cushion([width, height, depth]: Point, chamfer: number, paint: Paint): void {
    const outline = (inset: number, z: number): Point[] => [
      [inset - width / 2, inset - height / 2, z],
      [width / 2 - inset, inset - height / 2, z],
      [width / 2 - inset, height / 2 - inset, z],
      [inset - width / 2, height / 2 - inset, z],
    ];
    this.skin([outline(chamfer, -depth / 2), outline(0, 0), outline(chamfer, depth / 2)], [paint]);
  }
}

/** Evenly spaced middles of `count` things that fill `span`, centred on 0, each with its share of the way along. */
export function spread(count: number, span: number): { at: number; share: number }[] {
  return Array.from({ length: count }, (_, index) => ({
    at: ((index + 0.5) / count - 0.5) * span,
    share: (index + 1) / count,
  }));
}
