import type { WaveRow } from '#shared/content/waves.ts';
import type { Vec3 } from '#shared/core/math.ts';
import type { Patrol } from './route.ts';

/** What a hunting party must do next. `none` is any other stage, a lobby, or a hunt that is over. */
export type HuntTask = 'none' | 'arm' | 'reach' | 'clear' | 'rest' | 'hold';

/** One stop on a hunt. */
export interface Glade {
  readonly name: string;
  readonly center: Vec3;
  readonly radius: number;
  /** On the path just short of it: where the fallen come back until the party has reached the next. */
  readonly threshold: Vec3;
  /** What it teaches, for the HUD to repeat during the fight: an action, as a sign names it, and what that does. */
  readonly lesson: { readonly action: string; readonly does: string };
  /**
   * A group's `front` is the point of the beat at which it starts. The first glade, which holds the weapon, and the
   * last, where the waves come, have no patrol.
   */
  readonly patrol?: Patrol & { readonly groups: WaveRow };
}
