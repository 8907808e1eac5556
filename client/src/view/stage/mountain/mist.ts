import { CircleGeometry, type IUniform, Mesh, ShaderMaterial, SphereGeometry } from 'three';
import { ATMOSPHERE_GLSL } from '#client/art/shading/atmosphere-glsl.ts';
import { glslColour } from '#client/view/stage/glsl-colour.ts';
import { QUALITY } from '#client/view/stage/quality.ts';
import { OUTPUT_GLSL } from '#client/view/stage/stage-uniforms.ts';
import { createSwarm } from '#client/view/stage/swarm.ts';
import type { InstancedBufferGeometry } from 'three';
import { CAVES_GLSL } from './caves.ts';

const SEA_RADIUS = 2200;

/** The sea's colour. What sinks into it fades to the same colour, so that it has no shoreline. */
export const MIST_GLSL: string = /* glsl */ `
${CAVES_GLSL}
uniform vec3 mistShade, mistLight;

const float MIST_DEPTH = 11.0;

vec3 mistAt(vec2 place, float gloom) {
  vec2 drift = place * 0.03 + seconds * vec2(0.012, 0.005);
  vec4 swell = noise4(drift);
  float billow = swell.r * 0.55 + noise4(drift * 2.7 + swell.gb * 0.8).g * 0.3 + noise4(drift * 7.0 - seconds * 0.02).b * 0.15;
  float lit = smoothstep(0.2, 0.8, billow) * 0.75 + smoothstep(0.52, 0.56, billow) * 0.15;
  return mix(mix(mistShade, mistLight, lit), ${glslColour(0x3a3cb0)} * (0.35 + lit), gloom);
}
`;

const SEA = {
  vertex: /* glsl */ `
    uniform float fogFloor;
    varying vec3 vWorld;

    void main() {
      vWorld = vec3(cameraPosition.x + position.x, fogFloor, cameraPosition.z - position.y);
      gl_Position = projectionMatrix * viewMatrix * vec4(vWorld, 1.0);
    }
  `,
  fragment: /* glsl */ `
    ${ATMOSPHERE_GLSL}
    ${MIST_GLSL}
    varying vec3 vWorld;

    void main() {
      vec4 fog = fogAt(vWorld);
      gl_FragColor = vec4(mix(mistAt(vWorld.xz, gloomAt(vWorld)) + blackLift, fog.rgb, fog.a), 1.0);
      ${OUTPUT_GLSL}
    }
  `,
} as const;

// Five domes make a bank. Banks are larger further out, and any first so many of them are evenly spread.
const BANKS = {
  vertex: /* glsl */ `
    ${ATMOSPHERE_GLSL}
    ${MIST_GLSL}
    attribute vec4 chance;
    varying vec4 vPaint;
    varying float vFacing, vRise;

    void main() {
      float bank = float(gl_InstanceID / 5);
      float remoteness = fract(bank * 0.7549 + 0.3);
      float bearing = bank * 2.39996 + seconds * 0.0012;
      float size = mix(7.0, 40.0, remoteness * remoteness) * (0.5 + chance.w * 0.7);
      vec2 place = vec2(sin(bearing), cos(bearing)) * mix(60.0, 620.0, remoteness * remoteness) + (chance.xy - 0.5) * size * 4.0;
      float swell = 0.5 + chance.z * 0.2 + 0.04 * sin(seconds * 0.2 + chance.x * 30.0);
      vec3 world = vec3(place.x, fogFloor - 0.2, place.y) + position * size * vec3(1.3, swell, 1.3);
      float lit = position.y * 0.75 + dot(normal, discDirection) * 0.35 + 0.15;
      vec4 fog = fogAt(world);
      vec3 colour = mix(mistShade, mistLight * 1.15, smoothstep(-0.1, 0.9, lit));
      float clear = smoothstep(10.0, 30.0, distance(world, cameraPosition)) * (1.0 - gloomAt(world));
      vPaint = vec4(mix(colour, fog.rgb, fog.a * 0.7), clear);
      vFacing = dot(normalize(normal / vec3(1.3, swell, 1.3)), normalize(cameraPosition - world));
      vRise = position.y;
      gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);
    }
  `,
  fragment: /* glsl */ `
    varying vec4 vPaint;
    varying float vFacing, vRise;

    void main() {
      gl_FragColor = vec4(vPaint.rgb, vPaint.a * smoothstep(0.05, 0.4, vFacing) * smoothstep(0.0, 0.55, vRise) * 0.85);
      ${OUTPUT_GLSL}
    }
  `,
} as const;

export function createMistSea(uniforms: Record<string, IUniform>): Mesh {
  const material = new ShaderMaterial({ uniforms, vertexShader: SEA.vertex, fragmentShader: SEA.fragment });
  const sea = new Mesh(new CircleGeometry(SEA_RADIUS, 24), material);
  sea.frustumCulled = false;
  // After the things that stand in it, whose depth then spares most of its pixels.
  sea.renderOrder = 1;
  return sea;
}

/** Soft heaps of cloud that ride on the sea. */
export function createMistBanks(uniforms: Record<string, IUniform>): Mesh<InstancedBufferGeometry> {
  const dome = new SphereGeometry(1, 12, 4, 0, Math.PI * 2, 0, Math.PI / 2);
  const material = new ShaderMaterial({
    uniforms,
    vertexShader: BANKS.vertex,
    fragmentShader: BANKS.fragment,
    transparent: true,
    depthWrite: false,
  });
  const banks = new Mesh(createSwarm(dome, QUALITY.high.mistDomes, 4), material);
  banks.frustumCulled = false;
  banks.renderOrder = -1;
  return banks;
}
