import { createWaves, type Waves } from '#server/sim/waves/runner.ts';
import type { World } from '#server/sim/world.ts';
import type { Vec2 } from '#shared/core/math.ts';
import type { Glade, HuntTask } from '#shared/world/glade.ts';

/** How far a hunt has come. It is the party's, and no player has a part in it of their own. */
export interface Hunt {
  task: HuntTask;
  /** The index of the glade that the task concerns. */
  glade: number;
  /** From the start until the all-clear. */
  ticks: number;
  /** The reading of `ticks` at which the party came to the glade. */
  reachedTick: number;
  readonly waves: Waves;
  /** Where each monster, by id, was at the last look for stuck ones. */
  lastSeen: Map<number, Vec2>;
}

export function createHuntProgress(): Hunt {
  return { task: 'none', glade: 0, ticks: 0, reachedTick: 0, waves: createWaves(), lastSeen: new Map() };
}

export function huntOf({ hunt }: World): Hunt {
  if (!hunt) throw new Error('This stage is no hunt');
  return hunt;
}

export function gladeOf({ site }: World, index: number): Glade {
  const glade = site.level.glades?.[index];
  if (!glade) throw new Error(`This level has no glade ${index}`);
  return glade;
}
