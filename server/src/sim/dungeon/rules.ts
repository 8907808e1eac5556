import { isBossAwake, isBossDead, wakeBoss } from '#server/sim/boss/boss.ts';
import { slayAllMonsters } from '#server/sim/horde/wounds.ts';
import { isInPlay, type Player } from '#server/sim/party/player.ts';
import type { StageRules, Standing } from '#server/sim/rules.ts';
import { raiseAllClear } from '#server/sim/waves/runner.ts';
import type { World } from '#server/sim/world.ts';
import { DELVE } from '#shared/content/dungeon/figures.ts';
import { flatDistance } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { isUnderWay } from '#shared/net/state.ts';
import { dungeonOf, isInRoom, roomAt, RoomState } from '#shared/world/dungeon.ts';
import { sendBack, start } from './arrivals.ts';
import { createDelve, type Delve, delveOf } from './delve.ts';
import { stepDoors } from './doors.ts';
import { createEncounter, stepEncounter } from './encounters.ts';

const DOOR_TICKS = ticksOf(0.25);

function enter(world: World, delve: Delve, room: number): void {
  delve.rooms[room] = RoomState.Fighting;
  delve.newest = room;
  if (room !== dungeonOf(world.site.level).arena.room) delve.encounters.set(room, createEncounter());
}

/** Notes who is where. Anyone who has got out over a wall is brought back when they land. */
function followParty(world: World, delve: Delve): void {
  const dungeon = dungeonOf(world.site.level);
  for (const player of world.players) {
    const { hero, member } = player;
    const last = delve.whereabouts.get(member.seat) ?? 0;
    const room = isInRoom(dungeon.rooms[last], hero) ? last : roomAt(dungeon, hero);
    if (room < 0) {
      if (hero.grounded) sendBack(world, player);
    } else if (isUnderWay(world)) {
      delve.whereabouts.set(member.seat, room);
      if (delve.rooms[room] === RoomState.Unseen) enter(world, delve, room);
    }
  }
}

function stepEncounters(world: World, delve: Delve): void {
  const { rooms } = dungeonOf(world.site.level);
  for (const [room, encounter] of delve.encounters) {
    if (!stepEncounter(world, rooms[room], encounter)) continue;
    delve.encounters.delete(room);
    delve.rooms[room] = RoomState.Cleared;
  }
}

/** The giant wakes for the first who comes well into its room, and its death wins the run. */
function stepArena(world: World, delve: Delve): void {
  const { room, center } = dungeonOf(world.site.level).arena;
  const isIntruder = (player: Player): boolean =>
    isInPlay(player) &&
    delve.whereabouts.get(player.member.seat) === room &&
    flatDistance(player.hero, center) <= DELVE.wakeMetres;
  if (world.players.some(isIntruder)) wakeBoss(world);
  if (!isBossDead(world)) return;
  delve.rooms[room] = RoomState.Cleared;
  slayAllMonsters(world);
  raiseAllClear(world);
}

/** With everyone down the party pays a life, and need not wait for help. A dropped player who is up keeps it safe. */
function judgeWipe(world: World, delve: Delve): void {
  const { players } = world;
  if (players.length === 0) return;
  const wasWiped = delve.isWiped;
  delve.isWiped = players.every(({ hero }) => hero.down);
  if (wasWiped || !delve.isWiped) return;
  if (--delve.lives === 0) world.phase = 'lost';
  for (const player of players) player.returnTicks = Math.min(player.returnTicks, ticksOf(DELVE.wipeSeconds));
}

function step(world: World): void {
  const delve = delveOf(world);
  followParty(world, delve);
  if (!isUnderWay(world)) return;
  delve.ticks++;
  stepEncounters(world, delve);
  if (delve.ticks % DOOR_TICKS === 0) stepDoors(world, delve);
  stepArena(world, delve);
  // Once the giant is falling, the run can no longer be lost.
  if (world.boss.status === 'asleep' || isBossAwake(world)) judgeWipe(world, delve);
}

function standing(world: World): Partial<Standing> {
  const { rooms, lives, ticks } = delveOf(world);
  // Only the report shows the time, so it need not be sent in every patch before then.
  return { rooms: rooms.join(''), lives, runTicks: isUnderWay(world) ? 0 : ticks };
}

/** Find the way through the rooms to the boss, and kill it before the party's lives are spent. */
export const DUNGEON_RULES: StageRules = {
  prepare: (world) => void (world.delve = createDelve(dungeonOf(world.site.level))),
  begin: (world) => void (world.phase = 'running'),
  step,
  start,
  sendBack,
  standing,
};
