import { t } from '@colyseus/schema';
import { WIRE } from '#shared/content/parkour.ts';
import {
  angleBetween,
  directionOf,
  directionTo,
  distance,
  pointAlong,
  type Vec3,
  vec3,
  yawOf,
} from '#shared/core/math.ts';
import { TICK_SECONDS } from '#shared/core/ticks.ts';
import { Button, isHeld, pushOf } from '#shared/net/input.ts';
import {
  canEnter,
  type Character,
  chestOf,
  isPressed,
  Mode,
  setVelocity,
  type Step,
  velocityOf,
} from '#shared/player/body.ts';
import { moveCharacter } from '#shared/player/mover.ts';
import { findAnchor, stillHolds } from './anchor.ts';
import { swing } from './rope.ts';

export const WIRE_FIELDS = {
  anchorX: t.float32().default(0),
  anchorY: t.float32().default(0),
  anchorZ: t.float32().default(0),
  ropeLength: t.float32().default(0),
};

type Swinger = Character & Record<keyof typeof WIRE_FIELDS, number>;

/** In choosing which way to face, the anchor counts for as much as this speed. */
const ANCHOR_DRAW = 6;

export function anchorOf({ anchorX, anchorY, anchorZ }: Readonly<Swinger>): Vec3 {
  return vec3(anchorX, anchorY, anchorZ);
}

function fire(hero: Swinger, { site, input, events }: Step): void {
  const direction = directionOf(input.aimYaw, input.aimPitch);
  const anchor = findAnchor(site.physics, chestOf(hero), direction);
  events.push(anchor ? { type: 'wire', anchor } : { type: 'wireMiss', direction });
  if (!anchor) {
    if (!pushOf(input)) hero.yaw = angleBetween(0, input.aimYaw);
    return;
  }
  Object.assign(hero, { anchorX: anchor.x, anchorY: anchor.y, anchorZ: anchor.z, mode: Mode.Wire });
  hero.ropeLength = distance(chestOf(hero), anchor);
}

export function stepWire(hero: Swinger, step: Step): void {
  const { input, site, motion } = step;
  if (isPressed(hero, input, Button.Wire) && canEnter(hero, Mode.Wire)) fire(hero, step);
  if (hero.mode !== Mode.Wire) return;
  const anchor = anchorOf(hero);
  const grip = chestOf(hero);
  const gap = distance(grip, anchor);
  if (!isHeld(input.buttons, Button.Wire) || gap < WIRE.arrival || !stillHolds(site.physics, anchor)) {
    hero.mode = Mode.Free;
    step.events.push({ type: 'wireRelease' });
    return;
  }
  hero.ropeLength = Math.min(hero.ropeLength, gap) - WIRE.reelSpeed * TICK_SECONDS;
  setVelocity(hero, swing({ grip, anchor, length: hero.ropeLength }, velocityOf(hero), pushOf(input)));
  if (hero.grounded) hero.vy = Math.max(hero.vy, WIRE.minLift);
  hero.grounded = false;
  moveCharacter(hero, step);
  // Touching the ground is a skip off it.
  if (hero.grounded) hero.vy = WIRE.minLift;
  hero.grounded = false;
  hero.ride = -1;
  // Facing the anchor alone would spin the hero round as they pass under it.
  const heading = pointAlong(velocityOf(hero), directionTo(grip, anchor), ANCHOR_DRAW);
  motion.facing ??= yawOf(heading.x, heading.z);
}
