import { t } from '@colyseus/schema';
import { Part, type Slot, slotCenter, slotPart } from '#shared/build/grid.ts';
import { HERO, SLIP } from '#shared/content/hero.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import { directionOf, raised, type Vec3 } from '#shared/core/math.ts';
import { TICK_SECONDS, ticksOf } from '#shared/core/ticks.ts';
import { Button, isHeld } from '#shared/net/input.ts';
import { type Character, Mode, type Step } from '#shared/player/body.ts';
import type { Body } from '#shared/world/physics.ts';
import type { Site } from '#shared/world/site.ts';

interface Slipper extends Character {
  slipHeldTicks: number;
  slipTicks: number;
  /** The way through: one of these is 1 or -1. */
  slipX: number;
  slipZ: number;
}

export const SLIP_FIELDS = {
  slipHeldTicks: t.uint8().default(0),
  slipTicks: t.uint8().default(0),
  slipX: t.int8().default(0),
  slipZ: t.int8().default(0),
};

const HOLD_TICKS = ticksOf(SLIP.holdSeconds);
/** Low enough to find a wall that is mostly buried in a bank, high enough to miss what can be stepped over. */
const PROBE_HEIGHT = HERO.stepHeight + 0.1;

function isBuiltWall({ owner }: Body): boolean {
  return owner.type === 'piece' && slotPart(owner.slot) < Part.Bottom;
}

/** The built wall that someone standing here and looking this way would slip through. */
export function wallToSlip({ physics }: Site, feet: Vec3, yaw: number): Slot | undefined {
  for (const height of [HERO.chestHeight, PROBE_HEIGHT]) {
    const owner = physics.castRay(raised(feet, height), directionOf(yaw, 0), SLIP.reach, isBuiltWall)?.body.owner;
    if (owner?.type === 'piece') return owner.slot;
  }
  return undefined;
}

function beginSlip(hero: Slipper, wall: Slot): void {
  const center = slotCenter(wall);
  const acrossX = slotPart(wall) === Part.West;
  const gap = acrossX ? center.x - hero.x : center.z - hero.z;
  const way = gap < 0 ? -1 : 1;
  hero.slipX = acrossX ? way : 0;
  hero.slipZ = acrossX ? 0 : way;
  hero.slipTicks = Math.ceil((Math.abs(gap) + BUILDING.wallThickness + HERO.radius) / (SLIP.speed * TICK_SECONDS));
  hero.slipHeldTicks = 0;
}

export function stepSlip(hero: Slipper, { input, site, motion, events }: Step): void {
  if (hero.slipTicks === 0) {
    const wall =
      hero.mode === Mode.Free && isHeld(input.buttons, Button.Use) ? wallToSlip(site, hero, input.aimYaw) : undefined;
    hero.slipHeldTicks = wall === undefined ? 0 : hero.slipHeldTicks + 1;
    if (wall === undefined || hero.slipHeldTicks < HOLD_TICKS) return;
    beginSlip(hero, wall);
    events.push({ type: 'slip' });
  }
  hero.slipTicks--;
  motion.drive = { x: hero.slipX * SLIP.speed, z: hero.slipZ * SLIP.speed };
  motion.passes = isBuiltWall;
}
