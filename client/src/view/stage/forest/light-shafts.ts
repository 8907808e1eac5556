import { AdditiveBlending, Mesh, PlaneGeometry, ShaderMaterial } from 'three';
import { ATMOSPHERE_GLSL } from '#client/art/shading/atmosphere-glsl.ts';
import { VEIL } from '#client/art/shading/veil.ts';
import type { StageContext } from '#client/view/stage/setting.ts';
import { OUTPUT_GLSL, STAGE_GLSL, UNREFLECTED_LAYER } from '#client/view/stage/stage-uniforms.ts';
import { createSwarm } from '#client/view/stage/swarm.ts';

const SHAFTS = 34;

// Each is a strip along the key light, turned about its length to face the camera.
const VERTEX = /* glsl */ `
${ATMOSPHERE_GLSL}
${STAGE_GLSL}
uniform vec3 toKey;
attribute vec4 chance;
varying vec2 vCorner;
varying float vStrength;

const vec3 SPAN = vec3(64.0);
const float LENGTH = 19.0;

void main() {
  vec3 middle = cameraPosition + ahead * 22.0;
  vec3 foot = nearestCopy(chance.xyy * SPAN, middle, SPAN);
  foot.y = groundY;
  vec3 along = foot + toKey * LENGTH * (position.y * 0.5 + 0.5);
  vec3 across = normalize(cross(toKey, along - cameraPosition));
  float inside = 1.0 - smoothstep(0.36, 0.5, distance(foot.xz, middle.xz) / SPAN.x);
  float breathing = 0.7 + 0.3 * sin(seconds * (0.3 + chance.z * 0.4) + chance.x * 40.0);
  vStrength = inside * breathing * smoothstep(5.0, 13.0, distance(foot, cameraPosition)) * mix(0.2, 0.07, night);
  vCorner = position.xy;
  gl_Position = projectionMatrix * viewMatrix * vec4(along + across * position.x * (0.35 + chance.w * chance.w * 1.3), 1.0);
}
`;

const FRAGMENT = /* glsl */ `
uniform vec3 keyColour;
varying vec2 vCorner;
varying float vStrength;

void main() {
  gl_FragColor = vec4(keyColour, 1.0);
  ${OUTPUT_GLSL}
  float ends = smoothstep(-1.0, -0.55, vCorner.y) * (1.0 - smoothstep(0.1, 1.0, vCorner.y));
  gl_FragColor.a = vStrength * ends * (1.0 - smoothstep(0.35, 1.0, abs(vCorner.x)));
}
`;

/** The light that slants down between the canes, all round the viewer. */
export function createLightShafts({ atmosphere, uniforms, daylight }: StageContext): Mesh {
  const material = new ShaderMaterial({
    uniforms: {
      ...atmosphere,
      ...uniforms,
      toKey: { value: daylight.toKey },
      keyColour: { value: daylight.colour('key') },
    },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    blending: AdditiveBlending,
    ...VEIL,
  });
  const shafts = new Mesh(createSwarm(new PlaneGeometry(2, 2), SHAFTS, 3), material);
  shafts.frustumCulled = false;
  shafts.layers.set(UNREFLECTED_LAYER);
  return shafts;
}
