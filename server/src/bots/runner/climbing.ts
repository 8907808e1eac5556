import type { Passage } from '#shared/content/escape/passage.ts';
import { CRYSTAL, HANG } from '#shared/content/parkour.ts';
import {
  directionTo,
  distance,
  dot,
  levelWay,
  offsetTo,
  pointAlong,
  raised,
  vec3,
  type Vec3,
} from '#shared/core/math.ts';
import { Button, type Input, neutralInput } from '#shared/net/input.ts';
import { chestOf, Mode } from '#shared/player/body.ts';
import { type Hold, holdOut, holdPoint, isThere } from '#shared/world/hold.ts';
import { type Act, aimed, push, type Senses, takeAim, waitUntil } from './controls.ts';
import { isStanding, landOn, runTo, stopAt, takeOff } from './footwork.ts';

/** It jumps at a hold from this far. */
const JUMP_REACH = 2.3;
/** It makes for a point this far out from a hold, which clears the corner of a tower. */
const CATCH_GAP = 0.9;
/** A hold this close to the last spot is the last. */
const LAST_HOLD = 1.3;

type Climb = Extract<Passage, { by: 'crystals' }>;

function ownHolds({ site, seat }: Senses): [number, Hold][] {
  return [...site.holds].filter(([, hold]) => hold.seat === seat);
}

/**
 * Throws at each target, and returns the first hold once all can be used, which over a socket is a while after the
 * throw. If a crystal does not lodge it waits for ever, and the runner's patience ends the attempt.
 */
export function* plantHolds(senses: Senses, targets: readonly (() => Vec3)[]): Act<Hold> {
  const old = new Set(ownHolds(senses).map(([id]) => id));
  for (const target of targets) {
    yield* takeAim(senses);
    yield* waitUntil(() => senses.hero.crystalTicks <= 1);
    yield crystalAt(senses, push(vec3()), target());
  }
  const planted = (): Hold[] =>
    ownHolds(senses).flatMap(([id, hold]) => (!old.has(id) && isThere(hold, senses.seenTick) ? [hold] : []));
  yield* waitUntil(() => planted().length === targets.length);
  return planted()[0];
}

export function catchPoint({ site, hero }: Senses, hold: Hold): Vec3 {
  return pointAlong(holdPoint(site, hold, hero.clock), holdOut(site, hold, hero.clock), CATCH_GAP);
}

/** Presses the crystal's button, aiming high enough for its drop. */
export function crystalAt(senses: Senses, input: Input, target: Vec3): Input {
  const drop = (CRYSTAL.gravity * (distance(chestOf(senses.hero), target) / CRYSTAL.speed) ** 2) / 2;
  return aimed(senses, { ...input, buttons: input.buttons | Button.Crystal }, raised(target, drop));
}

/** Jumps at a hold, and returns whether it caught one. */
export function* catchHold(senses: Senses, hold: Hold): Act<boolean> {
  const target = (): Vec3 => catchPoint(senses, hold);
  yield* takeOff(senses, target, JUMP_REACH - CATCH_GAP);
  while (senses.hero.mode !== Mode.Hang && !isStanding(senses)) yield push(levelWay(senses.hero, target()));
  return senses.hero.mode === Mode.Hang;
}

export function* leapBack(senses: Senses, to: Vec3): Act {
  yield push(levelWay(senses.hero, to), Button.Jump);
  yield* landOn(senses, () => to);
}

/** From a hold in hand to the last spot, and off the wall. */
function* climbOn(senses: Senses, { spots, out, ends, to }: Pick<Climb, 'spots' | 'out' | 'ends' | 'to'>): Act {
  const last = spots[spots.length - 1];
  const hands = (): Vec3 => pointAlong(raised(senses.hero, HANG.height), out, -HANG.gap);
  const isHanging = (): boolean => senses.hero.mode === Mode.Hang;
  while (isHanging() && distance(hands(), last) > LAST_HOLD) {
    // Pushing into the wall climbs up it.
    const offset = offsetTo(hands(), last);
    yield push(directionTo(vec3(), pointAlong({ ...offset, y: 0 }, out, -dot(offset, out) - offset.y)));
  }
  while (isHanging() && senses.hero.climbTicks > 0) yield neutralInput();
  if (ends === 'back') return yield* leapBack(senses, to);
  const inward = pointAlong(vec3(), out, -1);
  yield push(inward, Button.Jump);
  while (!isStanding(senses) && !isHanging()) yield push(inward);
}

export function* climbWall(senses: Senses, passage: Climb): Act {
  yield* stopAt(senses, passage.from);
  const first = yield* plantHolds(
    senses,
    passage.spots.map((spot) => (): Vec3 => spot),
  );
  if (yield* catchHold(senses, first)) yield* climbOn(senses, passage);
}

/** Gets the first hold off the mushroom, and throws the rest from there. */
export function* bounceUp(senses: Senses, passage: Extract<Passage, { by: 'bounce' }>): Act {
  const { from, cap, edge, spots } = passage;
  yield* stopAt(senses, from);
  const first = yield* plantHolds(senses, [(): Vec3 => cap]);
  yield* runTo(senses, edge);
  if (!(yield* catchHold(senses, first))) return;
  yield* plantHolds(
    senses,
    spots.slice(1).map((spot) => (): Vec3 => spot),
  );
  yield* climbOn(senses, { ...passage, ends: 'over' });
}
