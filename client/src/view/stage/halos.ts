import { InstancedBufferAttribute, Mesh, PlaneGeometry } from 'three';
import type { Lamp } from '#client/art/scenery/scenery-builder.ts';
import { SET_NAMES } from '#client/art/scenery/sets.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createGlowMaterial } from './glow-material.ts';
import type { StageUniforms } from './stage-uniforms.ts';
import { createSwarm } from './swarm.ts';

const PLACE = /* glsl */ `
  vec3 lamplight = poolColours[int(lampSet + 0.5)];
  float strength = max(lamplight.r, 0.0001);
  middle = lamp.xyz;
  radius = lamp.w * (1.0 + 0.06 * sin(seconds * (5.0 + chance.x * 4.0) + chance.y * 9.0));
  light = vec4(lamplight / strength, strength * 0.17);
`;

export function setHalos(halos: Mesh, lamps: readonly Lamp[]): void {
  const haloed = lamps.filter(({ halo }) => halo > 0);
  const geometry = createSwarm(new PlaneGeometry(2, 2), haloed.length, 1);
  geometry.setAttribute(
    'lamp',
    new InstancedBufferAttribute(Float32Array.from(haloed.flatMap(({ at, halo }) => [...at, halo])), 4),
  );
  geometry.setAttribute(
    'lampSet',
    new InstancedBufferAttribute(
      Float32Array.from(haloed, ({ set }) => SET_NAMES.indexOf(set)),
      1,
    ),
  );
  halos.geometry.dispose();
  halos.geometry = geometry;
}

/** With no lamps as yet. */
export function createHalos(atmosphere: Atmosphere, uniforms: StageUniforms): Mesh {
  const header = 'attribute vec4 lamp, chance;\nattribute float lampSet;';
  const halos = new Mesh(undefined, createGlowMaterial({ ...atmosphere, ...uniforms }, header, PLACE));
  halos.frustumCulled = false;
  return halos;
}
