import { Color } from 'three';
import type { Paint } from '#client/art/kit/palette.ts';

/** A paint as a constant in a shader, in linear light. */
export function glslColour(paint: Paint): string {
  return `vec3(${new Color(paint)
    .toArray()
    .map((part) => part.toFixed(4))
    .join(', ')})`;
}
