import { MAP_SPAN, NOISE_SIZE } from './atmosphere.ts';

/** Declares the atmosphere's uniforms, and the functions built on them. It suits vertex and fragment shaders alike. */
export const ATMOSPHERE_GLSL: string = /* glsl */ `
uniform float seconds, night, wetness, groundY, fogFloor, fogDensity;
uniform vec3 focus, fogNearColour, fogFarColour, blackLift, discDirection, discColour, rimColour;
uniform vec3 poolColours[4];
uniform vec2 glare;
uniform sampler2D noiseMap, poolMap;

const float FOG_START = 14.0;

// Four unrelated smooth noises in 0..1, with features about 1 apart.
vec4 noise4(vec2 point) {
  vec2 within = fract(point);
  return textureLod(noiseMap, (floor(point) + within * within * (3.0 - 2.0 * within) + 0.5) / ${NOISE_SIZE}.0, 0.0);
}

float layeredNoise(vec2 point) {
  return noise4(point).r * 0.55 + noise4(point * 2.1).g * 0.28 + noise4(point * 4.7).b * 0.17;
}

vec2 mapUv(vec2 place) {
  return place / ${MAP_SPAN}.0 + 0.5;
}

vec3 lamplightAt(vec2 place) {
  vec4 pools = textureLod(poolMap, mapUv(place), 0.0);
  pools *= pools;
  return pools.r * poolColours[0] + pools.g * poolColours[1] + pools.b * poolColours[2] + pools.a * poolColours[3];
}

vec3 glareTowards(vec3 direction) {
  float away = dot(direction, discDirection) - 1.0;
  return discColour * dot(glare, exp(away * vec2(14.0, 150.0)));
}

// Fog lies 2.5 times thicker on the ground than high above it.
float fogAmount(vec3 point) {
  float thickness = fogDensity * (0.6 + 0.9 * exp(-max(point.y - fogFloor, 0.0) * 0.09));
  return 1.0 - exp(-max(distance(point, cameraPosition) - FOG_START, 0.0) * thickness);
}

// The fog's colour at a point, and its share of what is seen there.
vec4 fogAt(vec3 point) {
  float amount = fogAmount(point);
  return vec4(mix(fogNearColour, fogFarColour, amount) + glareTowards(normalize(point - cameraPosition)) * 0.5, amount);
}
`;
