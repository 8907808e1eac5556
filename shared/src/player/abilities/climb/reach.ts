import { HERO } from '#shared/content/hero.ts';
import { CLIMB, HANG } from '#shared/content/parkour.ts';
import { distance, dot, length2, offsetTo, pointAlong, pointBetween, raised, type Vec3 } from '#shared/core/math.ts';
import { type Character, chestOf, type Step } from '#shared/player/body.ts';
import { bodyFits } from '#shared/player/contact.ts';
import { type Hold, holdNormal, holdOut, holdPoint, isThere } from '#shared/world/hold.ts';
import { BOSS_RIDE, moverOf } from '#shared/world/mover.ts';
import type { Site } from '#shared/world/site.ts';

const MIN_ALIGNMENT = Math.cos((CLIMB.maxDegrees * Math.PI) / 180);
/** A hold this close to the one in hand is the same place. */
const MIN_MOVE = 0.3;
/** A wall that leans back leaves room for the legs only further out. */
const EXTRA_GAPS = [0, 0.25, 0.5];

/** A hold, and where the feet hang from it. */
export interface Perch {
  readonly id: number;
  readonly hold: Hold;
  readonly feet: Vec3;
}

/** A giant is all corners and never still, so those who climb it brush past its body and are not stopped by it. */
export function fitsClimbing(site: Site, hold: Hold, feet: Vec3): boolean {
  return bodyFits(site, feet, hold.mover === BOSS_RIDE ? (body): boolean => moverOf(body) === BOSS_RIDE : undefined);
}

/** Where the body hangs from a hold, if it fits there. */
export function hangingFeet(site: Site, hold: Hold, clock: number): Vec3 | undefined {
  const under = raised(holdPoint(site, hold, clock), -HANG.height);
  const out = holdOut(site, hold, clock);
  const { x, y, z } = holdNormal(site, hold, clock);
  const gap = HANG.gap + (Math.max(0, y) / length2(x, z)) * (HANG.height - HERO.stepHeight);
  return EXTRA_GAPS.map((extra) => pointAlong(under, out, gap + extra)).find((feet) => fitsClimbing(site, hold, feet));
}

function isWayClear(site: Site, hold: Hold, from: Vec3, to: Vec3): boolean {
  const samples = Math.ceil(distance(from, to) / HERO.radius);
  for (let sample = 1; sample < samples; sample++) {
    if (!fitsClimbing(site, hold, pointBetween(from, to, sample / samples))) return false;
  }
  return true;
}

/** The best-scored hold at which the body fits and that it can get to. A score of undefined rules a hold out. */
function bestPerch(
  hero: Character,
  { site, input }: Step,
  within: { readonly of: Vec3; readonly metres: number },
  score: (point: Vec3) => number | undefined,
): Perch | undefined {
  const scored: { id: number; hold: Hold; points: number }[] = [];
  site.holds.forEach((hold, id) => {
    // Everyone in the air asks on every step, and nearly every hold is fixed and far away.
    if (hold.mover < 0 && Math.abs(hold.x - within.of.x) > within.metres) return;
    const points = isThere(hold, input.seenTick) ? score(holdPoint(site, hold, hero.clock)) : undefined;
    if (points !== undefined) scored.push({ id, hold, points });
  });
  for (const { id, hold } of scored.sort((a, b) => b.points - a.points || a.id - b.id)) {
    const feet = hangingFeet(site, hold, hero.clock);
    if (feet && isWayClear(site, hold, hero, feet)) return { id, hold, feet };
  }
  return undefined;
}

/** The nearest hold that someone in the air can catch. */
export function perchToCatch(hero: Character, step: Step): Perch | undefined {
  const chest = chestOf(hero);
  return bestPerch(hero, step, { of: chest, metres: CLIMB.catchReach }, (point) => {
    const gap = distance(chest, point);
    return gap <= CLIMB.catchReach ? -gap : undefined;
  });
}

/** The hold to climb to. Pushing into the wall means up, pulling away means down, and sideways means itself. */
export function perchTowards(hero: Character, step: Step, held: Hold, push: Vec3): Perch | undefined {
  const out = holdOut(step.site, held, hero.clock);
  const away = dot(push, out);
  const wish = raised(pointAlong(push, out, -away), -away);
  const hands = holdPoint(step.site, held, hero.clock);
  return bestPerch(hero, step, { of: hands, metres: CLIMB.reach }, (point) => {
    const gap = distance(hands, point);
    const along = dot(offsetTo(hands, point), wish);
    if (gap > CLIMB.reach || gap < MIN_MOVE || along < gap * MIN_ALIGNMENT) return undefined;
    return along - CLIMB.offLineCost * Math.sqrt(Math.max(0, gap * gap - along * along));
  });
}
