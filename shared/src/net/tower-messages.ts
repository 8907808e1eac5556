import type { Slot } from '#shared/build/grid.ts';
import type { AimMode, TowerKind } from '#shared/content/towers.ts';
import type { Vec3 } from '#shared/core/math.ts';

export type TowerCommand =
  | { type: 'buildTower'; slot: Slot; kind: TowerKind }
  | { type: 'workTower'; slot: Slot; work: 'upgrade' | 'repair' | 'sell' }
  | { type: 'aimTower'; slot: Slot; mode: AimMode }
  | { type: 'giveSolar'; seat: number; amount: number };

export type TowerEvent =
  /** A rocket has left a tower, or has turned to another target. `id` wraps at 128. */
  | { type: 'rocket'; id: number; tower: Slot; target: number }
  /** `spent` is a rocket that destroyed itself, and hurt nothing. */
  | { type: 'rocketBurst'; id: number; at: Vec3; spent: boolean }
  /** To the receiver. `from` is the giver's seat, or -1 for a sale. */
  | { type: 'solar'; amount: number; from: number };

export const TOWER_REFUSALS = {
  needSolar: 'Not enough Solar',
  noFooting: 'Needs the ground or a floor',
  tooSteep: 'The ground is too steep',
  onRoad: 'Nothing goes on the road',
  tooManyTowers: 'The party has all the towers it can have',
  tooManyOfKind: 'The party has all of these it can have',
  noTower: 'That tower is gone',
  topTier: 'Already the top tier',
  unarmed: 'It never attacks',
  notYourTower: 'Only its builder or the leader can sell it',
} as const;
