import type { Material } from 'three';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createWorldMaterial, type WorldHooks } from '#client/art/shading/world-material.ts';
import { STAGE_GLSL, type StageUniforms } from './stage-uniforms.ts';

const SETS_AND_WIND = /* glsl */ `
  vec2 state = sets[int(sceneSet + 0.5)];
  vGlow *= state.x;
  if (sway > 0.0) {
    float phase = seconds * 1.4 + dot(batchingMatrix[3].xz, vec2(0.31, 0.17));
    float flutter = sin(seconds * 4.3 + dot(position, vec3(2.1, 1.3, 1.7))) * 0.35;
    vec3 gust = vec3(sin(phase) + flutter, flutter, cos(phase * 0.8) * 0.6 - flutter);
    transformed += gust * sway * position.y * (1.0 + rain * 0.7);
  }
  transformed *= state.y;
`;

// Dissolves what lies along the line from the camera to the player's chest, and what is right before the lens.
const CLEAR_THE_VIEW = /* glsl */ `
  vec3 sight = focus + vec3(0.0, 1.3, 0.0) - cameraPosition;
  vec3 offset = vWorld - cameraPosition;
  float along = clamp(dot(offset, sight) / max(dot(sight, sight), 0.01), 0.0, 1.0);
  float hidesPlayer = (1.0 - smoothstep(0.8, 1.6, distance(offset, sight * along))) * (1.0 - smoothstep(0.8, 1.0, along));
  float fade = max(hidesPlayer * 0.85 * step(length(sight), 12.0), 1.0 - smoothstep(1.2, 2.8, length(offset)));
  if (fade > fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))))) discard;
`;

/** For a `BatchedMesh` of scenery models. Only those that fade pay for discarding pixels. */
export function sceneryHooks(fades: boolean): Required<Pick<WorldHooks, 'vertexHeader' | 'vertex' | 'surface'>> {
  return {
    vertexHeader: `${STAGE_GLSL}\nattribute float sceneSet, sway;`,
    vertex: SETS_AND_WIND,
    surface: fades ? CLEAR_THE_VIEW : '',
  };
}

export function createSceneryMaterial(atmosphere: Atmosphere, uniforms: StageUniforms, fades: boolean): Material {
  return createWorldMaterial(atmosphere, { role: 'scenery', hooks: { uniforms, ...sceneryHooks(fades) } });
}
