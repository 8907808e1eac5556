import { type BufferGeometry, Mesh, ShaderMaterial } from 'three';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { ATMOSPHERE_GLSL } from '#client/art/shading/atmosphere-glsl.ts';
import type { Daylight } from './daylight.ts';
import { OUTPUT_GLSL } from './stage-uniforms.ts';

const VERTEX = /* glsl */ `
varying vec3 vRecipe, vOffset;

void main() {
  vRecipe = color.rgb;
  vec4 world = modelMatrix * vec4(position, 1.0);
  vOffset = world.xyz - cameraPosition;
  gl_Position = projectionMatrix * viewMatrix * world;
}
`;

const FRAGMENT = /* glsl */ `
${ATMOSPHERE_GLSL}
uniform vec3 ridgeNear, ridgeFar, snow;
varying vec3 vRecipe, vOffset;

void main() {
  vec3 recipe = clamp(vRecipe, 0.0, 1.2);
  vec3 rock = mix(mix(ridgeNear, ridgeFar, recipe.r), snow, recipe.b);
  vec3 colour = mix(rock, fogFarColour, mix(0.85, 0.1, smoothstep(0.15, 1.05, recipe.g)));
  gl_FragColor = vec4(colour + glareTowards(normalize(vOffset)) * 0.7, 1.0);
  ${OUTPUT_GLSL}
}
`;

/** The mountains, unlit, each fading into the fog at its foot. */
export function createBackdrop(geometry: BufferGeometry, atmosphere: Atmosphere, daylight: Daylight): Mesh {
  const material = new ShaderMaterial({
    uniforms: {
      ...atmosphere,
      ridgeNear: { value: daylight.colour('ridgeNear') },
      ridgeFar: { value: daylight.colour('ridgeFar') },
      snow: { value: daylight.colour('snow') },
    },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    vertexColors: true,
  });
  const backdrop = new Mesh(geometry, material);
  backdrop.renderOrder = 2;
  return backdrop;
}
