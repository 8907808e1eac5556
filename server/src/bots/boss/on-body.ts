import { crystalAt } from '#server/bots/runner/climbing.ts';
import { aimed, push, tap } from '#server/bots/runner/controls.ts';
import { holdsTo, isOnSealSide, reachesSeal } from '#shared/boss/sight.ts';
import { CLIMB } from '#shared/content/parkour.ts';
import { directionTo, distance, dot, offsetTo, pointAlong, raised, vec3 } from '#shared/core/math.ts';
import { Button, type Input, neutralInput } from '#shared/net/input.ts';
import { fromFrame } from '#shared/world/frame.ts';
import { type Hold, holdOut, holdPoint } from '#shared/world/hold.ts';
import { type Bout, laneAt, secondsUntil, takeThrow } from './bout.ts';

/** It lets go, or clings, this long before the blow. */
const WARNING_SECONDS = 1;
/** It plants each crystal this far above the last, and the last this far under the seal. */
const RUNG = { rise: 2.5, underSeal: 0.9 } as const;
/** A hold is worth moving to if it is this much nearer to the seal. */
const GAIN = 0.8;
/** It moves only to holds that are well within reach. */
const SURE_REACH = CLIMB.reach - 0.15;

function climb(bout: Bout, held: Hold): Input {
  const { site, hero, seal, body } = bout;
  const [next] = holdsTo(site, seal, bout.seenTick)
    .filter((hold) => distance(hold, held) < SURE_REACH && distance(hold, seal) < distance(held, seal) - GAIN)
    .toSorted((a, b) => distance(a, seal) - distance(b, seal));
  if (next) {
    // Pushing into the wall climbs up it.
    const out = holdOut(site, held, hero.clock);
    const offset = offsetTo(holdPoint(site, held, hero.clock), holdPoint(site, next, hero.clock));
    return push(directionTo(vec3(), pointAlong({ ...offset, y: 0 }, out, -dot(offset, out) - offset.y)));
  }
  if (hero.climbTicks > 0 || !takeThrow(bout)) return neutralInput();
  const rung = laneAt(bout, Math.min(raised(held, RUNG.rise).y, seal.y - RUNG.underSeal));
  return crystalAt(bout, neutralInput(), fromFrame(body.frameAt(hero.clock + 1), rung));
}

/** One step of a bot that hangs on the giant. */
export function stepOnBody(bout: Bout, held: Hold): Input {
  const { site, hero, body } = bout;
  if (secondsUntil(bout, 'thunder') < WARNING_SECONDS || !isOnSealSide(bout.seal, held)) {
    return push(holdOut(site, held, hero.clock), tap(bout, Button.Jump));
  }
  const seal = fromFrame(body.frameAt(hero.clock), bout.seal);
  const input = reachesSeal(hero, seal)
    ? aimed(bout, { ...neutralInput(), buttons: Button.Attack }, seal)
    : climb(bout, held);
  if (secondsUntil(bout, 'shake') < WARNING_SECONDS) input.buttons |= Button.Guard;
  return input;
}
