import type { MonsterKind } from '#shared/content/monsters.ts';
import type { Vec3 } from '#shared/core/math.ts';
import type { Patrol } from './route.ts';

/** What a hunting party must do next. `none` is any other stage, a lobby, or a hunt that is over. */
export type HuntTask = 'none' | 'arm' | 'reach' | 'clear' | 'rest' | 'hold';

/** Some of the monsters that walk a glade's beat. */
export interface Pack {
  readonly kind: MonsterKind;
  /** For a lone player on normal. */
  readonly count: number;
  readonly tier: number;
}

/** One stop on a hunt. */
export interface Glade {
  readonly name: string;
  readonly center: Vec3;
  readonly radius: number;
  /** On the path just short of it: where the fallen come back until the party has reached the next. */
  readonly threshold: Vec3;
  /** What it teaches, worded as a sign is. */
  readonly lesson: string;
  /** The first glade, which holds the weapon, and the last, where the waves come, have none. */
  readonly patrol?: Patrol & { readonly packs: readonly Pack[] };
}
