import { t } from '@colyseus/schema';
import { HERO } from '#shared/content/hero.ts';
import { type Vec3, vec3 } from '#shared/core/math.ts';
import type { StepEvent } from '#shared/net/events.ts';
import type { Input } from '#shared/net/input.ts';
import type { Body } from '#shared/world/physics.ts';
import type { Site } from '#shared/world/site.ts';

/** The character itself, with no abilities. `x`, `y` and `z` are its feet. */
export interface Character extends Vec3 {
  vx: number;
  vy: number;
  vz: number;
  yaw: number;
  grounded: boolean;
  down: boolean;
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
  graceTicks: t.uint8().default(0),
  jumpTicks: t.uint8().default(0),
  buttons: t.uint16().default(0),
  jolts: t.uint8().default(0),
} satisfies Record<keyof Character, unknown>;

/** How abilities bend this step's movement, so that the character need not know of any of them. */
export interface Motion {
  /** Replaces the velocity over the ground. */
  drive?: { x: number; z: number };
  /** Faces this yaw and not the way of running. */
  facing?: number;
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
  return vec3(feet.x, feet.y + HERO.chestHeight, feet.z);
}

export function countDown(ticks: number): number {
  return ticks > 0 ? ticks - 1 : 0;
}
