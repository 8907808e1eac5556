import type { Goal } from '#client/hud/game/next-goal.ts';
import { flatDistance, type Vec3, vec3 } from '#shared/core/math.ts';
import { isAlive, type MonsterColumns } from '#shared/net/monster-columns.ts';

/** Nearer than this, the column is plain to see. */
const IN_SIGHT_METRES = 22;

/** The head of the column, which is long on the way and hidden by the woods, and which may have slipped past. */
export function roadGoal({ x, y, z, state, extent }: MonsterColumns, viewer: Vec3): Goal | undefined {
  let head: Vec3 | undefined;
  for (let slot = 0; slot < extent; slot++) {
    // The road runs ever eastward.
    if (isAlive(state[slot]) && (!head || x[slot] > head.x)) head = vec3(x[slot], y[slot], z[slot]);
  }
  if (!head || flatDistance(head, viewer) < IN_SIGHT_METRES) return undefined;
  return { name: 'The foremost', at: head, isExit: false, icon: 'monster' };
}
