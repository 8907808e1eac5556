import type { Player } from '#server/sim/party/player.ts';
import { BOSS_PHASES, type BossPhase } from '#shared/content/boss.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import type { BossStatus } from '#shared/net/boss-state.ts';

/** What the server knows of the boss beyond the acts of `site.boss`. A level with no lair has one that never wakes. */
export interface Boss {
  status: BossStatus;
  /** How many seals are broken. */
  broken: number;
  /** The share that is left of the next. A share, so that the party may grow and shrink during the fight. */
  seal: number;
  /** By seat, 0 to 1. */
  readonly gaze: number[];
  /** The tick up to which each player has met its blows. */
  readonly met: WeakMap<Player, number>;
  /** The seat that its fist is after. */
  prey: number;
  /** For which it has been climbed, since it last tried to be rid of its climbers. */
  climbedTicks: number;
  /** How often it has tried in this phase. */
  rebuffs: number;
}

export function createBoss(): Boss {
  const gaze = Array.from({ length: MAX_PLAYERS }, () => 0);
  return { status: 'asleep', broken: 0, seal: 1, gaze, met: new WeakMap(), prey: -1, climbedTicks: 0, rebuffs: 0 };
}

export function phaseOf({ broken }: Boss): BossPhase {
  return BOSS_PHASES[Math.min(broken, BOSS_PHASES.length - 1)];
}
