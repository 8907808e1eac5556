import { type InstancedBufferGeometry, Mesh, PlaneGeometry, ShaderMaterial } from 'three';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { ATMOSPHERE_GLSL } from '#client/art/shading/atmosphere-glsl.ts';
import { glslColour } from './glsl-colour.ts';
import { QUALITY } from './quality.ts';
import { OUTPUT_GLSL, STAGE_GLSL, type StageUniforms, UNREFLECTED_LAYER } from './stage-uniforms.ts';
import { createSwarm } from './swarm.ts';

const VERTEX = /* glsl */ `
${ATMOSPHERE_GLSL}
${STAGE_GLSL}
attribute vec4 chance;
varying float vOpacity;

const vec3 SPAN = vec3(22.0, 13.0, 22.0);
const vec3 FALL = vec3(-3.0, -15.0, 0.8);

void main() {
  vec3 drop = nearestCopy(chance.xyz * SPAN + FALL * seconds * (0.85 + chance.w * 0.3), cameraPosition + ahead * 12.0 + vec3(0.0, 2.0, 0.0), SPAN);
  float range = distance(drop, cameraPosition);
  vec3 upStreak = -normalize(FALL);
  // Wider with range, so that it stays about one pixel across.
  vec3 across = normalize(cross(upStreak, cameraPosition - drop)) * range * 0.0012;
  vec3 corner = drop + across * position.x + upStreak * position.y * (0.3 + range * 0.03);
  vOpacity = (0.5 - position.y) * (0.07 + chance.w * 0.2) * rain * smoothstep(1.5, 4.0, range);
  gl_Position = projectionMatrix * viewMatrix * vec4(corner, 1.0);
}
`;

const FRAGMENT = /* glsl */ `
varying float vOpacity;

void main() {
  gl_FragColor = vec4(${glslColour(0xb8d0ff)}, clamp(vOpacity, 0.0, 1.0));
  ${OUTPUT_GLSL}
}
`;

export function createRain(atmosphere: Atmosphere, uniforms: StageUniforms): Mesh<InstancedBufferGeometry> {
  const material = new ShaderMaterial({
    uniforms: { ...atmosphere, ...uniforms },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    transparent: true,
    depthWrite: false,
  });
  const streaks = new Mesh(createSwarm(new PlaneGeometry(1, 1), QUALITY.high.rainStreaks, 3), material);
  streaks.frustumCulled = false;
  streaks.layers.set(UNREFLECTED_LAYER);
  return streaks;
}
