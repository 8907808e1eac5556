import { dealDamage, weigh } from '#server/sim/combat/damage.ts';
import type { World } from '#server/sim/world.ts';
import { weaponDamage } from '#shared/build/tower-figures.ts';
import { MONSTER_KINDS } from '#shared/content/monsters.ts';
import type { TowerWeapon } from '#shared/content/towers.ts';
import { isAlive } from '#shared/net/monster-columns.ts';
import { builderOf, type Tower } from './towers.ts';

/**
 * Deals one shot's damage to a monster, or `share` times that, for the tower's builder. Returns how much of the share
 * was spent, which is less than all only when it killed.
 */
export function harmMonster(world: World, tower: Tower, weapon: TowerWeapon, slot: number, share = 1): number {
  const { horde } = world;
  const damage = share * weaponDamage(weapon, tower.tier, MONSTER_KINDS[horde.kind[slot]]);
  if (damage <= 0 || !isAlive(horde.state[slot])) return share;
  const victim = { type: 'monster', slot } as const;
  const blow = { damage, from: tower, unaimed: true, by: builderOf(world, tower) };
  const whole = weigh(world, victim, blow);
  const dealt = dealDamage(world, victim, blow);
  if (isAlive(horde.state[slot])) return share;
  tower.kills++;
  return share * Math.min(1, dealt / whole);
}
