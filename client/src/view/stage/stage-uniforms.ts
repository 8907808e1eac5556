import { type IUniform, type Texture, Vector2, Vector3 } from 'three';
import { SET_NAMES } from '#client/art/scenery/sets.ts';

/** What the stage's own shaders share, beyond the atmosphere. */
export type StageUniforms = {
  /** For each set, its strength and the size of its models. */
  readonly sets: IUniform<Vector2[]>;
  readonly rain: IUniform<number>;
  /** The way the camera looks. */
  readonly ahead: IUniform<Vector3>;
  readonly groundMap: IUniform<Texture | null>;
};

/** Things on this layer are left out of the wet ground's reflection. */
export const UNREFLECTED_LAYER = 1;

export function createStageUniforms(): StageUniforms {
  return {
    sets: { value: SET_NAMES.map(() => new Vector2(1, 1)) },
    rain: { value: 0 },
    ahead: { value: new Vector3(0, 0, -1) },
    groundMap: { value: null },
  };
}

export const STAGE_GLSL: string = /* glsl */ `
uniform vec2 sets[${SET_NAMES.length}];
uniform float rain;
uniform vec3 ahead;
uniform sampler2D groundMap;

// Repeats a point through space every span, and gives the copy nearest the middle. So a fixed number of things
// surrounds the viewer, and each stays where it is as the viewer moves.
vec3 nearestCopy(vec3 point, vec3 middle, vec3 span) {
  return middle + mod(point - middle + span * 0.5, span) - span * 0.5;
}
`;

/** The last lines of a fragment shader that is not built on the world material. */
export const OUTPUT_GLSL: string = /* glsl */ `
#include <tonemapping_fragment>
#include <colorspace_fragment>
`;
