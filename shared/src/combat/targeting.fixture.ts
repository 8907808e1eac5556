import { type Vec3, vec3 } from '#shared/core/math.ts';
import { type MonsterColumns, MonsterState } from '#shared/net/monster-columns.ts';
import type { RayHit } from '#shared/world/physics.ts';
import type { Outlook } from './targeting.ts';

const GRUNT = { x: 0, y: 0, z: 10, state: MonsterState.Walk as number, mood: 0, kind: 0, elite: 0, generation: 0 };

/** Looks along +Z from chest height at the origin. `hides` says whether a wall stands before a point. */
export function outlookOn(monsters: readonly Partial<typeof GRUNT>[], hides?: (to: Vec3) => unknown): Outlook {
  const names = Object.keys(GRUNT) as (keyof typeof GRUNT)[];
  const columns = names.map((name) => [name, monsters.map((monster) => monster[name] ?? GRUNT[name])]);
  return {
    monsters: { extent: monsters.length, ...Object.fromEntries(columns) } as MonsterColumns,
    physics: { castBetween: (_from, to) => (hides?.(to) ? ({} as RayHit) : undefined) },
    from: vec3(0, 1, 0),
    direction: vec3(0, 0, 1),
  };
}
