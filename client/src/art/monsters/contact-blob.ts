import { PlaneGeometry, ShaderMaterial } from 'three';
import { Instances } from '#client/art/kit/instances.ts';

/** Past this many metres a blob has faded out. */
export const BLOB_RANGE = 60;

const VERTEX = /* glsl */ `
attribute vec4 spot;
varying vec2 vOffset;
varying float vStrength;

void main() {
  vOffset = position.xz;
  vec4 seen = viewMatrix * vec4(spot.xyz + position * spot.w + vec3(0.0, 0.03, 0.0), 1.0);
  float range = length(seen.xyz);
  vStrength = 0.6 * (1.0 - smoothstep(0.65, 1.0, range / ${BLOB_RANGE}.0));
  // Sliding it along the line of sight keeps it over gently sloping ground, without moving it on screen.
  seen.xyz *= 1.0 - min(0.5, (0.12 + range * 0.012) / range);
  gl_Position = projectionMatrix * seen;
}
`;

const FRAGMENT = /* glsl */ `
varying vec2 vOffset;
varying float vStrength;

void main() {
  gl_FragColor = vec4(0.0, 0.0, 0.0, vStrength * (1.0 - smoothstep(0.15, 1.0, length(vOffset))));
}
`;

/** Soft dark spots that stand in for the horde's shadows. Each instance is x, y, z and a radius. */
export function createContactBlobs(capacity: number): Instances {
  const material = new ShaderMaterial({
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    transparent: true,
    depthWrite: false,
  });
  return new Instances(new PlaneGeometry(2, 2).rotateX(-Math.PI / 2), material, ['spot'], capacity);
}
