import type { MonsterKind } from '#shared/content/monsters.ts';
import type { Vec3 } from '#shared/core/math.ts';
import type { Bounds, Solid } from './solid.ts';
import type { Structure } from './structures.ts';

/** A stretch of a route, whose colliders and models exist only while a checkpoint that names it is someone's latest. */
export interface Section {
  readonly id: string;
  readonly structures: readonly Structure[];
  /** The volumes of `structures`. */
  readonly solids: readonly Solid[];
}

export interface Checkpoint {
  readonly name: string;
  /** Where the feet return to. */
  readonly at: Vec3;
  readonly yaw: number;
  /** A player reaches it by coming this close. */
  readonly radius: number;
  /** The ids of the sections that must be loaded from here to the next checkpoint. */
  readonly sections: readonly string[];
}

/** What the editor may make of a route's checkpoints. */
export const CHECKPOINT_LIMITS = { count: 64, nameLength: 32, minRadius: 1, maxRadius: 30 } as const;

/** One monster's beat. */
export interface Patrol {
  readonly kind: MonsterKind;
  /** Standing places, all on one connected stretch of ground. */
  readonly points: readonly Vec3[];
}

/** What makes a level a course to be run. */
export interface Route {
  readonly sections: readonly Section[];
  /** In order. The party starts at the first. */
  readonly checkpoints: readonly Checkpoint[];
  /** A player inside any of these has fallen. */
  readonly pits: readonly Bounds[];
  readonly exit: Bounds;
  readonly patrols: readonly Patrol[];
}
