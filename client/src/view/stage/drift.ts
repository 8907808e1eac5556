import { DoubleSide, Mesh, PlaneGeometry } from 'three';
import { ShapeBuilder } from '#client/art/kit/shape-builder.ts';
import { LEAVES } from '#client/art/scenery/tree.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createWorldMaterial } from '#client/art/shading/world-material.ts';
import { createGlowMaterial } from './glow-material.ts';
import { glslColour } from './glsl-colour.ts';
import { STAGE_GLSL, type StageUniforms, UNREFLECTED_LAYER } from './stage-uniforms.ts';
import { createSwarm } from './swarm.ts';

const LEAF_COUNT = 130;
const MOTE_COUNT = 110;

const TUMBLE = /* glsl */ `
  const vec3 SPAN = vec3(30.0, 12.0, 30.0);
  float phase = seconds * (1.2 + chance.w) + chance.x * 40.0;
  vec3 blown = chance.xyz * SPAN + seconds * vec3(0.9, -0.45, 0.35) * (0.7 + chance.w * 0.6) + sin(phase + vec3(0.0, 1.0, 2.0)) * 0.3;
  vec3 middle = cameraPosition + ahead * 11.0;
  vec3 place = nearestCopy(blown, middle, SPAN);
  transformed.xy = mat2(cos(phase), sin(phase), -sin(phase), cos(phase)) * transformed.xy;
  transformed.yz = mat2(cos(phase * 1.3), sin(phase * 1.3), -sin(phase * 1.3), cos(phase * 1.3)) * transformed.yz;
  float size = (1.0 - smoothstep(0.4, 0.5, length((place - middle) / SPAN))) * smoothstep(1.5, 4.0, distance(place, cameraPosition));
  transformed = place + transformed * 0.065 * size * (1.0 - rain);
  vColor.rgb = chance.w < 0.3 ? ${glslColour(LEAVES.cherry[1])} : mix(${glslColour(LEAVES.maple[0])}, ${glslColour(LEAVES.maple[2])}, chance.y);
  vGlow = 0.35 * (1.0 - night);
`;

// Pollen in the sun, fireflies after dark.
const HOVER = /* glsl */ `
  const vec3 SPAN = vec3(36.0, 5.0, 36.0);
  vec3 centre = vec3(cameraPosition.x, groundY + 2.8, cameraPosition.z) + ahead * vec3(13.0, 0.0, 13.0);
  middle = nearestCopy(chance.xyz * SPAN + sin(seconds * 0.3 + chance.wxy * 30.0) * vec3(1.2, 0.4, 1.2), centre, SPAN);
  radius = mix(0.055, 0.075, night) * (0.6 + chance.w * 0.6);
  float blink = smoothstep(-0.4, 0.6, sin(seconds * (0.8 + chance.w) + chance.x * 50.0));
  float inside = 1.0 - smoothstep(0.35, 0.5, length((middle - centre) / SPAN));
  light = vec4(mix(${glslColour(0xffc878)}, ${glslColour(0xd8ff70)}, night) * 2.0, blink * inside * (1.0 - rain));
`;

function aroundViewer(mesh: Mesh): Mesh {
  mesh.frustumCulled = false;
  mesh.layers.set(UNREFLECTED_LAYER);
  return mesh;
}

export function createDriftingLeaves(atmosphere: Atmosphere, uniforms: StageUniforms): Mesh {
  const leaf = new ShapeBuilder();
  leaf.quad([0, 0, -1], [-0.7, 0, 0], [0, 0.3, 1], [0.7, 0, 0], 0xffffff);
  const material = createWorldMaterial(atmosphere, {
    role: 'scenery',
    hooks: { uniforms, vertexHeader: `${STAGE_GLSL}\nattribute vec4 chance;`, vertex: TUMBLE },
  });
  material.side = DoubleSide;
  return aroundViewer(new Mesh(createSwarm(leaf.toGeometry(), LEAF_COUNT, 1), material));
}

export function createMotes(atmosphere: Atmosphere, uniforms: StageUniforms): Mesh {
  const material = createGlowMaterial({ ...atmosphere, ...uniforms }, 'attribute vec4 chance;', HOVER);
  return aroundViewer(new Mesh(createSwarm(new PlaneGeometry(2, 2), MOTE_COUNT, 2), material));
}
