import { Color, type IUniform, ShaderMaterial } from 'three';
import { VEIL } from '#client/art/shading/veil.ts';
import { TRAIL_COLOURS } from '#shared/content/horde.ts';

const VERTEX = /* glsl */ `
// Across and along the ribbon or the mark, whether it is a mark, and whether it is the breakers'.
attribute vec4 trail;
varying vec4 vTrail;
varying float vMetres;

void main() {
  vTrail = trail;
  vec4 seen = viewMatrix * vec4(position, 1.0);
  vMetres = length(seen.xyz);
  gl_Position = projectionMatrix * seen;
}
`;

const FRAGMENT = /* glsl */ `
uniform float clock, shown;
uniform vec3 hordeColour, breakersColour;
varying vec4 vTrail;
varying float vMetres;
const float ARROW_METRES = 2.4, MARCH_SPEED = 2.2;

float band(float offset, float halfWidth) {
  float blur = fwidth(offset) + 0.012;
  return (1.0 - smoothstep(halfWidth - blur, halfWidth + blur, abs(offset))) * min(1.0, 2.0 * halfWidth / blur);
}

// Arrowheads march along a faint bed. The breakers' come in pairs, so that colour is not the only difference.
vec2 ribbon(float across, float along, float breakers) {
  float travel = along + abs(across) * 0.55 - clock * MARCH_SPEED;
  float phase = (abs(fract(travel / ARROW_METRES) - 0.5)) * ARROW_METRES;
  float arrow = mix(band(phase, 0.17), band(phase - 0.22, 0.11), breakers) * (1.0 - smoothstep(0.72, 0.82, abs(across)));
  float surge = 0.75 + 0.25 * sin(along * 0.22 - clock * 3.0);
  float bed = 1.0 - across * across;
  return vec2(arrow * surge, (0.3 + 0.25 * exp(-phase * 2.5)) * bed * surge);
}

// A throbbing ring, split by cracks that run out from its middle.
vec2 mark(vec2 at) {
  float radius = length(at);
  float throb = 0.5 + 0.5 * sin(clock * 4.0);
  float turn = atan(at.y, at.x) * 5.0 / 6.2832 + abs(fract(radius * 3.2) - 0.5) * 0.3;
  float crack = band((fract(turn) - 0.5) * radius, 0.05 * max(0.0, 1.0 - radius * 1.05)) * step(radius, 0.92);
  float ring = band(radius - 0.66 - 0.05 * throb, 0.035);
  return vec2(max(crack, ring), (1.0 - smoothstep(0.2, 1.0, radius)) * (0.45 + 0.25 * throb));
}

void main() {
  vec2 glow = mix(ribbon(vTrail.x, vTrail.y, vTrail.w), mark(vTrail.xy), vTrail.z);
  vec3 colour = mix(hordeColour, breakersColour, vTrail.w);
  float seen = shown * smoothstep(1.0, 3.0, vMetres) * (1.0 - 0.6 * smoothstep(40.0, 120.0, vMetres));
  gl_FragColor = vec4(colour * (1.0 + glow.x * 1.6) + glow.x * 0.12, min(1.0, glow.x + glow.y) * seen);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
}
`;

/** Draws the horde's ways and the marks on the pieces that it will break. `shown` fades them. */
export function createTrailGlow(clock: IUniform<number>, shown: IUniform<number>): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: {
      clock,
      shown,
      hordeColour: { value: new Color(TRAIL_COLOURS.horde) },
      breakersColour: { value: new Color(TRAIL_COLOURS.breakers) },
    },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    ...VEIL,
  });
}
