import { costAt } from '#server/nav/flow-field.ts';
import { breedOf } from '#server/sim/horde/breeds.ts';
import { feetOf } from '#server/sim/horde/footing.ts';
import { halt, type Horde, Target } from '#server/sim/horde/pool.ts';
import type { World } from '#server/sim/world.ts';
import { PATROLLER } from '#shared/content/horde.ts';
import { angleBetween, anglesTo, distance, type Vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { MonsterState, Mood } from '#shared/net/monster-columns.ts';
import type { Brain } from './brain.ts';
import { provokerOf } from './senses.ts';
import { hasSolidGround, isInView, spotQuarry } from './sight.ts';

const NOTICE_TICKS = ticksOf(PATROLLER.noticeSeconds);
const UNSEEN_TICKS = ticksOf(PATROLLER.unseenSeconds);
const SEARCH_TICKS = ticksOf(PATROLLER.searchSeconds);
const GLANCE_TICKS = ticksOf(PATROLLER.glanceSeconds);
const ARRIVED_METRES = 1;
/** After finding no room this many times running, it takes its point to be occupied and waits where it is. */
const BLOCKED_BALKS = 4;

/** Stops it at once, and leaves its facing to the brain. */
function stand(horde: Horde, slot: number): number {
  if (horde.state[slot] === MonsterState.Walk && horde.balks[slot] === 0) halt(horde, slot, MonsterState.Walk, 0);
  horde.headingX[slot] = horde.headingZ[slot] = 0;
  return Target.Nothing;
}

function face(horde: Horde, slot: number, point: Vec3): void {
  horde.yaw[slot] = anglesTo(feetOf(horde, slot), point).yaw;
}

function lookAbout({ horde, random, tick }: World, slot: number): number {
  if (tick >= horde.glanceTick[slot]) {
    const turn = random.range(...PATROLLER.glanceRadians) * random.pick([-1, 1]);
    horde.yaw[slot] = angleBetween(0, horde.yaw[slot] + turn);
    horde.glanceTick[slot] = tick + GLANCE_TICKS;
  }
  return Target.Nothing;
}

function pause({ horde, tick }: World, slot: number, ticks: number): number {
  horde.pauseTick[slot] = tick + ticks;
  horde.glanceTick[slot] = tick + GLANCE_TICKS;
  return stand(horde, slot);
}

/** Waits for a while, and will then make for any point of its beat but the last. */
export function restAtPost(world: World, slot: number): number {
  const { horde, nav, random } = world;
  const posts = nav.beats[horde.beat[slot]].length;
  horde.post[slot] = (horde.post[slot] + random.int(1, Math.max(1, posts - 1))) % posts;
  return pause(world, slot, ticksOf(random.range(...PATROLLER.waitSeconds)));
}

function keepBeat(world: World, slot: number): number {
  const { horde, nav, tick } = world;
  if (tick < horde.pauseTick[slot]) return lookAbout(world, slot);
  horde.mood[slot] = Mood.Calm;
  horde.speed[slot] = PATROLLER.strollSpeed;
  if (horde.goal[slot] !== Target.Post) {
    horde.balks[slot] = 0;
    return Target.Post;
  }
  const arrived = costAt(nav.beats[horde.beat[slot]][horde.post[slot]], horde.node[slot]) < ARRIVED_METRES;
  return arrived || horde.balks[slot] >= BLOCKED_BALKS ? restAtPost(world, slot) : Target.Post;
}

function raiseAlarm({ horde, tick }: World, slot: number, seat: number): number {
  horde.mood[slot] = Mood.Alarmed;
  horde.speed[slot] = Math.min(breedOf(horde, slot).speed * PATROLLER.chasePace, PATROLLER.maxChaseSpeed);
  horde.seenTick[slot] = tick;
  return seat;
}

/** It stares first, which gives a player who was glimpsed a moment to get out of sight. */
function suspect(world: World, slot: number, seat: number, hero: Vec3): number {
  const { horde, tick } = world;
  if (horde.mood[slot] !== Mood.Wary) horde.seenTick[slot] = tick;
  if (tick - horde.seenTick[slot] >= NOTICE_TICKS) return raiseAlarm(world, slot, seat);
  horde.mood[slot] = Mood.Wary;
  pause(world, slot, SEARCH_TICKS);
  face(horde, slot, hero);
  return Target.Nothing;
}

function chase(world: World, slot: number): number {
  const { horde, tick } = world;
  const seat = horde.goal[slot];
  const hero = horde.quarries[seat]?.hero;
  if (hero && distance(feetOf(horde, slot), hero) <= PATROLLER.leashMetres) {
    if (isInView(world, slot, hero, PATROLLER.leashMetres)) horde.seenTick[slot] = tick;
    if (horde.state[slot] === MonsterState.Walk && horde.balks[slot] > 0) face(horde, slot, hero);
    if (tick - horde.seenTick[slot] < UNSEEN_TICKS) return seat;
  }
  horde.mood[slot] = Mood.Wary;
  return pause(world, slot, SEARCH_TICKS);
}

/** Walks a beat, and chases whoever it sees until they are down, far away or long out of sight. */
export const PATROLLER_BRAIN: Brain = {
  trackingMetres: 2 * PATROLLER.leashMetres,
  pressesOn: true,
  chooseGoal(world: World, slot: number): number {
    const { horde, tick } = world;
    if (!hasSolidGround(world, slot)) {
      horde.mood[slot] = Mood.Dormant;
      return pause(world, slot, 0);
    }
    if (horde.mood[slot] === Mood.Alarmed) return chase(world, slot);
    const provoker = provokerOf(horde, slot, tick);
    if (provoker !== Target.Nothing) return raiseAlarm(world, slot, provoker);
    const seat = spotQuarry(world, slot);
    const hero = horde.quarries[seat]?.hero;
    return hero ? suspect(world, slot, seat, hero) : keepBeat(world, slot);
  },
};
