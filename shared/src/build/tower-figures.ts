import type { MonsterKind } from '#shared/content/monsters.ts';
import { TOWER_TIERS, type TowerKind, TOWERS, type TowerWeapon } from '#shared/content/towers.ts';

/** All that a tower's figures depend on. */
export interface TowerModel {
  readonly kind: TowerKind;
  /** From 0. */
  readonly tier: number;
}

/** 0 for a tower that never attacks. */
export function towerRange({ kind, tier }: TowerModel): number {
  return (TOWERS[kind].weapon?.range ?? 0) * TOWER_TIERS[tier].range;
}

export function towerFullHealth({ kind, tier }: TowerModel): number {
  return Math.round(TOWERS[kind].health * TOWER_TIERS[tier].health);
}

/** All the Solar that has gone into building and upgrading it. */
export function towerWorth({ kind, tier }: TowerModel): number {
  return TOWERS[kind].costs.slice(0, tier + 1).reduce((sum, cost) => sum + cost, 0);
}

/** Solar a second for the whole party. */
export function towerYield({ kind, tier }: TowerModel): number {
  return TOWERS[kind].yields?.[tier] ?? 0;
}

/** Of one shot, or of a second of beam. A beam has no shots to hasten, so its fire rate adds to its damage. */
export function weaponDamage(weapon: TowerWeapon, tier: number, victim?: MonsterKind): number {
  const { damage, fireRate } = TOWER_TIERS[tier];
  const share = victim ? (weapon.versus[victim] ?? 1) : 1;
  return weapon.damage * damage * share * (weapon.type === 'ray' ? fireRate : 1);
}

export function reloadSeconds(weapon: { readonly reloadSeconds: number }, tier: number): number {
  return weapon.reloadSeconds / TOWER_TIERS[tier].fireRate;
}
