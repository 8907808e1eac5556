import { SKILL_RANGE } from './skills.ts';
import { FOCUS } from './weapons.ts';

/** How far off, and how far from the line of sight, a monster may be and still be picked. */
export interface TargetCone {
  readonly reach: number;
  readonly halfRadians: number;
}

export const TARGETING = {
  /** About the width of the screen. */
  focus: { reach: FOCUS.range, halfRadians: 0.75 },
  /** For a skill that is cast with no focus. It stops short, since the range counts from the hero and not the camera. */
  crosshair: { reach: SKILL_RANGE - 2, halfRadians: 0.22 },
  /** Being at the end of the reach counts against a monster this share as much as being at the edge of the cone. */
  distanceWeight: 0.6,
  /** An elite is preferred by this much, and so is the monster that is marked already, lest the mark flit in a crowd. */
  eliteFavour: 0.15,
  markedFavour: 0.08,
  /** A focus lets go of a monster that is this far off, or has been hidden for this long. */
  leashMetres: FOCUS.range + 6,
  hiddenSeconds: 1.5,
} as const;
