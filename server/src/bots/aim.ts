import { bodyPoint } from '#shared/combat/targeting.ts';
import { Weapon } from '#shared/content/weapons.ts';
import { angleBetween, anglesTo, flatDistance, turnTowards, type Vec3 } from '#shared/core/math.ts';
import type { Random } from '#shared/core/random.ts';
import { TICK_SECONDS, ticksOf } from '#shared/core/ticks.ts';
import { Button, type Input } from '#shared/net/input.ts';
import { definitionOf, isAlive, type MonsterColumns } from '#shared/net/monster-columns.ts';
import { chestOf } from '#shared/player/body.ts';
import type { Survey } from './survey.ts';
import type { View } from './view.ts';

const TURN_RADIANS_PER_SECOND = 7;
/** The most that a throw strays, in yaw and in pitch. Small errors are likelier than large ones. */
const ERROR_RADIANS = 0.06;
/** It starts throwing once the crosshair is this near, and cutting once it is nearer than the other. */
const ON_TARGET_RADIANS = { throw: 0.15, cut: 0.5 } as const;
const WATCHED_AT_ONCE = 4;
/** The share of a monster's height to throw at. */
const AIM_HEIGHT = 0.7;
/** It cuts at a monster whose body is this near. */
const CUT_METRES = 2.8;
/** About as fast as a person clicks. */
const CLICK_STEPS = ticksOf(0.2);

export interface Aim {
  yaw: number;
  /** The slots that were in sight at the last glance. */
  watched: readonly number[];
  /** Those that it has had time to react to, the most urgent first. */
  targets: readonly number[];
  /** Until it can click again. */
  clickSteps: number;
}

export function createAim(): Aim {
  return { yaw: 0, watched: [], targets: [], clickSteps: 0 };
}

export function aimPoint(monsters: MonsterColumns, slot: number): Vec3 {
  return bodyPoint(monsters, slot, AIM_HEIGHT);
}

export function canSee({ site }: View, feet: Vec3, point: Vec3): boolean {
  return !site.physics.castBetween(chestOf(feet), point);
}

export function stray(random: Random): number {
  return (random.next() - random.next()) * ERROR_RADIANS;
}

/** Only a monster that was already in sight at the glance before can be picked: that is the bot's reaction time. */
export function chooseTargets(aim: Aim, view: View, { targets }: Survey): void {
  const inSight: number[] = [];
  for (const slot of targets) {
    if (inSight.length < WATCHED_AT_ONCE && canSee(view, view.hero, aimPoint(view.monsters, slot))) inSight.push(slot);
  }
  aim.targets = inSight.filter((slot) => aim.watched.includes(slot));
  aim.watched = inSight;
}

/** One step's turn of the crosshair. Returns how far it still has to go. */
export function turnAim(aim: Aim, yaw: number, input: Input): number {
  aim.yaw = angleBetween(0, turnTowards(aim.yaw, yaw, TURN_RADIANS_PER_SECOND * TICK_SECONDS));
  input.aimYaw = aim.yaw;
  return Math.abs(angleBetween(aim.yaw, yaw));
}

function click(aim: Aim, input: Input): void {
  if (aim.clickSteps > 0) return;
  aim.clickSteps = CLICK_STEPS;
  // A press at a sprint would be a thrust, which carries it into the crowd.
  input.buttons = (input.buttons | Button.Attack) & ~Button.Sprint;
}

/** Turns towards the first target still alive, or failing that towards `mark`, and attacks. */
export function steerAim(aim: Aim, view: View, mark: Vec3 | undefined, random: Random, input: Input): void {
  const { hero, monsters } = view;
  const target = aim.targets.find((slot) => isAlive(monsters.state[slot]));
  const point = target === undefined ? mark : aimPoint(monsters, target);
  aim.clickSteps--;
  if (!point) return;
  const { yaw, pitch } = anglesTo(chestOf(hero), point);
  const off = turnAim(aim, yaw, input);
  const aboutToThrow = hero.throwTicks <= 1;
  input.aimYaw += aboutToThrow ? stray(random) : 0;
  input.aimPitch = pitch + (aboutToThrow ? stray(random) : 0);
  if (hero.weapon !== Weapon.Katana) {
    if (off < ON_TARGET_RADIANS.throw) input.buttons |= Button.Attack;
  } else if (off < ON_TARGET_RADIANS.cut) {
    const radius = target === undefined ? 0 : definitionOf(monsters, target).radius;
    if (flatDistance(hero, point) - radius < CUT_METRES) click(aim, input);
  }
}
