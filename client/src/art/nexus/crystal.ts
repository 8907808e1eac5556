import type { BufferGeometry, IUniform, Material } from 'three';
import { NEXUS } from '#shared/content/defense.ts';
import { TAU } from '#shared/core/math.ts';
import type { Paint } from '#client/art/kit/palette.ts';
import type { Point } from '#client/art/kit/placement.ts';
import { ShapeBuilder } from '#client/art/kit/shape-builder.ts';
import { TURN_GLSL } from '#client/art/kit/turn-glsl.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createWorldMaterial } from '#client/art/shading/world-material.ts';

/** `piece` is the middle of a fragment, and how fast it circles the Nexus in radians a second. */
type CrystalBuilder = ShapeBuilder<'piece'>;

const FACETS = [0x0b6fc4, 0x22c4f0, 0x8ff6ff, 0x1391dc, 0x4fe0ff, 0x0a58b0];
const TIP = 0xe0ffff;
const RING = 0xffd98a;
/** It floats this high, just over the plinth, and fills the rest of the column. */
const FOOT_HEIGHT = 1.7;
const LENGTH = NEXUS.height - FOOT_HEIGHT;
/** From the crystal's middle. */
const SHAPE = {
  foot: -0.47 * LENGTH,
  waist: -0.11 * LENGTH,
  shoulder: 0.23 * LENGTH,
  peak: 0.53 * LENGTH,
  radius: Math.min(1.15, 0.24 * LENGTH),
} as const;
const SPIN = 0.35;
const SHARDS = 7;

/** The height of the crystal's middle. Its peak is the top of the Nexus's column. */
export const CRYSTAL_HEIGHT: number = NEXUS.height - SHAPE.peak;

/** What the crystal and its light both show. */
export interface NexusUniforms {
  readonly clock: IUniform<number>;
  /** 0 when whole and 1 when about to break. */
  readonly damage: IUniform<number>;
  /** 1 at a hit, dying away. */
  readonly struck: IUniform<number>;
  /** Seconds since it broke, or 0. */
  readonly shattered: IUniform<number>;
}

function forEachFacet(draw: (corners: readonly [Point, Point, Point], paints: readonly Paint[]) => void): void {
  const around = (step: number, y: number, radius: number): Point => [
    Math.sin((step / 6) * TAU) * radius,
    y,
    Math.cos((step / 6) * TAU) * radius,
  ];
  const low = (step: number): Point => around(step, SHAPE.waist, SHAPE.radius);
  const high = (step: number): Point => around(step + 0.5, SHAPE.shoulder, SHAPE.radius * 0.86);
  for (let i = 0; i < 6; i++) {
    const hue = (offset: number): Paint => FACETS[(i + offset) % 6];
    draw([[0, SHAPE.foot, 0], low(i + 1), low(i)], [TIP, hue(0), hue(0)]);
    draw([low(i), low(i + 1), high(i)], [hue(2), hue(2), FACETS[3]]);
    draw([low(i + 1), high(i + 1), high(i)], [hue(4), hue(4), hue(4)]);
    draw([high(i), high(i + 1), [0, SHAPE.peak, 0]], [hue(1), hue(1), TIP]);
  }
}

/** Each facet is the base of a wedge that reaches the core, so that the crystal breaks into solid pieces. */
function drawHeart(b: CrystalBuilder): void {
  forEachFacet((corners, paints) => {
    const [x, y, z] = [0, 1, 2].map((axis) => (corners[0][axis] + corners[1][axis] + corners[2][axis]) / 3);
    b.tagged('piece', [x, y, z, SPIN], () => {
      b.triangle(...corners, paints);
      for (let i = 0; i < 3; i++)
        b.triangle(corners[(i + 1) % 3], corners[i], [x * 0.3, y * 0.7, z * 0.3], FACETS[i + 1]);
    });
  });
}

function drawShards(b: CrystalBuilder): void {
  for (let shard = 0; shard < SHARDS; shard++) {
    const angle = (shard / SHARDS) * TAU;
    const at: Point = [Math.sin(angle) * 1.48, b.random.range(0, 0.38) * LENGTH, Math.cos(angle) * 1.48];
    b.tagged('piece', [...at, 0.6 + shard * 0.004], () =>
      b.place({ at, turn: [0.2, angle, 0.2], scale: b.random.range(0.4, 0.62) / LENGTH }, () =>
        forEachFacet((corners, paints) => b.triangle(...corners, paints)),
      ),
    );
  }
}

function drawRing(b: CrystalBuilder, radius: number, tilt: Point, spin: number): void {
  const arcs = 6;
  for (let arc = 0; arc < arcs; arc++) {
    const path = [0, 0.2, 0.4, 0.6, 0.8].map((step): Point => [
      Math.sin(((arc + step) / arcs) * TAU) * radius,
      0,
      Math.cos(((arc + step) / arcs) * TAU) * radius,
    ]);
    b.place({ turn: tilt }, () =>
      b.tagged('piece', [...b.toModel(path[2]), spin], () =>
        b.tube(path, { radius: 0.028, sides: 3, paint: RING, open: true }),
      ),
    );
  }
}

/** About the crystal's middle, with its rings and the shards that circle it. */
export function buildCrystal(): BufferGeometry {
  const b: CrystalBuilder = new ShapeBuilder({ seed: 32, tags: { piece: [0, 0, 0, 0] } });
  b.glowing(0.95, () => {
    drawHeart(b);
    drawShards(b);
  });
  b.glowing(2.2, () => {
    drawRing(b, 1.62, [0.22, 0, 0.12], -0.6);
    b.place({ at: [0, 0.3 * LENGTH, 0] }, () => drawRing(b, 1.08, [-0.14, 0, 0.1], 0.9));
  });
  return b.toGeometry();
}

const VERTEX = /* glsl */ `
vec3 luck = scatter(dot(piece.xyz, vec3(3.1, 5.7, 7.3)));
vec3 middle = piece.xyz * (1.0 + damage * damage * 0.07 * (luck.x + 1.0) + struck * 0.05);
vec3 corner = position - piece.xyz;
float turned = (clock - shattered) * piece.w;
middle.y += sin((clock - shattered) * 1.3 + piece.w * 400.0) * 0.07 - 0.07;
middle.xz += vec2(sin(clock * 61.0), cos(clock * 47.0)) * struck * 0.05;
if (shattered > 0.0) {
  vec3 velocity = piece.xyz * vec3(4.0, 1.2, 4.0) + luck * 1.5 + vec3(0.0, 4.0, 0.0);
  float drop = middle.y + ${CRYSTAL_HEIGHT.toFixed(2)} - 0.1;
  float flown = min(shattered, (velocity.y + sqrt(velocity.y * velocity.y + 24.0 * drop)) / 12.0);
  middle += velocity * flown - vec3(0.0, 6.0 * flown * flown, 0.0);
  corner = turnAbout(corner, normalize(luck), flown * 6.0) * (1.0 - min(flown, 1.0) * 0.35);
}
transformed = turnYaw(middle + corner, turned);
vGrain = position;

float alarm = smoothstep(0.35, 0.9, damage + 0.1 * damage * sin(clock * 6.0));
vColor.rgb = mix(vColor.rgb, vColor.b * vec3(1.0, 0.05, 0.04) + vColor.r * vec3(0.2, 0.5, 0.2), alarm);
vGlow *= exp(-shattered * 0.8);
vFlash = vec4(2.2, 1.2, 1.0, struck * 0.6);
`;

const LIGHT = /* glsl */ `
vec2 along = vec2(vGrain.x + vGrain.z * 0.7, vGrain.y * 0.7 + vGrain.z * 0.5);
vec4 broad = noise4(along * 1.7);
float line = abs(broad.r + (noise4(along * 9.0).g - 0.5) * 0.14 - 0.5);
float crack = step(line, 0.035 * smoothstep(0.0, 0.5, damage * 1.2 - broad.b * 0.8) - 0.001);
// Mostly its own light, so that the evening sun does not turn it green.
outgoingLight = mix(outgoingLight, diffuseColor.rgb * (0.25 + vGlow * 1.15), 0.75);
outgoingLight = mix(outgoingLight, vec3(2.6, 1.7, 0.9) * vGlow, crack);
`;

export function createCrystalMaterial(atmosphere: Atmosphere, uniforms: NexusUniforms): Material {
  const shared = 'uniform float clock, damage, struck, shattered;\nvarying vec3 vGrain;';
  const hooks = {
    uniforms: { ...uniforms },
    vertexHeader: `${TURN_GLSL}\nattribute vec4 piece;\n${shared}`,
    vertex: VERTEX,
    fragmentHeader: shared,
    light: LIGHT,
  };
  return createWorldMaterial(atmosphere, { role: 'scenery', hooks });
}
