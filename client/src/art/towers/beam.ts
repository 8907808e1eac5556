import { Color, PlaneGeometry, ShaderMaterial } from 'three';
import { Instances } from '#client/art/kit/instances.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { ATMOSPHERE_GLSL } from '#client/art/shading/atmosphere-glsl.ts';
import { VEIL } from '#client/art/shading/veil.ts';

const VARYINGS = 'varying vec3 vBeam;';

const VERTEX = /* glsl */ `
${ATMOSPHERE_GLSL}
${VARYINGS}
attribute vec4 beamFrom, beamTo;

void main() {
  float along = position.y * 0.5 + 0.5;
  vec3 place = mix(beamFrom.xyz, beamTo.xyz, along);
  vec3 toCamera = cameraPosition - place;
  float width = max(beamFrom.w, length(toCamera) * 0.004) * (1.0 + 0.12 * sin(seconds * 47.0 + beamFrom.x));
  place += normalize(cross(beamTo.xyz - beamFrom.xyz, toCamera) + 0.00001) * position.x * width;
  vBeam = vec3(position.x, along * distance(beamFrom.xyz, beamTo.xyz), beamTo.w * (1.0 - fogAmount(place)));
  gl_Position = projectionMatrix * viewMatrix * vec4(place, 1.0);
}
`;

/** A white core in a coloured sheath, with pulses running out along it. */
const FRAGMENT = /* glsl */ `
${ATMOSPHERE_GLSL}
${VARYINGS}
uniform vec3 tint;

void main() {
  float inside = max(1.0 - abs(vBeam.x), 0.0);
  float pulse = 0.5 + 0.5 * sin(vBeam.y * 2.2 - seconds * 38.0);
  float core = smoothstep(0.74, 0.9, inside + pulse * 0.05);
  float strength = clamp(vBeam.z, 0.0, 1.0) * smoothstep(0.0, 0.4, vBeam.y);
  gl_FragColor = vec4(mix(tint * 1.5, vec3(2.2), core), 1.0);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
  float cover = inside * inside * (0.75 + 0.25 * pulse) * strength;
  gl_FragColor = vec4(gl_FragColor.rgb * cover, cover * 0.5);
}
`;

/** Each beam is its start and half its width, then its end and its strength. */
export function createBeams(atmosphere: Atmosphere, capacity: number, tint: number = PALETTE.nexus): Instances {
  const material = new ShaderMaterial({
    uniforms: { ...atmosphere, tint: { value: new Color(tint) } },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    premultipliedAlpha: true,
    ...VEIL,
  });
  return new Instances(new PlaneGeometry(2, 2), material, ['beamFrom', 'beamTo'], capacity);
}
