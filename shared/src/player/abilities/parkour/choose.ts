import { HERO } from '#shared/content/hero.ts';
import { PARKOUR_ACTION_IDS, PARKOUR_ACTIONS, type ParkourActionId } from '#shared/content/parkour.ts';
import type { Vec3 } from '#shared/core/math.ts';
import type { Obstacle } from './obstacle.ts';

/** Measurements come from 32-bit rays, and a 1.1 m fence must count as 1.1 m. */
const TOLERANCE = 1e-3;

export interface Choice {
  readonly action: ParkourActionId;
  readonly end: Vec3;
}

/** The first action whose conditions hold. */
export function chooseAction(obstacle: Obstacle, airborne: boolean): Choice | undefined {
  if (obstacle.height <= HERO.stepHeight) return undefined;
  for (const action of PARKOUR_ACTION_IDS) {
    const rule = PARKOUR_ACTIONS[action];
    const end = rule.ends === 'beyond' ? obstacle.landing : obstacle.standing;
    const holds =
      (rule.fromAir || !airborne) &&
      obstacle.height <= rule.maxHeight + TOLERANCE &&
      obstacle.thickness <= rule.maxThickness + TOLERANCE &&
      obstacle.drop <= rule.maxDrop + TOLERANCE &&
      obstacle.headroom >= rule.minHeadroom;
    if (holds && end) return { action, end };
  }
  return undefined;
}
