import type { World } from '#server/sim/world.ts';
import { TOWERS } from '#shared/content/towers.ts';
import { TICK_SECONDS, TICKS_PER_PATCH } from '#shared/core/ticks.ts';
import { isUnderWay } from '#shared/net/state.ts';
import { stepWeapon } from './firing.ts';
import { stepRockets } from './rockets.ts';
import { hasTowers, stepSolar } from './solar.ts';
import { clearRuins } from './towers.ts';

/** A tower steps once in this many ticks. Every patch then shows the target that a shot was fired at. */
const STEP_TICKS = TICKS_PER_PATCH * 2;
const STEP_SECONDS = STEP_TICKS * TICK_SECONDS;

export function stepTowers(world: World): void {
  if (!hasTowers(world)) return;
  const { tick, towers } = world;
  // Each hero's step showed the towers as its player saw them.
  world.site.towers.showAt(tick);
  if (tick % STEP_TICKS === 0) clearRuins(world);
  if (!isUnderWay(world)) return;
  stepSolar(world);
  if (tick % STEP_TICKS === 0) stepRockets(world, STEP_SECONDS);
  towers.bySlot.forEach((tower, slot) => {
    // Spread over the ticks by place, which unlike their order stays the same as others come and go.
    const phase = (slot >> 15) + (slot >> 7);
    if ((tick + phase) % STEP_TICKS !== 0 || tick < tower.workingTick) return;
    const { weapon } = TOWERS[tower.kind];
    if (weapon) stepWeapon(world, tower, weapon, STEP_SECONDS);
  });
}
