import { placeAside } from '#server/sim/party/arrival.ts';
import { isInPlay, type Player, teleport } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { anglesTo, flatDistance, type Vec3 } from '#shared/core/math.ts';
import { dungeonOf, pastDoor, roomAt, RoomState } from '#shared/world/dungeon.ts';
import { delveOf } from './delve.ts';

const ARRIVAL_METRES = 1.2;
/** How far short of its door the fallen come back to a room's fight. */
const THRESHOLD_METRES = 2.5;

/** On the floor of this room, and never behind one of its walls. */
function arrive(world: World, { hero, member }: Player, near: Vec3, room: number): void {
  const dungeon = dungeonOf(world.site.level);
  const { center } = dungeon.rooms[room];
  const aside = placeAside(near, member.seat, ARRIVAL_METRES);
  const place = [aside, near]
    .map((wish) => world.nav.standingPoint(wish))
    .find((point) => point && roomAt(dungeon, point) === room);
  teleport(hero, place ?? center);
  if (flatDistance(hero, center) > 0) hero.yaw = anglesTo(hero, center).yaw;
  delveOf(world).whereabouts.set(member.seat, room);
}

/** To the middle of a room that is quiet, and otherwise to just outside its door, facing in. */
function comeTo(world: World, player: Player, room: number): void {
  const { rooms, doors } = dungeonOf(world.site.level);
  if (delveOf(world).rooms[room] >= RoomState.Cleared) return arrive(world, player, rooms[room].center, room);
  const door = doors[room - 1];
  arrive(world, player, pastDoor(door, -THRESHOLD_METRES), rooms[room].parent);
  player.hero.yaw = door.yaw;
}

export function sendBack(world: World, player: Player): void {
  comeTo(world, player, delveOf(world).whereabouts.get(player.member.seat) ?? 0);
}

/** At the start until the party has set out, and after that beside a teammate, or at the door of the boss that they fight. */
export function start(world: World, player: Player): void {
  const { level } = world.site;
  const { newest, whereabouts } = delveOf(world);
  const { seat } = player.member;
  if (newest === 0) {
    teleport(player.hero, level.starts[seat]);
    player.hero.yaw = dungeonOf(level).doors[0].yaw;
    whereabouts.set(seat, 0);
    return;
  }
  const { players } = world;
  const teammate = players.find(isInPlay) ?? players.find(({ member }) => member.connected);
  const room = (teammate && whereabouts.get(teammate.member.seat)) ?? newest;
  if (teammate && room !== dungeonOf(level).arena.room) arrive(world, player, teammate.hero, room);
  else comeTo(world, player, room);
}
