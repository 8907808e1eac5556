import type { World } from '#server/sim/world.ts';

/** The size of party that a fight is made for. A seat that is only being held does not count. */
export function countPresent({ players }: World): number {
  return players.filter(({ member }) => member.connected).length;
}
