import { type Signal, signal } from '@preact/signals';
import type { Vec3 } from '#shared/core/math.ts';

export type BossHint =
  | 'wait'
  | 'fist'
  | 'quake'
  | 'cling'
  | 'leap'
  | 'hide'
  | 'circle'
  | 'throw'
  | 'catch'
  | 'climb'
  | 'strike'
  | 'wrongSide';

export interface BossReadout {
  readonly broken: number;
  readonly sealPercent: number;
  /** This player's meter, 0 to 100. */
  readonly gaze: number;
  readonly hint: BossHint | undefined;
}

export interface BossModel {
  /** Undefined except during the fight. */
  readonly readout: Signal<BossReadout | undefined>;
  /** Where the open seal is drawn, while the player is too far off to strike it. */
  readonly seal: Signal<Vec3 | undefined>;
}

export function createBossModel(): BossModel {
  return { readout: signal(), seal: signal() };
}
