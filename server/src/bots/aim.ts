import { MONSTER_KINDS, MONSTERS } from '#shared/content/monsters.ts';
import { angleBetween, anglesTo, turnTowards, type Vec3 } from '#shared/core/math.ts';
import type { Random } from '#shared/core/random.ts';
import { TICK_SECONDS } from '#shared/core/ticks.ts';
import { Button, type Input } from '#shared/net/input.ts';
import { isAlive, type MonsterColumns } from '#shared/net/monster-columns.ts';
import { chestOf } from '#shared/player/body.ts';
import { feetOf, type Survey } from './survey.ts';
import type { View } from './view.ts';

const TURN_RADIANS_PER_SECOND = 7;
/** The most that a throw strays, in yaw and in pitch. Small errors are likelier than large ones. */
const ERROR_RADIANS = 0.06;
/** It starts throwing once the crosshair is this near. */
const ON_TARGET_RADIANS = 0.15;
const WATCHED_AT_ONCE = 4;
/** The share of a monster's height to throw at. */
const AIM_HEIGHT = 0.7;

export interface Aim {
  yaw: number;
  /** The slots that were in sight at the last glance. */
  watched: readonly number[];
  /** Those that it has had time to react to, the most urgent first. */
  targets: readonly number[];
}

export function createAim(): Aim {
  return { yaw: 0, watched: [], targets: [] };
}

export function aimPoint(monsters: MonsterColumns, slot: number): Vec3 {
  const point = feetOf(monsters, slot);
  point.y += MONSTERS[MONSTER_KINDS[monsters.kind[slot]]].height * AIM_HEIGHT;
  return point;
}

export function canSee({ site }: View, feet: Vec3, point: Vec3): boolean {
  return !site.physics.castBetween(chestOf(feet), point);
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

/** Turns towards the first target still alive, or failing that towards `mark`, and throws. */
export function steerAim(aim: Aim, view: View, mark: Vec3 | undefined, random: Random, input: Input): void {
  const { hero, monsters } = view;
  const target = aim.targets.find((slot) => isAlive(monsters.state[slot]));
  const point = target === undefined ? mark : aimPoint(monsters, target);
  if (!point) return;
  const { yaw, pitch } = anglesTo(chestOf(hero), point);
  const stray = (): number => (random.next() - random.next()) * ERROR_RADIANS;
  aim.yaw = angleBetween(0, turnTowards(aim.yaw, yaw, TURN_RADIANS_PER_SECOND * TICK_SECONDS));
  const aboutToThrow = hero.throwTicks <= 1;
  input.aimYaw = aim.yaw + (aboutToThrow ? stray() : 0);
  input.aimPitch = pitch + (aboutToThrow ? stray() : 0);
  if (Math.abs(angleBetween(aim.yaw, yaw)) < ON_TARGET_RADIANS) input.buttons |= Button.Attack;
}
