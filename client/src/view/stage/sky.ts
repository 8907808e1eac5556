import { BackSide, type IUniform, Mesh, ShaderMaterial, SphereGeometry } from 'three';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { ATMOSPHERE_GLSL } from '#client/art/shading/atmosphere-glsl.ts';
import type { Daylight } from './daylight.ts';
import { OUTPUT_GLSL, STAGE_GLSL, type StageUniforms } from './stage-uniforms.ts';

const VERTEX = /* glsl */ `
varying vec3 vDirection;

void main() {
  vDirection = position;
  gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
}
`;

const FRAGMENT = /* glsl */ `
${ATMOSPHERE_GLSL}
${STAGE_GLSL}
uniform vec3 zenith, sky, horizon, cloudShade, cloudLight, toSun, toMoon;
uniform float skyHeight;
varying vec3 vDirection;

const float PI = 3.14159265;
const float SUN_RADIUS = 0.04;
const float MOON_RADIUS = 0.1;

// Measured on the screen, so that a disc stays round at the edge of the frame.
vec2 fromDisc(vec3 direction, vec3 toDisc) {
  vec3 here = mat3(viewMatrix) * direction;
  vec3 disc = mat3(viewMatrix) * toDisc;
  return disc.z > -0.2 || here.z > -0.2 ? vec2(9.0) : here.xy / -here.z - disc.xy / -disc.z;
}

float stars(vec3 direction) {
  vec2 grid = direction.xz / (1.0 + direction.y) * 60.0;
  vec4 star = noise4(floor(grid));
  float twinkle = 0.75 + 0.25 * sin(seconds * 2.0 + star.g * 40.0);
  float point = 1.0 - smoothstep(0.02, 0.09, distance(fract(grid), 0.2 + star.gb * 0.6));
  return point * smoothstep(0.75, 1.0, star.r) * twinkle * smoothstep(0.12, 0.4, direction.y);
}

void main() {
  vec3 direction = normalize(vDirection);
  float height = direction.y / skyHeight;
  vec3 colour = mix(mix(horizon, sky, smoothstep(0.03, 0.24, height)), zenith, smoothstep(0.13, 0.44, height));
  vec3 glow = glareTowards(direction);
  colour += glow;
  if (night > 0.5) colour += stars(direction) * (night * 2.0 - 1.0) * (1.0 - rain);

  float fromSun = length(fromDisc(direction, toSun));
  colour = mix(colour, discColour * mix(2.4, 1.0, night), (1.0 - smoothstep(SUN_RADIUS * 0.92, SUN_RADIUS, fromSun)) * (1.0 - rain));
  vec2 onMoon = fromDisc(direction, toMoon) / MOON_RADIUS;
  if (length(onMoon) < 1.0) {
    float seas = smoothstep(0.45, 0.6, layeredNoise(onMoon * 2.2 + 31.0));
    vec3 face = mix(discColour, vec3(0.9, 0.95, 1.0), 0.5) * (1.15 - 0.28 * seas);
    colour = mix(colour, face, (1.0 - smoothstep(0.98, 1.0, length(onMoon))) * smoothstep(0.2, 0.8, night));
  }

  // Clouds are streaks wrapped round the horizon. They part at the disc, overhead, and due south where the wrap ends.
  float bearing = atan(direction.x, -direction.z);
  vec2 place = vec2(bearing * 3.2 + 11.0 - seconds * 0.006, direction.y * 19.0 + direction.x * 1.5);
  float density = layeredNoise(place) + noise4(place * vec2(12.0, 5.0)).a * 0.04;
  float parting = smoothstep(PI - 0.25, PI, abs(bearing)) + smoothstep(0.6, 0.95, direction.y)
    + 0.6 * (1.0 - smoothstep(0.05, 0.22, distance(direction, discDirection)));
  float threshold = mix(0.6, 0.5, rain) + parting * 0.45;
  float cover = smoothstep(threshold, threshold + 0.03, density) * smoothstep(0.08, 0.2, direction.y);
  if (cover > 0.0) {
    float lit = smoothstep(-0.07, 0.09, density - layeredNoise(place - vec2(0.08, 0.25)) - 0.03);
    colour = mix(colour, mix(cloudShade, cloudLight, lit) + glow, cover * 0.8);
  }
  gl_FragColor = vec4(colour, 1.0);
  ${OUTPUT_GLSL}
}
`;

export function createSky(atmosphere: Atmosphere, uniforms: StageUniforms, daylight: Daylight): Mesh {
  const colours = (['zenith', 'sky', 'horizon', 'cloudShade', 'cloudLight'] as const).map(
    (name): [string, IUniform] => [name, { value: daylight.colour(name) }],
  );
  const skyHeight = {
    get value(): number {
      return daylight.figures.skyHeight;
    },
  };
  const material = new ShaderMaterial({
    uniforms: {
      ...atmosphere,
      ...uniforms,
      ...Object.fromEntries(colours),
      skyHeight,
      toSun: { value: daylight.toSun },
      toMoon: { value: daylight.toMoon },
    },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    side: BackSide,
    depthWrite: false,
  });
  const dome = new Mesh(new SphereGeometry(100, 16, 8), material);
  dome.frustumCulled = false;
  // Last of the opaque things, so that only the pixels left over are shaded.
  dome.renderOrder = 3;
  return dome;
}
