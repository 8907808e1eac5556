import { Color, InstancedBufferAttribute, type InstancedBufferGeometry, type Material, PlaneGeometry } from 'three';
import { PALETTE } from '#client/art/kit/palette.ts';
import type { RoomModel } from '#client/art/scenery/dungeon/room-model.ts';
import { createGlowMaterial } from '#client/view/stage/glow-material.ts';
import type { StageContext } from '#client/view/stage/setting.ts';
import { createSwarm } from '#client/view/stage/swarm.ts';

const SPECKS_A_PLUME = { least: 5, perMetre: 7 } as const;

// One that rises nowhere is a lamp's halo.
const PLACE = /* glsl */ `
  middle = source.xyz;
  if (tint.a == 0.0) {
    radius = source.w * (1.0 + 0.06 * sin(seconds * (5.0 + chance.x * 4.0) + chance.y * 9.0));
    light = vec4(tint.rgb, 0.3);
  } else {
    float age = fract(seconds * (0.5 + chance.w * 0.5) / tint.a + chance.z);
    float bearing = chance.x * 6.28 + age * 2.0;
    middle += vec3(sin(bearing), 0.0, cos(bearing)) * source.w * sqrt(chance.y) + vec3(0.0, age * tint.a, 0.0);
    radius = 0.04 + 0.05 * chance.w;
    light = vec4(tint.rgb * 2.0 + 0.3, sin(age * 3.14));
  }
`;

export function createRoomGlowMaterial({ atmosphere, uniforms }: StageContext): Material {
  return createGlowMaterial({ ...atmosphere, ...uniforms }, 'attribute vec4 source, tint, chance;', PLACE);
}

/** A room's halos, bubbles and sparks, for one draw call. */
export function createRoomGlows({ lamps, plumes }: RoomModel): InstancedBufferGeometry {
  const halos = lamps
    .filter(({ halo }) => halo > 0)
    .map(({ at, halo, paint = PALETTE.lantern }) => ({ at, paint, radius: halo, rise: 0 }));
  const specks = plumes.flatMap((plume) =>
    Array.from({ length: SPECKS_A_PLUME.least + plume.radius * SPECKS_A_PLUME.perMetre }, () => plume),
  );
  const glows = [...halos, ...specks];
  const geometry = createSwarm(new PlaneGeometry(2, 2), glows.length, 1);
  const sources = glows.flatMap(({ at, radius }) => [...at, radius]);
  const tints = glows.flatMap(({ paint, rise }) => [...new Color(paint), rise]);
  geometry.setAttribute('source', new InstancedBufferAttribute(Float32Array.from(sources), 4));
  geometry.setAttribute('tint', new InstancedBufferAttribute(Float32Array.from(tints), 4));
  return geometry;
}
