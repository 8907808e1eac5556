import { Target } from '#server/sim/horde/pool.ts';
import { hasClearLine, isInReach } from '#server/sim/horde/victims.ts';
import type { World } from '#server/sim/world.ts';
import { MARCHER } from '#shared/content/horde.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import type { Brain } from './brain.ts';
import { nearestQuarry, spotTower } from './senses.ts';

const IGNORE_TICKS = ticksOf(MARCHER.ignoreSeconds);

/** Follows the level's road to its end. It strikes once at a player or a tower that it can reach from there, and goes on. */
export const MARCHER_BRAIN: Brain = {
  trackingMetres: MARCHER.noticeMetres,
  pressesOn: true,
  chooseGoal(world: World, slot: number): number {
    const { horde, tick } = world;
    const goal = horde.goal[slot];
    if (goal !== Target.Road && goal !== Target.Nothing) horde.aloofTick[slot] = tick + IGNORE_TICKS;
    if (tick < horde.aloofTick[slot]) return Target.Road;
    const seat = nearestQuarry(horde, slot, MARCHER.noticeMetres);
    if (isInReach(world, slot, seat, false) && hasClearLine(world, slot, seat)) return seat;
    return spotTower(world, slot) && isInReach(world, slot, Target.Tower, false) ? Target.Tower : Target.Road;
  },
};
