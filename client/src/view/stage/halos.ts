import { InstancedBufferAttribute, Mesh, PlaneGeometry } from 'three';
import { shade } from '#client/art/kit/palette.ts';
import type { Lamp } from '#client/art/scenery/scenery-builder.ts';
import { SET_NAMES } from '#client/art/scenery/sets.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { createGlowMaterial } from './glow-material.ts';
import type { StageUniforms } from './stage-uniforms.ts';
import { createSwarm } from './swarm.ts';

const OWN_STRENGTH = 2.6;

const PLACE = /* glsl */ `
  vec3 lamplight = lampLight.a < 0.0 ? lampLight.rgb : poolColours[int(lampLight.a + 0.5)];
  float strength = max(lampLight.a < 0.0 ? ${OWN_STRENGTH} : lamplight.r, 0.0001);
  middle = lamp.xyz;
  radius = lamp.w * (1.0 + 0.06 * sin(seconds * (5.0 + chance.x * 4.0) + chance.y * 9.0));
  light = vec4(lamplight / strength, strength * 0.17);
`;

/** Its own colour and -1, or else the number of its set. */
function lightOf({ paint, set }: Lamp): number[] {
  return paint === undefined ? [0, 0, 0, SET_NAMES.indexOf(set)] : [...shade(paint, OWN_STRENGTH), -1];
}

export function setHalos(halos: Mesh, lamps: readonly Lamp[]): void {
  const haloed = lamps.filter(({ halo }) => halo > 0);
  const geometry = createSwarm(new PlaneGeometry(2, 2), haloed.length, 1);
  geometry.setAttribute(
    'lamp',
    new InstancedBufferAttribute(Float32Array.from(haloed.flatMap(({ at, halo }) => [...at, halo])), 4),
  );
  geometry.setAttribute('lampLight', new InstancedBufferAttribute(Float32Array.from(haloed.flatMap(lightOf)), 4));
  halos.geometry.dispose();
  halos.geometry = geometry;
}

/** With no lamps as yet. */
export function createHalos(atmosphere: Atmosphere, uniforms: StageUniforms): Mesh {
  const header = 'attribute vec4 lamp, lampLight, chance;';
  const halos = new Mesh(undefined, createGlowMaterial({ ...atmosphere, ...uniforms }, header, PLACE));
  halos.frustumCulled = false;
  return halos;
}
