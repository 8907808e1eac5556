import type { World } from './world.ts';

/** Whether the run has begun and has not ended. */
export function isUnderWay({ phase }: World): boolean {
  return phase === 'day' || phase === 'night';
}
