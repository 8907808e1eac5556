import { AdditiveBlending, type Material, ShaderMaterial } from 'three';
import type { Layer } from '#client/art/scenery/dungeon/lab-builder.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createWorldMaterial } from '#client/art/shading/world-material.ts';
import { OUTPUT_GLSL } from '#client/view/stage/stage-uniforms.ts';

export type RoomMaterials = Readonly<Record<Layer, Material>>;

// Only warm light flickers, since only fire is warm.
const FLICKER = /* glsl */ `
  float fire = smoothstep(0.0, 0.3, lamplight.r - lamplight.b) * step(lamplight.g, lamplight.r);
  vLamplight = lamplight * (1.0 + fire * (noise4(position.xz * 0.2 + seconds * 4.0).r - 0.5) * 0.2);
  transformed += sin(seconds * vec3(3.1, 2.3, 2.7) * (1.0 + 2.0 * step(2.1, glow)) + position.yzx * 3.0) * sway;
`;

// The floor is damp in patches, and there it mirrors the nearest lamps as streaks.
const DAMP = /* glsl */ `
  if (worldNormal.y > 0.9) {
    float damp = 0.2 + 0.8 * smoothstep(0.46, 0.56, layeredNoise(vWorld.xz * 0.45));
    for (int lamp = 0; lamp < nearLampCount; lamp++) {
      vec3 toLamp = nearLamps[lamp].xyz - vWorld;
      float range = length(toLamp);
      float glint = pow(max(normalize(toLamp / range + toCamera).y, 0.0), 70.0) * step(0.0, toLamp.y);
      outgoingLight += nearLampColours[lamp] * glint * damp * 0.2 * max(1.0 - range / 16.0, 0.0);
    }
  }
`;

const SHEER_VERTEX = /* glsl */ `
varying vec3 vPaint, vSeen;

void main() {
  vPaint = color;
  vSeen = (modelViewMatrix * vec4(position, 1.0)).xyz;
  gl_Position = projectionMatrix * vec4(vSeen, 1.0);
}
`;

const SHEER_FRAGMENT = /* glsl */ `
varying vec3 vPaint, vSeen;

void main() {
  float facing = abs(dot(normalize(cross(dFdx(vSeen), dFdy(vSeen))), normalize(vSeen)));
  float edge = 1.0 - facing;
  gl_FragColor = vec4(clamp(vPaint, 0.0, 1.0), 1.0);
  ${OUTPUT_GLSL}
  gl_FragColor.a = (0.25 + 0.75 * edge) * smoothstep(1.0, 4.0, -vSeen.z);
}
`;

export function createRoomMaterials(atmosphere: Atmosphere): RoomMaterials {
  const solid = createWorldMaterial(atmosphere, {
    role: 'scenery',
    hooks: {
      vertexHeader: 'attribute vec3 lamplight;\nattribute float sway;\nvarying vec3 vLamplight;',
      vertex: FLICKER,
      fragmentHeader: 'varying vec3 vLamplight;',
      lamplight: 'vLamplight',
      light: DAMP,
    },
  });
  const sheer = new ShaderMaterial({
    vertexShader: SHEER_VERTEX,
    fragmentShader: SHEER_FRAGMENT,
    vertexColors: true,
    blending: AdditiveBlending,
    transparent: true,
    depthWrite: false,
  });
  return { shell: solid, furniture: solid, sheer };
}
