import { HERO } from '#shared/content/hero.ts';
import { anglesTo, length2, vec3, type Vec3 } from '#shared/core/math.ts';
import type { Random } from '#shared/core/random.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { Button, type Input, neutralInput, setMove } from '#shared/net/input.ts';
import { chestOf } from '#shared/player/body.ts';
import type { Hero } from '#shared/player/hero.ts';
import type { Site } from '#shared/world/site.ts';

/** The most that its aim strays, in yaw and in pitch. Small errors are likelier than large ones. */
const ERROR_RADIANS = 0.012;
/** How long it takes to put the crosshair on something. */
const AIM_SECONDS = [0.2, 0.45] as const;

/** What a runner knows on this step, all of which a client knows too. It is refreshed before each step. */
export interface Senses {
  readonly random: Random;
  hero: Readonly<Hero>;
  site: Site;
  seat: number;
  seenTick: number;
}

/** Something that takes several steps, as the input for each. */
export type Act<Result = void> = Generator<Input, Result>;

/** Sprints along a level direction no longer than 1. */
export function push(way: Vec3, buttons = 0): Input {
  const input = neutralInput();
  setMove(input, way.x, way.z);
  input.buttons = Button.Sprint | buttons;
  return input;
}

/** The button, unless it was down on the last step: it has to come up before it counts as pressed again. */
export function tap({ hero }: Senses, button: number): number {
  return button & ~hero.buttons;
}

export function aimed({ hero, random }: Senses, input: Input, target: Vec3): Input {
  const { yaw, pitch } = anglesTo(chestOf(hero), target);
  const stray = (): number => (random.next() - random.next()) * ERROR_RADIANS;
  return { ...input, aimYaw: yaw + stray(), aimPitch: pitch + stray() };
}

export function* waitUntil(isTime: () => boolean): Act {
  while (!isTime()) yield neutralInput();
}

/** Returns whether the act came to its end in time. */
export function* within(seconds: number, act: Act): Act<boolean> {
  let left = ticksOf(seconds);
  for (const input of act) {
    yield input;
    if (--left === 0) return false;
  }
  return true;
}

export function* takeAim({ random }: Senses): Act {
  for (let left = ticksOf(random.range(...AIM_SECONDS)); left > 0; left--) yield neutralInput();
}

/** Until a body in free flight comes down to a height; 0 if it never gets that high. */
export function secondsToFall({ y, vy }: Readonly<Hero>, height: number): number {
  const square = vy * vy + 2 * HERO.gravity * (y - height);
  return square < 0 ? 0 : Math.max(0, (vy + Math.sqrt(square)) / HERO.gravity);
}

/** Steers in the air, faster or slower, so as to come down on a point. */
export function glide({ hero }: Senses, to: Vec3): Input {
  const [x, z] = [to.x - hero.x, to.z - hero.z];
  const top = Math.max(HERO.sprintSpeed, length2(hero.vx, hero.vz));
  const reach = Math.max(length2(x, z), top * secondsToFall(hero, to.y)) || 1;
  return push(vec3(x / reach, 0, z / reach));
}
