import { schema, t } from '@colyseus/schema';
import { levelled, type Vec3 } from '#shared/core/math.ts';

export const Button = {
  Jump: 1,
  Sprint: 2,
  Attack: 4,
  Use: 8,
  Wire: 16,
  Crystal: 32,
  Swap: 64,
  Bomb: 128,
  Caltrops: 256,
  Guard: 512,
  Dodge: 1024,
  Focus: 2048,
} as const;

/** `moveX` and `moveZ` at full tilt. */
export const MOVE_SCALE = 127;
const MAX_PITCH = Math.PI / 2;

/** One step's intent: all that a player, or a bot, can do to move, fight and place pieces. */
export interface Input {
  /** The wished direction in world space, from -127 to 127. */
  moveX: number;
  moveZ: number;
  /** From the chest towards what the crosshair is on. */
  aimYaw: number;
  aimPitch: number;
  /** The `Button`s that are held. */
  buttons: number;
  /** A packed plan to place on this step, or 0. */
  place: number;
  /** A skill to begin on this step, as its index in `SKILL_IDS` plus one, or 0. */
  skill: number;
  /** The id of the monster that skills go for, or 0. A cast needs it on every step. */
  target: number;
  /** The server tick at which the player sees the horde and the handholds. */
  seenTick: number;
}

export const InputSchema = schema(
  {
    moveX: t.int8().default(0),
    moveZ: t.int8().default(0),
    aimYaw: t.angle().default(0),
    aimPitch: t.quantized({ min: -MAX_PITCH, max: MAX_PITCH }).default(0),
    buttons: t.uint16().default(0),
    place: t.uint32().default(0),
    skill: t.uint8().default(0),
    target: t.uint32().default(0),
    seenTick: t.uint32().default(0),
  },
  'Input',
);

export function neutralInput(): Input {
  return { moveX: 0, moveZ: 0, aimYaw: 0, aimPitch: 0, buttons: 0, place: 0, skill: 0, target: 0, seenTick: 0 };
}

export function isHeld(buttons: number, button: number): boolean {
  return (buttons & button) !== 0;
}

/** The unit direction in which the player pushes, if they do. */
export function pushOf({ moveX, moveZ }: Input): Vec3 | undefined {
  return moveX === 0 && moveZ === 0 ? undefined : levelled({ x: moveX, z: moveZ });
}

/** Sets the move from a world-space direction no longer than 1. */
export function setMove(input: Input, x: number, z: number): void {
  input.moveX = Math.round(x * MOVE_SCALE);
  input.moveZ = Math.round(z * MOVE_SCALE);
}
