import { NEXUS } from '#shared/content/defense.ts';
import { HERO } from '#shared/content/hero.ts';
import { percent } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import type { Chronicle, Stretch } from '#shared/net/chronicle.ts';
import type { World } from './world.ts';

/** Even, because a chronicle that is full joins its stretches in pairs. So an endless run takes no more room. */
export const MAX_STRETCHES = 160;

export function createChronicle(): Chronicle {
  return { stretchTicks: ticksOf(1), ticks: 0, stretches: [] };
}

function join([earlyPeak]: Stretch, [latePeak, ...end]: Stretch): Stretch {
  return [Math.max(earlyPeak, latePeak), ...end];
}

function beginStretch(chronicle: Chronicle): void {
  const { stretches } = chronicle;
  if (stretches.length === MAX_STRETCHES) {
    chronicle.stretches = stretches.flatMap((late, at) => (at % 2 === 1 ? [join(stretches[at - 1], late)] : []));
    chronicle.stretchTicks *= 2;
  }
  chronicle.stretches.push([0, 0, 0, false]);
}

/** Call at the end of each tick of a run, the one on which it ends included. */
export function chronicleTick({ chronicle, course, horde, players, nexusHealth, phase }: World): void {
  // Saves and leaderboards take a run's time from here, so it waits with a course's clock.
  if (course?.ticks === 0) return;
  if (chronicle.ticks++ % chronicle.stretchTicks === 0) beginStretch(chronicle);
  const stretch = chronicle.stretches[chronicle.stretches.length - 1];
  let health = 0;
  for (const player of players) health += player.health;
  stretch[0] = Math.max(stretch[0], horde.alive);
  stretch[1] = percent(nexusHealth / NEXUS.health);
  stretch[2] = percent(health / (HERO.health * Math.max(1, players.length)));
  if (phase === 'day' || phase === 'night') stretch[3] = phase === 'night';
}
