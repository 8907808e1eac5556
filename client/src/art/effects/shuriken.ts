import type { BufferGeometry } from 'three';
import { TAU } from '#shared/core/math.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { ShapeBuilder } from '#client/art/kit/shape-builder.ts';

const EDGE = 0xe4f0ff;
const FLAT = 0x737f9f;
const BLADES = 4;

/** A four-bladed star lying flat, 1 from hub to tip. */
export function drawShuriken<Tag extends string>(b: ShapeBuilder<Tag>): void {
  const corner = (blade: number, reach: number): Point => [
    Math.sin((blade / BLADES) * TAU) * reach,
    0,
    Math.cos((blade / BLADES) * TAU) * reach,
  ];
  const hub: Point = [0, 0.16, 0];
  for (const face of [1, -1]) {
    b.place({ scale: [1, face, 1] }, () => {
      for (let blade = 0; blade < BLADES; blade++) {
        b.triangle(hub, corner(blade - 0.5, 0.36), corner(blade, 1), EDGE);
        b.triangle(hub, corner(blade, 1), corner(blade + 0.5, 0.36), FLAT);
      }
    });
  }
}

export function buildShuriken(): BufferGeometry {
  const b = new ShapeBuilder();
  b.glowing(1.2, () => drawShuriken(b));
  return b.toGeometry();
}
