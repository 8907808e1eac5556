import type { World } from '#server/sim/world.ts';
import { type PickupKind, PICKUPS } from '#shared/content/items.ts';
import type { Vec3 } from '#shared/core/math.ts';
import type { Level } from '#shared/world/level.ts';

export interface Pickup extends Vec3 {
  readonly kind: PickupKind;
  count: number;
}

export interface Pickups {
  /** By id, oldest first. The level's own have the first ids. */
  readonly lying: Map<number, Pickup>;
  lastId: number;
  /** Whether the party has weapons. */
  armed: boolean;
}

export function createPickups({ pickups = [] }: Level): Pickups {
  return {
    lying: new Map(pickups.map(({ kind, count, at }, index) => [index + 1, { kind, count, ...at }])),
    lastId: pickups.length,
    armed: pickups.every(({ kind }) => kind !== 'weapon'),
  };
}

export function dropItem({ pickups, site }: World, kind: PickupKind, { x, y, z }: Vec3, count: number): void {
  const { lying } = pickups;
  lying.set(++pickups.lastId, { kind, count, x, y, z });
  if (lying.size <= PICKUPS.max) return;
  const oldest = [...lying.keys()].find((id) => id > (site.level.pickups?.length ?? 0));
  lying.delete(oldest ?? pickups.lastId);
}
