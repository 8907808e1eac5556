import { evade } from '#server/bots/behaviours/evade.ts';
import { drink, gather } from '#server/bots/behaviours/provision.ts';
import { revive } from '#server/bots/behaviours/revive.ts';
import type { Bot, Errand, Policy } from '#server/bots/bot.ts';
import { indoors } from '#server/bots/dungeon/wayfinding.ts';
import { followLead, type Lead } from '#server/bots/quarry.ts';
import { people, type View } from '#server/bots/view.ts';
import { distance, flatDistance, type Vec3, vec3 } from '#shared/core/math.ts';
import { isAlive, monsterId } from '#shared/net/monster-columns.ts';
import { dungeonOf, roomAt, RoomState, wayBack } from '#shared/world/dungeon.ts';

/** It stops to throw when a monster that it can see is this near. */
const THROW_METRES = 12;
/** It keeps this near to the person whom it follows. */
const HEEL_METRES = 5;
/** It goes after a monster that is this near, seen or not. */
const HUNTING_METRES = 40;

function roomOf({ site }: View, feet: Vec3): number {
  return roomAt(dungeonOf(site.level), feet);
}

function fight(bot: Bot, view: View): Errand | undefined {
  const { hero, monsters } = view;
  const feetOf = (slot: number): Vec3 => vec3(monsters.x[slot], monsters.y[slot], monsters.z[slot]);
  if (bot.aim.targets.some((slot) => flatDistance(hero, feetOf(slot)) < THROW_METRES)) return {};
  const leads: Lead[] = [];
  for (let slot = 0; slot < monsters.extent; slot++) {
    const isNear = isAlive(monsters.state[slot]) && distance(hero, feetOf(slot)) < HUNTING_METRES;
    if (isNear) leads.push({ key: `monster ${monsterId(monsters, slot)}`, at: feetOf(slot) });
  }
  const lead = followLead(bot, leads, (at) => distance(hero, at));
  return lead && { goal: lead.at };
}

/** People choose the way, and bots open no room for them. */
function accompany(_bot: Bot, view: View): Errand | undefined {
  const { hero, me } = view;
  const [nearest] = people(view)
    .filter(({ connected }) => connected)
    .map((person) => person.hero)
    .toSorted((a, b) => distance(hero, a) - distance(hero, b));
  if (!nearest || !me.bot) return undefined;
  const isNear = distance(hero, nearest) < HEEL_METRES && roomOf(view, nearest) === roomOf(view, hero);
  return isNear ? {} : { goal: vec3(nearest.x, nearest.y, nearest.z) };
}

/** Branch by branch through the doors that have been seen, so every bot picks the same. The boss's is left until last. */
function nextRoom({ site, state }: View): number {
  const dungeon = dungeonOf(site.level);
  const stateOf = (room: number): number => Number(state.rooms[room]);
  const toBoss = wayBack(dungeon, dungeon.arena.room);
  const search = (room: number): number | undefined => {
    if (room === dungeon.arena.room) return undefined;
    if (stateOf(room) < RoomState.Cleared) return room;
    return dungeon.doors
      .flatMap(({ rooms: [from, to] }) => (from === room ? to : []))
      .toSorted((a, b) => Number(toBoss.includes(a)) - Number(toBoss.includes(b)))
      .map(search)
      .find((found) => found !== undefined);
  };
  return search(0) ?? dungeon.arena.room;
}

function explore(_bot: Bot, view: View): Errand {
  return { goal: dungeonOf(view.site.level).rooms[nextRoom(view)].center };
}

export const DUNGEON_POLICY: Policy = {
  behaviours: { running: [drink, evade, ...[revive, gather, fight, accompany, explore].map(indoors)] },
  home: (view) => dungeonOf(view.site.level).rooms[roomOf(view, view.hero)]?.center ?? view.hero,
};
