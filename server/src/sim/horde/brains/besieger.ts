import { costAt } from '#server/nav/flow-field.ts';
import { breedOf } from '#server/sim/horde/breeds.ts';
import { Target } from '#server/sim/horde/pool.ts';
import { hasClearLine } from '#server/sim/horde/victims.ts';
import type { World } from '#server/sim/world.ts';
import { BESIEGER } from '#shared/content/horde.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import type { Brain } from './brain.ts';
import { goesBySight, nearestQuarry, provokerOf, spotTower } from './senses.ts';

const CHASE_TICKS = ticksOf(BESIEGER.chaseSeconds);
const IGNORE_TICKS = ticksOf(BESIEGER.ignoreSeconds);

function canReach(world: World, slot: number, seat: number, metres: number): boolean {
  const { horde, nav } = world;
  const hero = seat >= 0 ? horde.quarries[seat]?.hero : undefined;
  if (!hero || (hero.x - horde.x[slot]) ** 2 + (hero.z - horde.z[slot]) ** 2 > metres * metres) return false;
  if (goesBySight(horde, slot)) return hasClearLine(world, slot, seat);
  const field = nav.toPlayers.consult(seat, hero, breedOf(horde, slot).breakerClass, metres);
  return field !== undefined && costAt(field, horde.node[slot]) <= metres;
}

function chooseQuarry(world: World, slot: number): number {
  const { horde } = world;
  const provoker = provokerOf(horde, slot, world.tick);
  if (canReach(world, slot, provoker, BESIEGER.leashMetres)) return provoker;
  const notice = goesBySight(horde, slot) ? BESIEGER.sightMetres : BESIEGER.noticeMetres;
  const nearest = nearestQuarry(horde, slot, notice);
  if (canReach(world, slot, nearest, notice)) return nearest;
  if (canReach(world, slot, horde.goal[slot], BESIEGER.leashMetres)) return horde.goal[slot];
  return spotTower(world, slot) ? Target.Tower : Target.Nexus;
}

/**
 * Makes for the Nexus, and turns aside only for a player whom it can get at and who is close or is hurting it. It also
 * turns on a tower that it passes.
 */
export const BESIEGER_BRAIN: Brain = {
  trackingMetres: BESIEGER.leashMetres,
  pressesOn: false,
  chooseGoal(world: World, slot: number): number {
    const { horde, tick } = world;
    if (tick < horde.aloofTick[slot]) return Target.Nexus;
    if (horde.goal[slot] < 0) horde.chaseTick[slot] = tick;
    if (tick - horde.chaseTick[slot] <= CHASE_TICKS) return chooseQuarry(world, slot);
    horde.aloofTick[slot] = tick + IGNORE_TICKS;
    return Target.Nexus;
  },
};
