import { reloadSeconds, type TowerModel, towerRange, towerYield, weaponDamage } from '#shared/build/tower-figures.ts';
import { TOWERS } from '#shared/content/towers.ts';

export interface Fact {
  readonly name: string;
  readonly value: string;
}

/** The figures that a tower's panel gives, in the same order for every tier. */
export function factsOf(tower: TowerModel): Fact[] {
  const { weapon } = TOWERS[tower.kind];
  if (!weapon) return [{ name: 'Party income', value: `${Math.round(towerYield(tower) * 60)}/min` }];
  const damage = Math.round(weaponDamage(weapon, tower.tier));
  const range = { name: 'Range', value: `${Math.round(towerRange(tower))} m` };
  if (weapon.type === 'ray') return [{ name: 'Damage', value: `${damage}/s` }, range];
  const reload = { name: 'Reload', value: `${reloadSeconds(weapon, tower.tier).toFixed(1)} s` };
  return [{ name: 'Damage', value: String(damage) }, reload, range];
}
