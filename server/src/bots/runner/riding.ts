import type { Passage } from '#shared/content/escape/passage.ts';
import { distance, pointAlong, type Vec3, vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { Mode } from '#shared/player/body.ts';
import { moverOffset } from '#shared/world/mover.ts';
import { catchHold, leapBack, plantHolds } from './climbing.ts';
import { type Act, type Senses, waitUntil } from './controls.ts';
import { jumpTo, stopAt } from './footwork.ts';

/** A mover this close to an end of its way is at the quay. */
const DOCKED = 1.2;
/** How long before a mover is at the quay the runner sets off for it, or throws at it. */
const LEAD_SECONDS = { jump: 0.5, throw: 1.2 } as const;

function offsetOf({ hero, site }: Senses, mover: number, aheadSeconds = 0): Vec3 {
  return moverOffset(site.level.movers[mover], hero.clock + ticksOf(aheadSeconds));
}

function* waitForArrival(senses: Senses, mover: number, leadSeconds: number): Act {
  yield* waitUntil(() => distance(offsetOf(senses, mover, leadSeconds), vec3()) < DOCKED);
}

function isAcross(senses: Senses, mover: number): boolean {
  return distance(offsetOf(senses, mover), senses.site.level.movers[mover].travel) < DOCKED;
}

export function* rideRaft(senses: Senses, { from, to, mover, deck }: Extract<Passage, { by: 'raft' }>): Act {
  yield* stopAt(senses, from);
  yield* waitForArrival(senses, mover, LEAD_SECONDS.jump);
  yield* jumpTo(senses, () => pointAlong(deck, offsetOf(senses, mover), 1));
  yield* waitUntil(() => isAcross(senses, mover));
  yield* jumpTo(senses, () => to);
}

export function* rideFerry(senses: Senses, { from, to, mover, spot }: Extract<Passage, { by: 'ferry' }>): Act {
  yield* stopAt(senses, from);
  yield* waitForArrival(senses, mover, LEAD_SECONDS.throw);
  const hold = yield* plantHolds(senses, [(): Vec3 => pointAlong(spot, offsetOf(senses, mover), 1)]);
  yield* waitForArrival(senses, mover, LEAD_SECONDS.jump);
  if (!(yield* catchHold(senses, hold))) return;
  yield* waitUntil(() => isAcross(senses, mover) || senses.hero.mode !== Mode.Hang);
  yield* leapBack(senses, to);
}
