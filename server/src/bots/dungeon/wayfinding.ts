import type { Behaviour, Bot, Errand } from '#server/bots/bot.ts';
import { isLevelWith } from '#server/bots/survey.ts';
import type { View } from '#server/bots/view.ts';
import { HERO } from '#shared/content/hero.ts';
import { flatDistance, raised, type Vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { type Dungeon, dungeonOf, type Elevator, pastDoor, roomAt, wayBack } from '#shared/world/dungeon.ts';
import { moverOffset } from '#shared/world/mover.ts';

/** It makes for a place this far through a door, so as not to slow down in it. */
const THROUGH_METRES = 3;
/** It boards from this near a landing, if the deck will stay for this long. */
const BOARDING = { metres: 2.5, seconds: 1 } as const;
/** A rider has arrived once the deck is this near to the level of a landing. */
const DOCKED_METRES = HERO.stepHeight / 2;

/** Just inside the next room on the way from one to another. */
function throughNextDoor(dungeon: Dungeon, from: number, to: number): Vec3 {
  const way = wayBack(dungeon, to);
  const here = way.indexOf(from);
  return here > 0
    ? pastDoor(dungeon.doors[way[here - 1] - 1], THROUGH_METRES)
    : pastDoor(dungeon.doors[from - 1], -THROUGH_METRES);
}

/** The navmesh has a hole where a deck is, so this part of the way is not looked up. */
function walkStraight({ walk }: Bot, goal: Vec3): Vec3 {
  walk.corners = [goal];
  walk.detourGlances = 1;
  return goal;
}

/** The next place on the way to the floor of `goal`: the landing, the deck when it is in, and the other landing. */
function ride(bot: Bot, { hero, site }: View, { piston, mover, landings }: Elevator, goal: Vec3): Vec3 {
  const deckAfter = (seconds: number): Vec3 =>
    raised(piston.at, piston.size.y + moverOffset(site.level.movers[mover], hero.clock + ticksOf(seconds)).y);
  const isDocked = ({ y }: Vec3, seconds = 0): boolean => Math.abs(deckAfter(seconds).y - y) < DOCKED_METRES;
  const nearer = ({ y }: Vec3): Vec3 => landings[Number(y > (landings[0].y + landings[1].y) / 2)];
  const [from, to] = [nearer(hero), nearer(goal)];
  const deck = deckAfter(0);
  const isAboard = Math.max(Math.abs(hero.x - deck.x), Math.abs(hero.z - deck.z)) < piston.size.x / 2;
  if (isAboard) return walkStraight(bot, isDocked(to) ? to : deck);
  if (from === to && isLevelWith(hero.y, to.y)) return goal;
  const canBoard = flatDistance(hero, from) < BOARDING.metres && isDocked(from) && isDocked(from, BOARDING.seconds);
  return canBoard ? walkStraight(bot, deck) : from;
}

/** Where to walk now, so as to come to a place that may be rooms and floors away. */
function nextStop(bot: Bot, view: View, goal: Vec3): Vec3 {
  const dungeon = dungeonOf(view.site.level);
  const [from, to] = [roomAt(dungeon, view.hero), roomAt(dungeon, goal)];
  if (from < 0 || to < 0) return goal;
  const stop = from === to ? goal : throughNextDoor(dungeon, from, to);
  const elevator = dungeon.elevators.find(({ room }) => room === from);
  return elevator ? ride(bot, view, elevator, stop) : stop;
}

/** The same behaviour, for a bot that knows about doors and elevators. */
export function indoors(behaviour: Behaviour): Behaviour {
  return (bot, view, survey): Errand | undefined => {
    const errand = behaviour(bot, view, survey);
    return errand?.goal ? { ...errand, goal: nextStop(bot, view, errand.goal) } : errand;
  };
}
