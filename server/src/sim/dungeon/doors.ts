import { feetOf } from '#server/sim/horde/footing.ts';
import type { World } from '#server/sim/world.ts';
import { DELVE } from '#shared/content/dungeon/figures.ts';
import { ITEMS } from '#shared/content/items.ts';
import { distance, type Vec3 } from '#shared/core/math.ts';
import { isAlive } from '#shared/net/monster-columns.ts';
import { dungeonOf, roomAt, RoomState, wayBack } from '#shared/world/dungeon.ts';
import type { Delve } from './delve.ts';

/** Everyone, down or dropped too; every monster; and every potion that nobody has taken. */
function unfinishedPlaces({ players, horde, pickups }: World): Vec3[] {
  const places: Vec3[] = players.map(({ hero }) => hero);
  for (let slot = 0; slot < horde.extent; slot++) if (isAlive(horde.state[slot])) places.push(feetOf(horde, slot));
  for (const pickup of pickups.lying.values()) {
    if (pickup.kind === 'weapon' || ITEMS[pickup.kind].restores) places.push(pickup);
  }
  return places;
}

/**
 * Shuts the door of each branch that is finished and empty. It is judged afresh each time, so a door with anyone
 * behind it opens again however they got there. The boss's room is unfinished until the run is over.
 */
export function stepDoors(world: World, delve: Delve): void {
  const dungeon = dungeonOf(world.site.level);
  const wanted = [
    ...delve.rooms.flatMap((state, room) => (state < RoomState.Cleared ? room : [])),
    ...unfinishedPlaces(world).map((place) => roomAt(dungeon, place)),
  ];
  const open = new Set([...new Set(wanted)].flatMap((room) => wayBack(dungeon, room)));
  for (const { rooms, at } of dungeon.doors) {
    const [, room] = rooms;
    if (open.has(room)) {
      if (delve.rooms[room] === RoomState.Sealed) delve.rooms[room] = RoomState.Cleared;
    } else if (world.players.every(({ hero }) => distance(hero, at) > DELVE.doorMetres)) {
      delve.rooms[room] = RoomState.Sealed;
    }
  }
  world.site.setDoors(delve.rooms.join(''));
}
