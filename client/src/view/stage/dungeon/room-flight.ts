import { MathUtils } from 'three';
import { anglesTo, flatDistance, lerp, raised, type Vec3, vec3 } from '#shared/core/math.ts';
import type { DungeonRoom } from '#shared/world/dungeon.ts';
import { toWorld } from '#shared/world/solid.ts';

const FLIGHT = { turn: 3.6, firstRadius: 4, firstHeight: 6, behind: 4.5, lastHeight: 2, lookHeight: 2 } as const;

/** A spiral down round the circle in the first room, past each of its doors, to just behind the start. */
export function roomFlight({ center }: DungeonRoom, start: Vec3, progress: number): { position: Vec3; target: Vec3 } {
  const share = MathUtils.smoothstep(progress, 0, 1);
  const bearing = anglesTo(center, start).yaw - FLIGHT.turn * (1 - share);
  const radius = lerp(FLIGHT.firstRadius, flatDistance(center, start) + FLIGHT.behind, share);
  return {
    position: toWorld(center, bearing, vec3(0, lerp(FLIGHT.firstHeight, FLIGHT.lastHeight, share), radius)),
    target: raised(center, FLIGHT.lookHeight * Math.sqrt(share)),
  };
}
