import { NodeFlag } from '#server/nav/graph.ts';
import type { World } from '#server/sim/world.ts';
import { yawOf } from '#shared/core/math.ts';
import { MonsterState } from '#shared/net/monster-columns.ts';
import { hasClearSwing, isInReach, windUp } from './attack.ts';
import { escapeCover, escapeDeadEnd, takePassage } from './breaching.ts';
import { senseCrowd, steer } from './crowd.ts';
import { halt, type Horde, Target } from './pool.ts';
import { route } from './routing.ts';
import { stride } from './stride.ts';

/** A monster with no room looks again after one more step for each time that it has found none, up to this many. */
const MAX_WAIT_STEPS = 10;
/** Slower than this, in metres a second, it is only leaning on something. */
const CREEP_SPEED = 0.15;

function faceHeading(horde: Horde, slot: number): void {
  horde.yaw[slot] = yawOf(horde.headingX[slot], horde.headingZ[slot]);
}

function wait(horde: Horde, slot: number): void {
  if (horde.balks[slot] === 0) faceHeading(horde, slot);
  if (horde.balks[slot] < MAX_WAIT_STEPS) horde.balks[slot]++;
  halt(horde, slot, MonsterState.Walk, horde.balks[slot]);
}

/** Winds up at its goal if it can. */
function engage(world: World, slot: number): boolean {
  const { horde } = world;
  const goal = horde.goal[slot];
  if (!isInReach(world, slot, goal, horde.balks[slot] === 0) || !hasClearSwing(world, slot, goal)) return false;
  if (horde.vx[slot] !== 0 || horde.vz[slot] !== 0) horde.yaw[slot] = yawOf(horde.vx[slot], horde.vz[slot]);
  windUp(world, slot, goal);
  return true;
}

/** One step of a monster that is free to act: it attacks, takes a passage, moves with the crowd or waits. */
export function walk(world: World, slot: number): void {
  const { horde } = world;
  const { graph } = world.nav;
  const flags = graph.flags[horde.node[slot]];
  if (flags & NodeFlag.Covered) return escapeCover(world, slot);
  if (!route(world, slot)) {
    if (engage(world, slot)) return;
    wait(horde, slot);
    if (horde.goal[slot] !== Target.Nothing) escapeDeadEnd(world, slot);
    return;
  }
  // Attackers stand still, so one that starts while it overlaps another would stay that way.
  const crowded = senseCrowd(horde, slot) && horde.balks[slot] < MAX_WAIT_STEPS;
  const hasPassages = (flags & NodeFlag.PassagesOut) !== 0;
  if (!crowded && (engage(world, slot) || (hasPassages && takePassage(world, slot, false)))) return;
  if (steer(horde, slot)) {
    stride(graph, horde, slot);
    if (horde.vx[slot] ** 2 + horde.vz[slot] ** 2 > CREEP_SPEED ** 2) {
      horde.balks[slot] = 0;
      return;
    }
  }
  if (hasPassages && horde.balks[slot] >= MAX_WAIT_STEPS / 2 && takePassage(world, slot, true)) return;
  wait(horde, slot);
}
