import { NEXUS } from '#shared/content/defense.ts';
import { PROPS } from '#shared/content/props.ts';
import { raised, TAU, type Vec3, vec3 } from '#shared/core/math.ts';
import type { PropSpot } from './level.ts';
import { type BoxSolid, prism, type Solid, type Surface, toWorld } from './solid.ts';

const NEXUS_SIDES = 8;

export function nexusSolid(nexus: Vec3): Solid {
  const ring = (y: number): Vec3[] =>
    Array.from({ length: NEXUS_SIDES }, (_, side) =>
      toWorld(nexus, ((side + 0.5) * TAU) / NEXUS_SIDES, vec3(0, y, NEXUS.radius)),
    );
  return { shape: 'hull', mesh: prism(ring(0), ring(NEXUS.height)), surface: 'stone' };
}

export function propSolid({ kind, at, yaw }: PropSpot): BoxSolid {
  const { half, material } = PROPS[kind];
  const surface: Surface = material;
  return { shape: 'box', center: raised(at, half.y), half, yaw, surface };
}
