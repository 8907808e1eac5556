import {
  type BufferGeometry,
  type IUniform,
  type Material,
  OctahedronGeometry,
  PlaneGeometry,
  ShaderMaterial,
} from 'three';
import { ShapeBuilder } from '#client/art/kit/shape-builder.ts';
import { TURN_GLSL } from '#client/art/kit/turn-glsl.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { ATMOSPHERE_GLSL } from '#client/art/shading/atmosphere-glsl.ts';
import { VEIL } from '#client/art/shading/veil.ts';
import { createWorldMaterial } from '#client/art/shading/world-material.ts';

/**
 * A particle is written once, and its shader works out the rest from the clock:
 * - `start`: where and when it began.
 * - `flight`: its first velocity, and how long it lives.
 * - `paint`: its colour and its radius.
 * - `manner`: its shape, gravity, drag, and its stretch.
 */
export const PARTICLE_ATTRIBUTES: readonly string[] = ['start', 'flight', 'paint', 'manner'];

/** The first six are cards that face the camera (a ring lies flat); the rest are solid and lit. */
export const SHAPES = ['streak', 'glow', 'smoke', 'ring', 'flame', 'gloom', 'chip', 'star'] as const;
export type Shape = (typeof SHAPES)[number];

const [STREAK, GLOW, SMOKE, RING, FLAME, GLOOM] = [0, 1, 2, 3, 4, 5].map((shape) => `${shape}.0`);

const FLIGHT = /* glsl */ `
uniform float clock;
attribute vec4 start, flight, paint, manner;

vec3 placeAt(float time) {
  float drag = max(manner.z, 0.001);
  return start.xyz + flight.xyz * (1.0 - exp(-drag * time)) / drag - vec3(0.0, 0.5 * manner.y * time * time, 0.0);
}
`;

const CARD_VARYINGS = 'varying vec2 vAcross;\nvarying vec4 vPaint;\nvarying vec3 vManner;';

const CARD_VERTEX = /* glsl */ `
${ATMOSPHERE_GLSL}
${FLIGHT}
${CARD_VARYINGS}

void main() {
  float time = clock - start.w, age = time / flight.w;
  gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
  if (age < 0.0 || age >= 1.0) return;
  vec3 place = placeAt(time);
  float radius = paint.w * mix(1.0, manner.w, 1.0 - (1.0 - age) * (1.0 - age));
  if (manner.x == ${STREAK}) {
    // Its tail is where its head was a moment ago, and catches up at the end.
    vec3 head = placeAt(min(time, flight.w - manner.w)), tail = placeAt(max(time - manner.w, 0.0));
    place = mix(tail, head, position.y * 0.5 + 0.5);
    vec3 toCamera = cameraPosition - place;
    place += normalize(cross(head - tail, toCamera) + 0.00001) * position.x * max(paint.w, length(toCamera) * 0.0016);
  } else if (manner.x == ${RING}) {
    place += vec3(position.x * radius, 0.08, -position.y * radius);
  } else {
    // Drawn from a little nearer, so that the surface that it came from does not slice it.
    place += vec3(position.xy * radius, min(radius * 0.6, 0.8)) * mat3(viewMatrix);
  }
  vec3 light = manner.x == ${SMOKE} ? mix(vec3(1.1, 0.9, 0.8), vec3(0.22, 0.32, 0.55), night) + lamplightAt(place.xz) * 0.5 : vec3(1.0);
  float clearOfCamera = smoothstep(0.8, 2.5, distance(place, cameraPosition));
  vPaint = vec4(paint.rgb * light, (1.0 - fogAmount(place)) * clearOfCamera);
  vAcross = position.xy;
  vManner = vec3(manner.x, age, fract(flight.w * 917.0) * 50.0);
  gl_Position = projectionMatrix * viewMatrix * vec4(place, 1.0);
}
`;

const CARD_FRAGMENT = /* glsl */ `
${ATMOSPHERE_GLSL}
${CARD_VARYINGS}

void main() {
  float shape = floor(vManner.x + 0.5), age = clamp(vManner.y, 0.0, 1.0), fromMiddle = length(vAcross);
  float strength, cover = 0.0;
  vec3 colour = vPaint.rgb;
  if (shape == ${STREAK}) {
    float along = clamp(vAcross.y * 0.5 + 0.5, 0.0, 1.0);
    strength = smoothstep(0.0, 0.6, along - abs(vAcross.x)) * (1.0 - age * age * age);
  } else if (shape == ${GLOW}) {
    float core = max(1.0 - fromMiddle, 0.0);
    strength = core * core * (1.0 - age * age);
  } else if (shape == ${SMOKE}) {
    // A hard-edged puff, like the clouds, that is eaten away as it ages.
    float body = 1.0 - fromMiddle - noise4(vAcross * 1.7 + vManner.z).r * (0.4 + age * 0.9);
    strength = cover = smoothstep(0.0, 0.24, body) * 0.6 * (1.0 - age * age) * smoothstep(0.0, 0.06, age);
    colour *= 0.85 + 0.25 * vAcross.y;
  } else if (shape == ${FLAME}) {
    // A hard-edged billow in bands of heat, which cools to soot and is eaten away.
    vec4 churn = noise4(vAcross * 1.9 + vManner.z - vec2(0.0, age * 1.5));
    float body = 1.0 - fromMiddle - churn.r * (0.42 + age * age * 0.9);
    float heat = clamp(floor((churn.g * 0.5 + body * 0.55 - vAcross.y * 0.15 + 0.85 - age * 1.5) * 4.0) / 4.0, 0.0, 1.0);
    strength = cover = smoothstep(0.0, 0.05, body) * (1.0 - age * age * age);
    colour = vec3(0.07, 0.04, 0.06) + colour * vec3(sqrt(heat), heat * heat * 1.5, heat * heat * heat * 2.5);
  } else if (shape == ${GLOOM}) {
    // A ragged black tongue with a burning edge.
    float ragged = noise4(vAcross * vec2(2.6, 1.3) + vManner.z - vec2(0.0, age * 3.0)).r;
    float body = 1.0 - length(vAcross * vec2(1.35 + vAcross.y * 0.5, 1.0)) - ragged * (0.5 + age * age * 0.8);
    strength = cover = smoothstep(0.0, 0.04, body);
    colour *= 0.015 + 1.0 - smoothstep(0.06, 0.2, body);
  } else {
    strength = smoothstep(0.72, 0.95, fromMiddle) * (1.0 - smoothstep(0.95, 1.0, fromMiddle)) * (1.0 - age);
  }
  gl_FragColor = vec4(colour, 1.0);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
  // Premultiplied, so that light that adds and smoke that covers share one draw.
  gl_FragColor = vec4(gl_FragColor.rgb * strength, cover) * clamp(vPaint.a, 0.0, 1.0);
}
`;

const SOLID_VERTEX = /* glsl */ `
float time = clock - start.w, age = time / flight.w;
vec3 luck = scatter(flight.w * 31.0 + flight.x);
bool isStar = manner.x == ${SHAPES.indexOf('star')}.0;
vec3 local = isStar
  ? turnAbout(turnYaw(position, time * 50.0), normalize(flight.xyz), 0.6 + luck.x * 0.4)
  : turnAbout(position * vec3(manner.w, 0.7 + luck.y * 0.3, 1.0), normalize(luck), time * 9.0 + luck.x * 3.0);
float size = isStar ? step(age, 1.0) : step(0.0, age) - smoothstep(0.6, 1.0, age);
transformed = placeAt(min(time, flight.w)) + local * paint.w * size;
vColor.rgb *= paint.rgb;
`;

export function buildCard(): BufferGeometry {
  return new PlaneGeometry(2, 2);
}

export function buildChip(): BufferGeometry {
  const b = new ShapeBuilder({ faceVariation: 0.15 });
  const { position } = new OctahedronGeometry().attributes;
  const corner = (i: number): [number, number, number] => [
    position.getX(i),
    position.getY(i),
    position.getZ(i) + position.getX(i) * 0.4,
  ];
  for (let i = 0; i < position.count; i += 3) b.triangle(corner(i), corner(i + 1), corner(i + 2), 0xffffff);
  return b.toGeometry();
}

export function createCardMaterial(atmosphere: Atmosphere, clock: IUniform<number>): Material {
  return new ShaderMaterial({
    uniforms: { ...atmosphere, clock },
    vertexShader: CARD_VERTEX,
    fragmentShader: CARD_FRAGMENT,
    premultipliedAlpha: true,
    ...VEIL,
  });
}

export function createSolidMaterial(atmosphere: Atmosphere, clock: IUniform<number>): Material {
  return createWorldMaterial(atmosphere, {
    role: 'hero',
    hooks: { uniforms: { clock }, vertexHeader: TURN_GLSL + FLIGHT, vertex: SOLID_VERTEX },
  });
}
