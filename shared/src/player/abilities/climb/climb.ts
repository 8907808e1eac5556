import { t } from '@colyseus/schema';
import { CLIMB, CRYSTAL } from '#shared/content/parkour.ts';
import {
  clamp,
  directionOf,
  dot,
  easeInOut,
  pointAlong,
  pointBetween,
  raised,
  vec3,
  yawOf,
} from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { Button, pushOf } from '#shared/net/input.ts';
import {
  canEnter,
  carryTo,
  type Character,
  chestOf,
  countDown,
  isPressed,
  Mode,
  setVelocity,
  type Step,
  wantsJump,
} from '#shared/player/body.ts';
import { type Hold, holdOut, isThere } from '#shared/world/hold.ts';
import { fitsClimbing, hangingFeet, type Perch, perchToCatch, perchTowards } from './reach.ts';

export const CLIMB_FIELDS = {
  crystalTicks: t.uint8().default(0),
  /** The id of the hold in hand, or being reached for. */
  hold: t.uint16().default(0),
  /** Hanging: until the hero can leave for another hold. Otherwise: until it can catch one again. */
  climbTicks: t.uint8().default(0),
};

type Climber = Character & Record<keyof typeof CLIMB_FIELDS, number>;

const REST_TICKS = ticksOf(CLIMB.restSeconds);
/** A push further into the wall than this makes a leap go straight up. */
const INTO_WALL = -0.7;

/** How much of its reach for the hold a hanging hero has done, 0 to 1. A catch from the air begins near the end. */
export function reachProgress({ climbTicks }: Readonly<Climber>): number {
  return clamp(1 - (climbTicks - REST_TICKS) / ticksOf(CLIMB.moveSeconds), 0, 1);
}

function throwCrystal(hero: Climber, { input, motion, events }: Step): void {
  hero.crystalTicks = countDown(hero.crystalTicks);
  if (hero.crystalTicks > 0) motion.facing ??= input.aimYaw;
  if (hero.crystalTicks > 0 || !isPressed(hero, input, Button.Crystal)) return;
  hero.crystalTicks = ticksOf(CRYSTAL.cooldownSeconds);
  events.push({ type: 'crystal', from: chestOf(hero), direction: directionOf(input.aimYaw, input.aimPitch) });
}

function reachFor(hero: Climber, { events }: Step, { id, hold }: Perch, seconds: number): void {
  hero.mode = Mode.Hang;
  hero.hold = id;
  hero.ride = hold.mover;
  hero.climbTicks = ticksOf(seconds) + REST_TICKS;
  events.push({ type: 'grab' });
}

function letGo(hero: Climber): void {
  hero.mode = Mode.Free;
  hero.ride = -1;
  hero.climbTicks = ticksOf(CLIMB.letGoSeconds);
  setVelocity(hero, vec3());
}

function leap(hero: Climber, { input, site, motion, events }: Step, hold: Hold): void {
  const push = pushOf(input);
  letGo(hero);
  const isAway = push && dot(push, holdOut(site, hold, hero.clock)) > INTO_WALL;
  const away = isAway ? pointAlong(vec3(), push, CLIMB.leapAwaySpeed) : vec3();
  setVelocity(hero, raised(away, CLIMB.leapUpSpeed));
  motion.jumpTaken = true;
  events.push({ type: 'leap' });
}

/** Closes on the hold in hand. If the body would not fit on the way, as when something is built there, it falls. */
function hang(hero: Climber, step: Step, hold: Hold): void {
  const perch = hangingFeet(step.site, hold, hero.clock);
  const ticksLeft = hero.climbTicks - REST_TICKS;
  // Each tick takes a share of what is left, so no starting point need be remembered and a moving hold is met exactly.
  const done = (ticks: number): number => easeInOut(1 - Math.min(1, ticks / ticksOf(CLIMB.moveSeconds)));
  const share = ticksLeft > 1 ? (done(ticksLeft - 1) - done(ticksLeft)) / (1 - done(ticksLeft)) : 1;
  const next = perch && pointBetween(hero, perch, share);
  if (!next || (share < 1 && !fitsClimbing(step.site, hold, next))) return letGo(hero);
  carryTo(hero, step, next);
  const out = holdOut(step.site, hold, hero.clock);
  step.motion.facing = yawOf(-out.x, -out.z);
}

/** The hold in hand. If it has gone, as a teammate's does when they throw on ahead, the hands take one beside it. */
function keepHold(hero: Climber, step: Step): Hold | undefined {
  const held = step.site.holds.get(hero.hold);
  if (held && isThere(held, step.input.seenTick)) return held;
  const spare = perchToCatch(hero, step);
  if (spare) reachFor(hero, step, spare, CLIMB.catchSeconds);
  return spare?.hold;
}

export function stepClimb(hero: Climber, step: Step): void {
  const { input } = step;
  throwCrystal(hero, step);
  hero.climbTicks = countDown(hero.climbTicks);
  if (canEnter(hero, Mode.Hang) && !hero.grounded && hero.climbTicks === 0) {
    const caught = perchToCatch(hero, step);
    if (caught) reachFor(hero, step, caught, CLIMB.catchSeconds);
    // The press that began this jump must not also leap from the hold.
    if (caught) step.motion.jumpTaken = true;
  }
  if (hero.mode !== Mode.Hang) return;
  const held = keepHold(hero, step);
  if (!held) return letGo(hero);
  if (wantsJump(hero, step)) return leap(hero, step, held);
  const push = pushOf(input);
  const next = push && hero.climbTicks === 0 ? perchTowards(hero, step, held, push) : undefined;
  if (next) reachFor(hero, step, next, CLIMB.moveSeconds);
  hang(hero, step, next?.hold ?? held);
}
