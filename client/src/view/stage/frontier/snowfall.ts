import { type InstancedBufferGeometry, Mesh, PlaneGeometry } from 'three';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createGlowMaterial } from '#client/view/stage/glow-material.ts';
import { QUALITY } from '#client/view/stage/quality.ts';
import type { StageUniforms } from '#client/view/stage/stage-uniforms.ts';
import { createSwarm } from '#client/view/stage/swarm.ts';

// A third of the flakes fall in a pause, and the rest join them as a wave darkens the sky.
const FALL = /* glsl */ `
  const vec3 SPAN = vec3(26.0, 14.0, 26.0);
  vec3 centre = cameraPosition + ahead * 11.0;
  vec3 blown = seconds * vec3(0.8, -1.2, 0.2) * (0.7 + chance.w * 0.6) + sin(seconds * 0.9 + chance.wxy * 30.0) * 0.35;
  middle = nearestCopy(chance.xyz * SPAN + blown, centre, SPAN);
  radius = 0.03 + chance.w * 0.035;
  float inside = (1.0 - smoothstep(0.4, 0.5, length((middle - centre) / SPAN))) * smoothstep(1.0, 3.0, distance(middle, cameraPosition));
  light = vec4(1.0, 1.0, 1.1, inside * smoothstep(-0.1, 0.0, 0.3 + night - fract(chance.x * 17.0)));
`;

export function createSnowfall(atmosphere: Atmosphere, uniforms: StageUniforms): Mesh<InstancedBufferGeometry> {
  const material = createGlowMaterial({ ...atmosphere, ...uniforms }, 'attribute vec4 chance;', FALL);
  const flakes = new Mesh(createSwarm(new PlaneGeometry(2, 2), QUALITY.high.rainStreaks, 4), material);
  flakes.frustumCulled = false;
  return flakes;
}
