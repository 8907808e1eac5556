import { type IUniform, PlaneGeometry, ShaderMaterial } from 'three';
import { Instances } from '#client/art/kit/instances.ts';
import { TURN_GLSL } from '#client/art/kit/turn-glsl.ts';
import { VEIL } from '#client/art/shading/veil.ts';

/** How a crescent looks. */
export interface TrailLook {
  /** Of its rim. */
  readonly paint: number;
  /** The share of its radius that it covers at its widest. */
  readonly width: number;
  readonly seconds: number;
  /** 1 for a black body that hides what is behind it, and 0 for one of light. */
  readonly darkness: number;
}

const VARYINGS = 'varying vec2 vAt;\nvarying vec4 vPaint;\nvarying float vAge;';

const VERTEX = /* glsl */ `
${TURN_GLSL}
uniform float clock;
attribute vec4 start, arc, shape, paint;
${VARYINGS}

void main() {
  float time = clock - start.w;
  vAge = time / shape.z;
  gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
  if (vAge >= 1.0) return;
  // The head races to the end of the arc, and the tail follows at leisure.
  float head = 1.0 - 0.55 * exp(-time * 32.0), tail = vAge * vAge * 0.7;
  float angle = mix(arc.z, arc.w, mix(tail, head, uv.x));
  float fullness = sin(3.1416 * pow(uv.x, 1.9)) * (1.0 - vAge * 0.6);
  float inward = (1.0 - uv.y) * shape.y * fullness;
  float radius = shape.x * (0.92 + 0.08 * sqrt(max(vAge, 0.0)));
  // It is dished, so that it shows even from within its own plane.
  vec3 local = vec3(sin(angle) * (1.0 - inward), -inward * 0.85, cos(angle) * (1.0 - inward)) * radius;
  vec3 place = start.xyz + turnYaw(turnAbout(local, vec3(0.0, 0.0, 1.0), arc.y), arc.x);
  vAt = uv;
  vPaint = paint;
  gl_Position = projectionMatrix * viewMatrix * vec4(place, 1.0);
}
`;

const FRAGMENT = /* glsl */ `
${VARYINGS}

void main() {
  float inward = 1.0 - clamp(vAt.y, 0.0, 1.0), age = clamp(vAge, 0.0, 1.0);
  // Streaks run along it, each ending at its own length.
  float streak = fract(sin(floor(inward * 9.0) * 12.99) * 437.585);
  float body = smoothstep(0.0, 0.25, vAt.x - inward * streak * 0.7 - age * 0.45) * (1.0 - age * age * age);
  float rim = 1.0 - smoothstep(0.16, 0.24, inward);
  vec3 light = mix(vPaint.rgb * (1.15 - inward), vec3(1.15) + vPaint.rgb * 0.4, rim);
  vec3 dark = vPaint.rgb * 1.1 * max(rim, step(0.9, streak) * 0.5);
  gl_FragColor = vec4(mix(light, dark, vPaint.a), 1.0);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
  gl_FragColor = vec4(gl_FragColor.rgb, mix(max(rim, 0.7 * (1.0 - inward)), 0.94, vPaint.a)) * body;
}
`;

/**
 * The crescents that blades and claws leave. Each instance is a middle and a start time; a yaw, a roll and the angles
 * from and to; a radius, a width and a life; and a colour and a darkness.
 */
export function createTrails(clock: IUniform<number>, capacity: number): Instances {
  const material = new ShaderMaterial({
    uniforms: { clock },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    premultipliedAlpha: true,
    ...VEIL,
  });
  return new Instances(new PlaneGeometry(1, 1, 40, 1), material, ['start', 'arc', 'shape', 'paint'], capacity);
}
