import type { Purse } from './pieces.ts';

/** In the order of the inventory's slots. */
export const ITEM_IDS = ['bomb', 'caltrops', 'energyPotion', 'healingPotion'] as const;
export type ItemId = (typeof ITEM_IDS)[number];

export const LOB_IDS = ['bomb', 'caltrops'] as const satisfies readonly ItemId[];
export type LobId = (typeof LOB_IDS)[number];

/** What can lie in the world. A weapon takes no slot, and arms the whole party. */
export type PickupKind = ItemId | 'weapon';

export const PICKUPS = {
  reach: 2.6,
  /** Lying in one room. Past it, the oldest thing that was dropped goes. */
  max: 96,
} as const;

export interface ItemDefinition {
  readonly name: string;
  readonly description: string;
  /** The most that its slot holds. */
  readonly max: number;
  /** In a stage that has materials. Without one, it is not for sale. */
  readonly price?: Partial<Purse>;
  /** What drinking it gives. */
  readonly restores?: { readonly health: number; readonly energy: number };
}

export const ITEMS: Readonly<Record<ItemId, ItemDefinition>> = {
  bomb: {
    name: 'Bomb',
    description: 'Bounces, then blasts monsters away.',
    max: 12,
    price: { iron: 6 },
  },
  caltrops: {
    name: 'Caltrops',
    description: 'A patch of spikes that slows and hurts.',
    max: 12,
    price: { iron: 4 },
  },
  energyPotion: {
    name: 'Energy potion',
    description: 'Fills your energy.',
    max: 5,
    restores: { health: 0, energy: 100 },
  },
  healingPotion: {
    name: 'Healing potion',
    description: 'Restores 150 health.',
    max: 5,
    restores: { health: 150, energy: 0 },
  },
};

export interface LobDefinition {
  readonly speed: number;
  /** A bomb's fuse, and the longest that caltrops can fall. */
  readonly flightSeconds: number;
  /** The share of its speed that a bounce leaves it. */
  readonly bounce: number;
  /** Whether it stays on the first floor that it meets. */
  readonly sticks: boolean;
  readonly radius: number;
  readonly effect:
    | { readonly kind: 'blast'; readonly damage: number; readonly edgeShare: number; readonly knockback: number }
    | { readonly kind: 'patch'; readonly damagePerSecond: number; readonly seconds: number };
}

export const LOBS: Readonly<Record<LobId, LobDefinition>> = {
  bomb: {
    speed: 17,
    flightSeconds: 1.4,
    bounce: 0.35,
    sticks: false,
    radius: 5,
    effect: { kind: 'blast', damage: 130, edgeShare: 0.4, knockback: 12 },
  },
  caltrops: {
    speed: 14,
    flightSeconds: 3,
    bounce: 0.15,
    sticks: true,
    radius: 3.2,
    effect: { kind: 'patch', damagePerSecond: 8, seconds: 14 },
  },
};

export const LOBBING = {
  gravity: 22,
  /** Added to the pitch of the aim, so that a throw at a crowd falls among it. */
  loftRadians: 0.25,
  /** From the release until the next can be taken out. */
  followThroughSeconds: 0.45,
  pace: 0.8,
} as const;
