import type { World } from '#server/sim/world.ts';
import { BESIEGER } from '#shared/content/horde.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { DYING_SECONDS, isAlive, MonsterState } from '#shared/net/monster-columns.ts';
import { breedOf, stepsOf } from './breeds.ts';
import { halt, hashOf } from './pool.ts';

export function slayMonster({ horde }: World, slot: number): void {
  if (!isAlive(horde.state[slot])) return;
  halt(horde, slot, MonsterState.Dying, stepsOf(DYING_SECONDS));
  horde.health[slot] = horde.vitality[slot] = horde.afflictions[slot] = 0;
  hashOf(horde, slot).remove(slot);
  horde.flights.delete(slot);
  horde.alive--;
}

export function slayAllMonsters(world: World): void {
  for (let slot = 0; slot < world.horde.extent; slot++) slayMonster(world, slot);
}

/** Returns the damage that was dealt, which is no more than the monster had left. With no attacker, the seat is -1. */
export function woundMonster(world: World, slot: number, damage: number, attackerSeat: number): number {
  const { horde, tick } = world;
  if (!isAlive(horde.state[slot]) || !(damage > 0)) return 0;
  const health = horde.health[slot];
  if (damage >= health) {
    slayMonster(world, slot);
    return health;
  }
  horde.health[slot] = health - damage;
  horde.vitality[slot] = Math.max(1, Math.floor((255 * horde.health[slot]) / horde.fullHealth[slot]));
  if (attackerSeat >= 0) {
    horde.provoker[slot] = attackerSeat;
    horde.provokedTick[slot] = tick + ticksOf(BESIEGER.provokedSeconds);
  }
  const state = horde.state[slot];
  // A tower's steady fire would otherwise hold a whole crowd still.
  const flinches = attackerSeat >= 0 && tick >= horde.steadyTick[slot];
  if (flinches && state !== MonsterState.Leap && state !== MonsterState.Stagger) {
    const { flinchSeconds, steadySeconds } = breedOf(horde, slot);
    halt(horde, slot, MonsterState.Flinch, stepsOf(flinchSeconds));
    horde.steadyTick[slot] = tick + ticksOf(steadySeconds);
  }
  return damage;
}
