import { NodeFlag } from '#server/nav/graph.ts';
import type { World } from '#server/sim/world.ts';
import { length2 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { engage } from './attack.ts';
import { attackAnyPiece, attackPieceAhead, escapeCover, escapeDeadEnd, takePassage } from './breaching.ts';
import { breedOf } from './breeds.ts';
import { rouseThoseBehind, senseCrowd } from './crowd.ts';
import { hashOf, Target, wait } from './pool.ts';
import { route } from './routing.ts';
import { steer } from './steering.ts';
import { stride } from './stride.ts';
import { hasClearLine, isInReach } from './victims.ts';

/** A walker keeps its velocity for this many steps before it steers again, which saves both time and bytes. */
const COASTING_STEPS = 3;
/** After finding no room this many times running, about half a second, it turns on any piece nearby. */
const JAMMED_BALKS = 2;
/** With more than this left to go, no monster can strike its goal. */
const CLOSE_METRES = 6;
/** Slower than this, in metres a second, it is only leaning on something. */
const CREEP_SPEED = 0.15;

/** Turns an archer that has just shot away from a player who is too near. */
function backsAway(world: World, slot: number): boolean {
  const { horde, tick } = world;
  const goal = horde.goal[slot];
  const hero = goal >= 0 ? horde.quarries[goal]?.hero : undefined;
  const { bow, chain } = breedOf(horde, slot);
  if (!bow || !hero || horde.strikeTick[slot] === 0) return false;
  if (tick - horde.strikeTick[slot] > ticksOf(chain.strikes[0].lockSeconds + bow.retreatSeconds)) return false;
  const metres = length2(horde.x[slot] - hero.x, horde.z[slot] - hero.z);
  if (metres >= bow.keepMetres || metres === 0 || !hasClearLine(world, slot, goal)) return false;
  horde.headingX[slot] = (horde.x[slot] - hero.x) / metres;
  horde.headingZ[slot] = (horde.z[slot] - hero.z) / metres;
  return true;
}

/** Starts an attack, a leap or a drop, if one is due. */
function beginAction(world: World, slot: number): boolean {
  const { horde } = world;
  if (engage(world, slot) || takePassage(world, slot)) return true;
  return hashOf(horde, slot) === horde.large && attackPieceAhead(world, slot);
}

/** Takes a step among the neighbours that it has sensed, and returns whether it got anywhere. */
function moveWithCrowd({ horde, nav }: World, slot: number): boolean {
  const { motion } = horde;
  // A crowd round a player is seen from close by, and must not be caught overlapping.
  motion.steps = horde.goal[slot] >= 0 && motion.contacts > 0 ? 1 : COASTING_STEPS;
  if (!steer(horde, slot)) return false;
  horde.vx[slot] = motion.vx;
  horde.vz[slot] = motion.vz;
  stride(nav.graph, horde, slot);
  if (horde.vx[slot] ** 2 + horde.vz[slot] ** 2 < CREEP_SPEED ** 2) return false;
  rouseThoseBehind(horde, slot);
  horde.balks[slot] = 0;
  horde.timer[slot] = motion.steps;
  return true;
}

/** A step between two decisions. Returns false, without taking it, where there is something to decide on. */
export function coast(world: World, slot: number): boolean {
  const { horde } = world;
  const { graph } = world.nav;
  if (graph.flags[horde.node[slot]] & (NodeFlag.PassagesOut | NodeFlag.Covered)) return false;
  const close = horde.remaining[slot] < CLOSE_METRES && !breedOf(horde, slot).bow;
  if (close && isInReach(world, slot, horde.goal[slot], true)) return false;
  stride(graph, horde, slot);
  return true;
}

/** One step of a monster that is free to act: it attacks, takes a passage, moves with the crowd or waits. */
export function walk(world: World, slot: number): void {
  const { horde } = world;
  const { graph } = world.nav;
  if (graph.flags[horde.node[slot]] & NodeFlag.Covered) return escapeCover(world, slot);
  if (backsAway(world, slot)) {
    senseCrowd(horde, slot);
    if (moveWithCrowd(world, slot)) return;
  }
  if (!route(world, slot)) {
    if (engage(world, slot)) return;
    wait(horde, slot);
    // A field that was only late has come by now.
    if (horde.goal[slot] !== Target.Nothing && horde.balks[slot] > JAMMED_BALKS) escapeDeadEnd(world, slot);
    return;
  }
  // Attackers stand still, so one that starts while it overlaps another would stay that way.
  const overlaps = senseCrowd(horde, slot);
  if (!overlaps && beginAction(world, slot)) return;
  if (moveWithCrowd(world, slot) || (overlaps && beginAction(world, slot))) return;
  if (horde.balks[slot] < JAMMED_BALKS || !attackAnyPiece(world, slot)) wait(horde, slot);
}
