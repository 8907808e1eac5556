import type { Vec3 } from '#shared/core/math.ts';
import type { ItemId } from './items.ts';
import type { MaterialId } from './pieces.ts';

export type PropKind = 'logs' | 'barrels' | 'rocks' | 'scrap' | 'pot' | 'crate' | 'barrel';

export interface PropDefinition {
  readonly name: string;
  readonly health: number;
  readonly material: MaterialId;
  /** Shared evenly by the party when it breaks. */
  readonly amount: number;
  /** Half the size of its box. */
  readonly half: Vec3;
  /** Tried in turn when it breaks, until one drops. */
  readonly drops?: readonly { readonly item: ItemId; readonly count: number; readonly chance: number }[];
}

export const PROPS: Readonly<Record<PropKind, PropDefinition>> = {
  logs: { name: 'Log pile', health: 100, material: 'wood', amount: 48, half: { x: 1.2, y: 0.6, z: 0.8 } },
  barrels: { name: 'Barrels', health: 60, material: 'wood', amount: 24, half: { x: 0.8, y: 0.55, z: 0.55 } },
  rocks: { name: 'Quarried stone', health: 160, material: 'stone', amount: 32, half: { x: 1, y: 0.65, z: 0.9 } },
  scrap: { name: 'Scrap iron', health: 220, material: 'iron', amount: 20, half: { x: 0.9, y: 0.55, z: 0.7 } },
  pot: {
    name: 'Pot',
    health: 10,
    material: 'stone',
    amount: 0,
    half: { x: 0.38, y: 0.48, z: 0.38 },
    drops: [
      { item: 'caltrops', count: 1, chance: 0.4 },
      { item: 'bomb', count: 1, chance: 0.25 },
    ],
  },
  crate: {
    name: 'Crate',
    health: 30,
    material: 'wood',
    amount: 0,
    half: { x: 0.5, y: 0.5, z: 0.5 },
    drops: [
      { item: 'bomb', count: 2, chance: 0.5 },
      { item: 'caltrops', count: 2, chance: 0.4 },
    ],
  },
  barrel: {
    name: 'Barrel',
    health: 20,
    material: 'wood',
    amount: 0,
    half: { x: 0.45, y: 0.6, z: 0.45 },
    drops: [{ item: 'bomb', count: 1, chance: 0.3 }],
  },
};
