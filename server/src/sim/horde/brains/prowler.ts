import { Target } from '#server/sim/horde/pool.ts';
import type { World } from '#server/sim/world.ts';
import type { Brain } from './brain.ts';
import { nearestQuarry, provokerOf } from './senses.ts';

const ANYWHERE_METRES = 10_000;

/** Hunts whoever hurts it, or else the nearest player, wherever they are. It leaves the Nexus alone. */
export const PROWLER_BRAIN: Brain = {
  trackingMetres: ANYWHERE_METRES,
  pressesOn: false,
  chooseGoal({ horde, tick }: World, slot: number): number {
    const provoker = provokerOf(horde, slot, tick);
    return provoker === Target.Nothing ? nearestQuarry(horde, slot, ANYWHERE_METRES) : provoker;
  },
};
