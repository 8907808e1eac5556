import { pointBetween, type Vec3 } from '#shared/core/math.ts';
import type { Checkpoint, Route } from '#shared/world/route.ts';
import type { IconName } from '#client/hud/icons.ts';
import type { PlayerView } from './views.ts';

export interface Goal {
  readonly name: string;
  readonly at: Vec3;
  readonly isExit: boolean;
  /** For the marker of a thing, as opposed to a place. Such a marker does not fade as the player comes near. */
  readonly icon?: IconName;
}

export function exitOf({ exit }: Route): Goal {
  return { name: 'The gate', at: pointBetween(exit.min, exit.max, 0.5), isExit: true };
}

/** The checkpoint after a player's latest, then the exit, then nothing. */
export function nextGoal(route: Route, checkpoints: readonly Checkpoint[], player: PlayerView): Goal | undefined {
  if (player.finishTicks > 0) return undefined;
  const next = checkpoints.at(player.checkpoint + 1);
  return next ? { name: next.name, at: next.at, isExit: false } : exitOf(route);
}
