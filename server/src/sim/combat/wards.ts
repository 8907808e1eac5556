import type { Player } from '#server/sim/party/player.ts';
import { Action } from '#shared/combat/action.ts';
import { DODGE, GUARD } from '#shared/content/weapons.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { Button, isHeld } from '#shared/net/input.ts';

export type Ward = 'dodge' | 'parry' | 'guard';

/**
 * What a player has raised against a blow struck at `tick`. An action's age is counted both in its hero's steps and in
 * the world's ticks, so that sending no inputs does not keep it young.
 */
export function wardOf({ hero, defence }: Player, tick: number): Ward | undefined {
  const age = Math.max(hero.actionTicks, tick - defence.actionMoment);
  if (hero.action === Action.Dodge) return age < ticksOf(DODGE.evadeSeconds) ? 'dodge' : undefined;
  if (hero.action !== Action.Guard) return undefined;
  if (age < ticksOf(GUARD.parrySeconds)) return 'parry';
  return age < ticksOf(GUARD.seconds) || isHeld(hero.buttons, Button.Guard) ? 'guard' : undefined;
}

export function isArmoured({ hero, defence }: Player, tick: number): boolean {
  return hero.armourTicks > 0 && tick < defence.armourUntilMoment;
}
