import { type IUniform, Mesh, PlaneGeometry, ShaderMaterial } from 'three';

const VERTEX = /* glsl */ `
varying vec2 vAcross;

void main() {
  vAcross = position.xz;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}
`;

/** A rim with teeth, and a disc that grows to meet it as the blow comes. */
const FRAGMENT = /* glsl */ `
varying vec2 vAcross;
uniform float progress;

void main() {
  float reach = length(vAcross);
  float soft = fwidth(reach);
  float inside = 1.0 - smoothstep(1.0 - soft, 1.0, reach);
  float tooth = abs(fract(atan(vAcross.x, vAcross.y) * 2.5465) - 0.5) * 2.0;
  float edge = 0.95 - 0.3 * max(tooth - 0.6, 0.0);
  float rim = smoothstep(edge - soft, edge, reach);
  float filled = 1.0 - smoothstep(progress - soft, progress, reach);
  float front = filled * smoothstep(progress - 0.12, progress, reach);
  vec3 colour = mix(vec3(1.0, 0.06, 0.03), vec3(1.9, 0.55, 0.12), max(rim, front));
  gl_FragColor = vec4(colour, inside * max(rim, 0.16 + 0.26 * filled + 0.4 * front) * smoothstep(0.0, 0.12, progress));
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
}
`;

/** The ground that a blow will hit, one metre in radius. `progress` runs from 0 to 1 over its wind-up. */
export function createFloorMark(progress: IUniform<number>): Mesh {
  const material = new ShaderMaterial({
    uniforms: { progress },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    transparent: true,
    depthWrite: false,
  });
  return new Mesh(new PlaneGeometry(2, 2).rotateX(-Math.PI / 2), material);
}
