import { type IUniform, type Material, type Texture } from 'three';
import { TURN_GLSL } from '#client/art/kit/turn-glsl.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createShadowMaterial } from '#client/art/shading/shadow-material.ts';
import { createWorldMaterial } from '#client/art/shading/world-material.ts';
import { ATLAS_GLSL } from './model-atlas.ts';
import { LANTERN } from './wall-lanterns.ts';

/**
 * What the shader knows of each slice of a model:
 * - `slice`: its first vertex, the model's last plus one, the height at which rubble rests, and a seed.
 * - `placing`: x, y, z and yaw.
 * - `state`: how far raised, how sound, when last hit, and how brightly marked.
 * - `life`: when it appeared, when it went, how (an `Exit`), and whether it has lanterns.
 * - `blow`: where in the world it was struck as it shattered, and how hard; 0 for no blow.
 * - `tilt`: its pitch, upwards, how far it is thrown back along that line, and the slope of the ground under it.
 * - `walls`: two that its fragments bounce off, as `Confines` has them.
 */
export const PART_ATTRIBUTES: readonly string[] = ['slice', 'placing', 'state', 'life', 'blow', 'tilt', 'walls'];

export const Exit = { None: 0, Shatter: 1, Fall: 2, Fold: 3 } as const;
export type Exit = (typeof Exit)[keyof typeof Exit];

/** By then nothing is left to see, whatever the exit. */
export const EXIT_SECONDS = 1.6;

export interface PartUniforms {
  readonly atlas: IUniform<Texture>;
  readonly clock: IUniform<number>;
  /** No standing model strays further than this from its origin, in metres. */
  readonly reach: IUniform<number>;
}

const MOTION = /* glsl */ `
${TURN_GLSL}
${ATLAS_GLSL}
uniform float clock, reach;
attribute vec4 slice, placing, state, life, blow, tilt, walls;

const float GRAVITY = 20.0;
// The share of the whole raising that one part spends flying in.
const float ARRIVAL = 0.1;

struct Part {
  vec3 middle, axis, luck;
  float angle, size, fresh;
};

void raise(inout Part part, float order) {
  float arrived = order > 0.0 ? (state.x - order * (1.0 - ARRIVAL)) / ARRIVAL : (clock - life.x) / 0.16;
  float left = 1.0 - clamp(arrived + 0.001, 0.0, 1.0);
  part.size = 1.0 - left * left * left;
  part.fresh = left;
  if (order <= 0.0) return;
  part.middle += (part.luck * 0.7 + vec3(0.0, 0.9, 0.0)) * left * left;
  part.angle = left * left * 1.2;
}

// Parts work loose as health falls, and the weakest drop out. The frame holds to the end.
void wear(inout Part part, float order) {
  float damage = 1.0 - state.y;
  float weakness = part.luck.x * 0.5 + 0.5;
  float loose = smoothstep(0.0, 0.6, damage * 1.2 - (1.0 - weakness) * 0.6) * (order > 0.0 ? 1.0 : 0.2);
  float since = clock - state.z;
  float shudder = exp(-since * 11.0) * sin(since * 55.0 + part.luck.y * 2.0);
  part.middle += part.luck.yzx * (loose * 0.09 + shudder * 0.05);
  part.angle += loose * 0.13 + shudder * 0.02;
  if (order > 0.0 && damage > 0.5 + (1.0 - weakness) * 1.3) part.size = 0.0;
}

// What would have gone past a wall comes back, less far.
vec2 rebound(vec2 place, vec2 wall) {
  float past = dot(place, wall) - 1.0;
  return past > 0.0 ? place - wall * 1.3 * past / dot(wall, wall) : place;
}

// Away from the blow, the nearest fastest; then down, to bounce three times and lie still.
void shatter(inout Part part, float time) {
  vec3 velocity = part.middle * 0.9 + part.luck.zxy * vec3(1.5, 1.5, 3.5) + vec3(0.0, 2.5, 0.0);
  vec3 fromBlow = part.middle - turnYaw(blow.xyz - placing.xyz, -placing.w);
  if (blow.w > 0.0) velocity = velocity * vec3(0.4, 1.0, 0.4) + blow.w * normalize(fromBlow + 0.001) / (0.7 + length(fromBlow));
  float spin = 6.0 + part.luck.y * 4.0, left = time;
  for (int flight = 0; flight < 4; flight++) {
    float drop = max(part.middle.y - slice.z, 0.0);
    float impact = sqrt(velocity.y * velocity.y + 2.0 * GRAVITY * drop);
    float flown = min(left, (velocity.y + impact) / GRAVITY);
    part.middle += velocity * flown - vec3(0.0, 0.5 * GRAVITY * flown * flown, 0.0);
    part.angle += flown * spin;
    velocity = vec3(velocity.x * 0.55, impact * 0.4, velocity.z * 0.55);
    spin *= 0.6;
    left -= flown;
  }
  part.middle.xz = rebound(rebound(part.middle.xz, walls.xy), walls.zw);
  part.middle.y += dot(part.middle.xz, tilt.zw) * smoothstep(0.0, 0.2, time);
  part.size *= 1.0 - 0.25 * smoothstep(0.0, 0.2, time);
}

void leave(inout Part part) {
  float time = clock - life.y;
  if (life.z == ${Exit.Fold}.0) {
    float gone = smoothstep(0.0, 0.22, time - (part.luck.x + 1.0) * 0.08);
    part.middle.y += gone * 0.5;
    part.size *= 1.0 - gone;
    part.fresh = gone;
    return;
  }
  if (life.z == ${Exit.Shatter}.0) {
    shatter(part, time);
  } else {
    // It sags as one, then comes apart on the way down.
    float falling = max(time - 0.12 - (part.luck.x + 1.0) * 0.05, 0.0);
    vec3 sag = normalize(scatter(slice.w) * vec3(1.0, 0.1, 1.0) + vec3(0.0, 0.01, 0.0));
    part.middle = turnAbout(part.middle * (1.0 + falling * 0.3), sag, time * time * 0.9) + part.luck * falling * 0.6;
    part.middle.y -= 0.4 * GRAVITY * falling * falling;
    part.axis = normalize(mix(sag, part.axis, min(falling, 0.45)));
    part.angle += time * time * 0.9 + falling * falling * 2.0;
  }
  part.size *= 1.0 - smoothstep(0.55, 0.85 + part.luck.z * 0.15, time / ${EXIT_SECONDS.toFixed(2)});
}

vec3 tilted(vec3 point, float back) {
  return turnAbout(point - vec3(0.0, 0.0, back), vec3(-1.0, 0.0, 0.0), tilt.x);
}

// Past a side of this pass's view, which may be the light's. Rubble flies too far to say.
bool isUnseen() {
  vec4 clip = projectionMatrix * (modelViewMatrix * vec4(placing.xyz, 1.0));
  vec2 zoom = vec2(projectionMatrix[0][0], projectionMatrix[1][1]);
  vec2 margin = reach * sqrt(zoom * zoom + abs(projectionMatrix[2][3]));
  return life.z == ${Exit.None}.0 && any(greaterThan(abs(clip.xy) - clip.w, margin));
}

// Pulls this vertex from the atlas and puts it in the world. What a slice has past its model's end comes to a point.
Corner placeCorner(out float fresh) {
  int vertex = int(slice.x) + gl_VertexID;
  Corner corner = cornerAt(min(vertex, int(slice.y) - 1));
  vec3 luck = scatter(dot(corner.partMiddle, vec3(3.1, 5.7, 7.3)) + corner.order + slice.w);
  if (tilt.xy != vec2(0.0)) {
    corner.place = tilted(corner.place, tilt.y);
    corner.partMiddle = tilted(corner.partMiddle, tilt.y);
    corner.normal = tilted(corner.normal, 0.0);
  }
  Part part = Part(corner.partMiddle, normalize(luck.zyx + 0.01), luck, 0.0, 1.0, 0.0);
  raise(part, corner.order);
  wear(part, corner.order);
  if (life.z > 0.0) leave(part);
  vec3 local = part.middle + turnAbout(corner.place - corner.partMiddle, part.axis, part.angle) * part.size;
  // A few millimetres of its own keep a piece from flickering against a neighbour that it overlaps.
  corner.place = placing.xyz + turnYaw(local, placing.w) + scatter(slice.w) * 0.004;
  corner.normal = turnYaw(corner.normal, placing.w);
  corner.colour *= (1.0 + luck.z * 0.07) * (1.0 - (1.0 - state.y) * (0.3 + luck.x * 0.2));
  fresh = part.fresh;
  return corner;
}
`;

/** The shader culls, so that one set of instances serves every pass and is written only when it changes. */
const PLACE = /* glsl */ `
if (isUnseen()) {
  gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
  return;
}
float fresh;
Corner corner = placeCorner(fresh);
`;

const WEAR_VARYINGS = 'varying vec3 vGrain;\nvarying vec2 vWear;\nvarying vec4 vToLantern;';

const VERTEX = /* glsl */ `
${PLACE}
transformed = corner.place;
transformedNormal = normalMatrix * corner.normal;
vColor.rgb = corner.colour;
vGlow = corner.glow * mix(0.55, 1.3, night);
vec3 onWall = turnYaw(corner.place - placing.xyz, -placing.w);
vToLantern = vec4(vec3(0.0, ${LANTERN.y}, 0.0) - onWall, life.z > 0.0 ? 0.0 : life.w * smoothstep(0.95, 1.0, state.x));
vGrain = corner.place - placing.xyz + slice.w;
vWear = vec2(1.0 - state.y, state.w);
vFlash = vec4(1.7, 1.3, 0.7, max(fresh * 0.45, exp((state.z - clock) * 16.0) * 0.22));
`;

/** Cracks are the contour lines of a noise, widening and spreading with damage. */
const SURFACE = /* glsl */ `
if (vWear.x > 0.08) {
  vec2 along = vec2(vGrain.x + vGrain.z * 0.8, vGrain.y + vGrain.z * 0.6);
  vec4 broad = noise4(along * 1.1);
  float line = abs(broad.r + (noise4(along * 7.0).g - 0.5) * 0.13 - 0.5);
  float width = 0.024 * smoothstep(0.0, 0.3, sqrt(vWear.x) - broad.b * 0.8) - 0.001;
  diffuseColor.rgb *= 1.0 - 0.85 * step(line, width);
}
`;

/** A wall's lanterns light only that wall. A mark is a warm lift, with a band of light that sweeps across. */
const LIGHT = /* glsl */ `
float lamplight = vToLantern.w * mix(0.25, 2.6, night) * exp(-dot(vToLantern.xy, vToLantern.xy) * 0.6);
outgoingLight += diffuseColor.rgb * vec3(1.0, 0.45, 0.12) * lamplight;
float sweep = smoothstep(0.9, 1.0, sin((vGrain.x + vGrain.y * 1.5 + vGrain.z) * 0.9 - seconds * 2.2));
outgoingLight += vWear.y * (diffuseColor.rgb * 0.35 + vec3(1.0, 0.72, 0.28) * (0.03 + sweep * 0.22));
`;

export function createPartMaterial(atmosphere: Atmosphere, uniforms: PartUniforms): Material {
  const hooks = {
    uniforms: { ...uniforms },
    vertexHeader: MOTION + WEAR_VARYINGS,
    vertex: VERTEX,
    fragmentHeader: WEAR_VARYINGS,
    surface: SURFACE,
    light: LIGHT,
  };
  return createWorldMaterial(atmosphere, { role: 'scenery', hooks });
}

/** Casts the shadows of the parts where they now are. */
export function createPartShadowMaterial(uniforms: PartUniforms): Material {
  return createShadowMaterial({ ...uniforms }, MOTION, `${PLACE}vec3 transformed = corner.place;`);
}
