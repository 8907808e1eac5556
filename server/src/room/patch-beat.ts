import type { World } from '#server/sim/world.ts';
import { TICKS_PER_PATCH, ticksOf } from '#shared/core/ticks.ts';
import { isUnderWay } from '#shared/net/state.ts';

/** Whether this patch carries what is sent only once in so many seconds. Once a run is over, every patch does. */
export function isPatchOf(world: World, seconds: number): boolean {
  return world.tick % ticksOf(seconds) < TICKS_PER_PATCH || !isUnderWay(world);
}
