import { t } from '@colyseus/schema';
import { HERO } from '#shared/content/hero.ts';
import { offsetTo, pointAlong, raised, type Vec3, vec3 } from '#shared/core/math.ts';
import { TICK_RATE } from '#shared/core/ticks.ts';
import type { StepEvent } from '#shared/net/events.ts';
import { Button, type Input, isHeld } from '#shared/net/input.ts';
import type { Body } from '#shared/world/physics.ts';
import type { Site } from '#shared/world/site.ts';

/** What has the body. Only when it is free do the legs run and jump. */
export const Mode = { Free: 0, Parkour: 1, Wire: 2, Hang: 3 } as const;
export type Mode = (typeof Mode)[keyof typeof Mode];

/** The modes that each may cut short. */
const CANCELS: Readonly<Record<Mode, readonly Mode[]>> = {
  [Mode.Free]: [],
  [Mode.Parkour]: [Mode.Free, Mode.Hang],
  [Mode.Wire]: [Mode.Free, Mode.Hang],
  [Mode.Hang]: [Mode.Free],
};

/** The character itself, with no abilities. `x`, `y` and `z` are its feet. */
export interface Character extends Vec3 {
  vx: number;
  vy: number;
  vz: number;
  yaw: number;
  grounded: boolean;
  down: boolean;
  mode: Mode;
  /** The tick at which it sees moving things. It counts its own steps, so prediction and server agree on it exactly. */
  clock: number;
  /** The index of the moving thing that carries it, or -1. */
  ride: number;
  /** While above zero, it can still jump although it has left the ground. */
  graceTicks: number;
  /** While above zero, a press of jump is waiting for the ground. */
  jumpTicks: number;
  /** The buttons of its latest step. */
  buttons: number;
  /** Counts, wrapping, the times that the server moved it by force: shoves, going down, getting up, teleports. */
  jolts: number;
}

export const CHARACTER_FIELDS = {
  x: t.float32().default(0),
  y: t.float32().default(0),
  z: t.float32().default(0),
  vx: t.float32().default(0),
  vy: t.float32().default(0),
  vz: t.float32().default(0),
  yaw: t.float32().default(0),
  grounded: t.boolean().default(false),
  down: t.boolean().default(false),
  mode: t.uint8<Mode>().default(Mode.Free),
  clock: t.uint32().default(0),
  ride: t.int8().default(-1),
  graceTicks: t.uint8().default(0),
  jumpTicks: t.uint8().default(0),
  buttons: t.uint16().default(0),
  jolts: t.uint8().default(0),
} satisfies Record<keyof Character, unknown>;

/** How abilities bend this step's movement, so that the character need not know of any of them. */
export interface Motion {
  /** Replaces the velocity over the ground. */
  drive?: { x: number; z: number };
  /** Moves at this share of a run, and never sprints. */
  pace?: number;
  /** Faces this yaw and not the way of running. */
  facing?: number;
  /** An ability has used this step's press of jump. */
  jumpTaken?: boolean;
  /** An ability has moved the body on this step, so the legs rest although it may have let go again. */
  carried?: boolean;
  /** Bodies that the character passes through. */
  passes?: (body: Body) => boolean;
}

/** What one step can see and do. */
export interface Step {
  readonly input: Input;
  readonly site: Site;
  readonly motion: Motion;
  readonly events: StepEvent[];
}

export function chestOf(feet: Vec3): Vec3 {
  return raised(feet, HERO.chestHeight);
}

export function canEnter(body: Character, mode: Mode): boolean {
  return !body.down && CANCELS[mode].includes(body.mode);
}

export function isPressed(body: Character, { buttons }: Input, button: number): boolean {
  return isHeld(buttons & ~body.buttons, button);
}

/** Whether a press of jump, now or a moment ago, is still unanswered. */
export function wantsJump(body: Character, { input, motion }: Step): boolean {
  return !motion.jumpTaken && (body.jumpTicks > 0 || isPressed(body, input, Button.Jump));
}

export function velocityOf({ vx, vy, vz }: Character): Vec3 {
  return vec3(vx, vy, vz);
}

export function setVelocity(body: Character, { x, y, z }: Vec3): void {
  body.vx = x;
  body.vy = y;
  body.vz = z;
}

/** Puts the body somewhere that is known to be free, at the velocity that would have taken it there. */
export function carryTo(body: Character, { motion }: Step, to: Vec3): void {
  setVelocity(body, pointAlong(vec3(), offsetTo(body, to), TICK_RATE));
  Object.assign(body, { x: to.x, y: to.y, z: to.z, grounded: false });
  motion.carried = true;
}

export function countDown(ticks: number): number {
  return ticks > 0 ? ticks - 1 : 0;
}
