import { type IUniform, MathUtils, Vector3, Vector4 } from 'three';
import { offsetTo, type Vec3, vec3 } from '#shared/core/math.ts';
import type { Level } from '#shared/world/level.ts';
import type { Rock } from '#shared/world/mountain-structures.ts';
import { toWorld } from '#shared/world/solid.ts';
import type { Structure } from '#shared/world/structures.ts';

const MOST_CAVES = 4;
/** Daylight reaches this far in from a roof's sides and from its ends, and the dark goes this far down. */
const GLOOM = { side: 2.5, end: 5, depth: 55 } as const;

export type CaveUniforms = {
  /** The middle of each roof's underside. */
  readonly caveMiddles: IUniform<Vector3[]>;
  /** Its half width and half length, and the sine and cosine of its yaw. */
  readonly caveShapes: IUniform<Vector4[]>;
};

export function isRock(structure: Structure): structure is Rock {
  return 'outline' in structure;
}

/** Of the level and of all its sections. */
export function allStructures({ structures, route }: Level): Structure[] {
  return [...structures, ...(route?.sections.flatMap((section) => section.structures) ?? [])];
}

export function roofsOf(level: Level): Rock[] {
  return allStructures(level).filter((structure): structure is Rock => structure.kind === 'caveRoof');
}

function halfSizeOf({ outline }: Rock, axis: 'x' | 'z'): number {
  return Math.max(...outline.map((corner) => corner[axis]));
}

export function inRockSpace({ at, yaw }: Rock, point: Vec3): Vec3 {
  return toWorld(vec3(), -yaw, offsetTo(at, point));
}

/** 0 in the open, and 1 well under a roof. */
export function gloomAt(roofs: readonly Rock[], point: Vec3): number {
  const glooms = roofs.map((roof) => {
    const { x, y, z } = inRockSpace(roof, point);
    const within = Math.min(
      (halfSizeOf(roof, 'x') - Math.abs(x)) / GLOOM.side,
      (halfSizeOf(roof, 'z') - Math.abs(z)) / GLOOM.end,
    );
    return y > 0 || y < -GLOOM.depth ? 0 : MathUtils.smoothstep(within, 0, 1);
  });
  return Math.max(0, ...glooms);
}

export function createCaveUniforms(roofs: readonly Rock[]): CaveUniforms {
  const slots = Array.from({ length: MOST_CAVES }, (_, slot) => roofs.at(slot));
  const shapeOf = (roof: Rock): Vector4 =>
    new Vector4(halfSizeOf(roof, 'x'), halfSizeOf(roof, 'z'), Math.sin(roof.yaw), Math.cos(roof.yaw));
  return {
    caveMiddles: { value: slots.map((roof) => new Vector3().copy(roof?.at ?? vec3())) },
    caveShapes: { value: slots.map((roof) => (roof ? shapeOf(roof) : new Vector4())) },
  };
}

/** A cave is dark by its shape, so it looks the same from outside, and with no shadow map. */
export const CAVES_GLSL: string = /* glsl */ `
uniform vec3 caveMiddles[${MOST_CAVES}];
uniform vec4 caveShapes[${MOST_CAVES}];

float gloomAt(vec3 point) {
  float gloom = 0.0;
  for (int cave = 0; cave < ${MOST_CAVES}; cave++) {
    vec3 offset = point - caveMiddles[cave];
    vec4 shape = caveShapes[cave];
    vec2 inset = shape.xy - abs(mat2(shape.w, shape.z, -shape.z, shape.w) * offset.xz);
    vec3 within = vec3(inset.x / ${GLOOM.side.toFixed(1)}, inset.y / ${GLOOM.end.toFixed(1)}, min(1.5 - offset.y, (offset.y + ${GLOOM.depth.toFixed(1)}) * 0.1));
    gloom = max(gloom, min(within.x, min(within.y, within.z)));
  }
  return smoothstep(0.0, 1.0, gloom);
}
`;
