import { AdditiveBlending, type IUniform, ShaderMaterial } from 'three';
import { ATMOSPHERE_GLSL } from '#client/art/shading/atmosphere-glsl.ts';
import { OUTPUT_GLSL, STAGE_GLSL } from './stage-uniforms.ts';

const FRAGMENT = /* glsl */ `
varying vec2 vCorner;
varying vec4 vLight;

void main() {
  float falloff = max(1.0 - length(vCorner), 0.0);
  gl_FragColor = vec4(vLight.rgb, 1.0);
  ${OUTPUT_GLSL}
  gl_FragColor.a = vLight.a * falloff * falloff;
}
`;

/**
 * Soft round lights that face the camera, for instanced squares with corners at 1 and -1. The GLSL in `place` sets
 * `vec3 middle`, `float radius` and `vec4 light`: a colour and its strength.
 */
export function createGlowMaterial(uniforms: Record<string, IUniform>, header: string, place: string): ShaderMaterial {
  const vertexShader = /* glsl */ `
    ${ATMOSPHERE_GLSL}
    ${STAGE_GLSL}
    ${header}
    varying vec2 vCorner;
    varying vec4 vLight;

    void main() {
      vec3 middle;
      float radius;
      vec4 light;
      ${place}
      vCorner = position.xy;
      vec4 seen = viewMatrix * vec4(middle, 1.0);
      vLight = vec4(light.rgb, light.a * (1.0 - fogAmount(middle) * 0.7) * smoothstep(1.0, 4.0, -seen.z));
      // Drawn a little nearer than it is, so that the wall behind a lamp does not cut its halo.
      seen.xyz += vec3(position.xy * radius * step(0.004, vLight.a), 0.0) - normalize(seen.xyz) * radius * 0.5;
      gl_Position = projectionMatrix * seen;
    }
  `;
  return new ShaderMaterial({
    uniforms,
    vertexShader,
    fragmentShader: FRAGMENT,
    blending: AdditiveBlending,
    transparent: true,
    depthWrite: false,
  });
}
