import type { MapSchema } from '@colyseus/schema';
import type { World } from '#server/sim/world.ts';
import { PatchState, PickupState } from '#shared/net/fight-state.ts';
import type { GameState } from '#shared/net/state.ts';

/** Things that never move, by id: adds the new, and removes those that are gone or no longer match. */
function mirror<Thing, Shown>(
  things: ReadonlyMap<number, Thing>,
  shown: MapSchema<Shown>,
  matches: (thing: Thing, shown: Shown) => boolean,
  show: (thing: Thing) => Shown,
): void {
  shown.forEach((one, key) => {
    const thing = things.get(Number(key));
    if (!thing || !matches(thing, one)) shown.delete(key);
  });
  if (shown.size === things.size) return;
  for (const [id, thing] of things) if (!shown.has(String(id))) shown.set(String(id), show(thing));
}

export function publishFight({ pickups, fight }: World, state: GameState, isNewWorld: boolean): void {
  mirror(
    pickups.lying,
    state.pickups,
    (pickup, shown) => !isNewWorld && pickup.count === shown.count,
    (pickup) => new PickupState(pickup),
  );
  mirror(
    fight.patches,
    state.patches,
    () => !isNewWorld,
    ({ x, y, z, radius }) => new PatchState({ x, y, z, radius }),
  );
}
