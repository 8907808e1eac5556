import { AdditiveBlending, type BufferGeometry, Color, Mesh, ShaderMaterial } from 'three';
import { PALETTE } from '#client/art/kit/palette.ts';
import { ShapeBuilder } from '#client/art/kit/shape-builder.ts';
import { VEIL } from '#client/art/shading/veil.ts';
import type { NexusUniforms } from './crystal.ts';

const VERTEX = /* glsl */ `
attribute float beam;
varying vec2 vAcross;
varying float vBeam;
const float HALO_RADIUS = 4.2;
const vec3 BEAM = vec3(0.55, 1.6, 70.0);

void main() {
  vAcross = position.xy;
  vBeam = beam;
  vec3 middle = modelMatrix[3].xyz;
  vec3 toCamera = cameraPosition - middle;
  vec3 sideways = normalize(vec3(toCamera.z, 0.0, -toCamera.x) + 0.0001);
  // The beam widens with distance, so that it can be steered by from across the town.
  vec3 offset = beam > 0.5
    ? sideways * position.x * (BEAM.x + length(toCamera) * 0.004) + vec3(0.0, mix(BEAM.y, BEAM.z, position.y * 0.5 + 0.5), 0.0)
    : vec3(position.xy * HALO_RADIUS, 0.0) * mat3(viewMatrix);
  gl_Position = projectionMatrix * viewMatrix * vec4(middle + offset, 1.0);
}
`;

const FRAGMENT = /* glsl */ `
uniform float clock, damage, struck, shattered;
uniform vec3 calm, alarmed;
varying vec2 vAcross;
varying float vBeam;

void main() {
  float height = clamp(vAcross.y * 0.5 + 0.5, 0.0, 1.0);
  float column = pow(max(1.0 - abs(vAcross.x), 0.0), 1.6) * pow(1.0 - height, 2.5) * smoothstep(0.0, 0.012, height);
  column *= 0.8 + 0.12 * sin(height * 70.0 - clock * 4.0);
  float halo = pow(max(1.0 - length(vAcross), 0.0), 2.4) * (0.42 + 0.04 * sin(clock * 1.7) + struck * 0.5);
  float gutter = 1.0 - damage * damage * 0.5 * step(0.4, sin(clock * 17.0) * sin(clock * 5.3));
  float life = shattered > 0.0 ? 5.0 * exp(-shattered * 4.0) : gutter;
  vec3 colour = mix(calm, alarmed, max(smoothstep(0.35, 0.9, damage), struck));
  gl_FragColor = vec4(colour, min(mix(halo, column, vBeam) * life, 1.0));
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
}
`;

/** The crystal's halo and the column of light above it: two cards that turn to the camera. */
export function createSkyBeam(uniforms: NexusUniforms): Mesh<BufferGeometry, ShaderMaterial> {
  const b = new ShapeBuilder({ tags: { beam: [0] } });
  for (const beam of [0, 1]) b.tagged('beam', [beam], () => b.quad([-1, -1, 0], [1, -1, 0], [1, 1, 0], [-1, 1, 0], 0));
  const colours = { calm: { value: new Color(PALETTE.nexus) }, alarmed: { value: new Color(PALETTE.invalid) } };
  const material = new ShaderMaterial({
    uniforms: { ...uniforms, ...colours },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    blending: AdditiveBlending,
    ...VEIL,
  });
  const mesh = new Mesh(b.toGeometry(), material);
  mesh.frustumCulled = false;
  return mesh;
}
