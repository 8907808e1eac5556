import { t } from '@colyseus/schema';
import { type Acting, Action } from '#shared/combat/action.ts';
import { Weapon } from '#shared/content/weapons.ts';
import { angleBetween, directionOf, yawOf } from '#shared/core/math.ts';
import { type Input, pushOf } from '#shared/net/input.ts';
import { type Character, Mode, type Motion } from './body.ts';

const MAX_TICKS = 255;
const AT_EASE = [Action.None, Action.Lob, Action.Release] as const;

/** The actions that each may cut short, unless they are locked. */
const CANCELS: Readonly<Partial<Record<Action, readonly Action[]>>> = {
  [Action.Strike]: [...AT_EASE, Action.Strike, Action.Guard, Action.Cast],
  [Action.Guard]: [...AT_EASE, Action.Strike, Action.Aim, Action.Cast],
  [Action.Dodge]: [...AT_EASE, Action.Strike, Action.Guard, Action.Aim, Action.Cast],
  [Action.Aim]: [Action.None, Action.Release, Action.Strike, Action.Cast],
  [Action.Cast]: [...AT_EASE, Action.Strike, Action.Aim],
  [Action.Dash]: [...AT_EASE, Action.Strike, Action.Guard, Action.Aim, Action.Cast],
};

/** A character with the state that all fighting abilities share. */
export interface Actor extends Character, Acting {
  weapon: Weapon;
}

export const ACTOR_FIELDS = {
  weapon: t.uint8<Weapon>().default(Weapon.Shuriken),
  action: t.uint8<Action>().default(Action.None),
  actionKey: t.uint8().default(0),
  actionTicks: t.uint8().default(0),
  actionYaw: t.float32().default(0),
  locked: t.boolean().default(false),
} satisfies Record<Exclude<keyof Actor, keyof Character>, unknown>;

function hasFreeHands({ down, mode }: Readonly<Actor>): boolean {
  return !down && (mode === Mode.Free || mode === Mode.Wire);
}

export function isAtEase({ action }: Readonly<Actor>): boolean {
  return AT_EASE.some((easy) => easy === action);
}

export function canBegin(hero: Readonly<Actor>, action: Action): boolean {
  return hasFreeHands(hero) && !hero.locked && (CANCELS[action]?.includes(hero.action) ?? false);
}

export function begin(hero: Actor, action: Action, key = 0, yaw = 0): void {
  hero.action = action;
  hero.actionKey = key;
  hero.actionTicks = 0;
  hero.actionYaw = angleBetween(0, yaw);
  hero.locked = false;
}

export function finish(hero: Actor): void {
  begin(hero, Action.None);
}

/** Runs before the abilities, each of which then carries on its own action. */
export function ageAction(hero: Actor): void {
  if (hero.action === Action.None) return;
  if (hasFreeHands(hero)) hero.actionTicks = Math.min(hero.actionTicks + 1, MAX_TICKS);
  else finish(hero);
}

/** The way that the player pushes, or else this one. */
export function pushedYaw(input: Input, otherwise: number): number {
  const push = pushOf(input);
  return push ? yawOf(push.x, push.z) : otherwise;
}

export function driveAlong(motion: Motion, yaw: number, speed: number): void {
  const way = directionOf(yaw, 0);
  motion.drive = { x: way.x * speed, z: way.z * speed };
}

/** Slows the legs to a share of a run, and faces the aim. */
export function moveWarily(motion: Motion, { aimYaw }: Input, pace: number): void {
  motion.pace = Math.min(motion.pace ?? 1, pace);
  motion.facing = aimYaw;
}
