import { canSee, turnAim } from '#server/bots/aim.ts';
import type { Bot } from '#server/bots/bot.ts';
import { dangerAt, monstersWithin, type Sighting, type Survey } from '#server/bots/survey.ts';
import type { View } from '#server/bots/view.ts';
import { Action } from '#shared/combat/action.ts';
import { HERO } from '#shared/content/hero.ts';
import { DODGE, Weapon } from '#shared/content/weapons.ts';
import { angleBetween, anglesTo, directionTo, flatDistance, levelled } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { Button, setMove } from '#shared/net/input.ts';
import { definitionOf, MonsterState } from '#shared/net/monster-columns.ts';
import { chestOf } from '#shared/player/body.ts';
import { type Move, tapOf } from './move.ts';

/** It draws the katana on a monster this near, and puts it away when none is within the other. */
const DRAW_METRES = 4.2;
const SHEATHE_METRES = 5.5;
/** It fences with more than this share of its health, and in less than this danger. */
const DARING = { health: 0.45, danger: 2 } as const;
/** A wind-up is meant for it if the monster faces within this angle of it, and is within its reach and this much more. */
const THREAT = { radians: 0.7, slackMetres: 0.9 } as const;
const TURN_STEPS = ticksOf(0.15);

export function dares(view: View, survey: Survey): boolean {
  const { hero, me } = view;
  return (
    hero.weapon !== Weapon.None && me.health > HERO.health * DARING.health && dangerAt(hero, survey) < DARING.danger
  );
}

/** The katana for what is at hand, and shuriken for all else. */
export function swapWeapon(_bot: Bot, view: View, survey: Survey): Move | undefined {
  const { hero } = view;
  if (hero.weapon === Weapon.None || hero.locked) return undefined;
  const drawn = hero.weapon === Weapon.Katana;
  const foes = monstersWithin(view, survey, drawn ? SHEATHE_METRES : DRAW_METRES);
  const wanted = dares(view, survey) && foes.some((foe) => canSee(view, hero, chestOf(foe)));
  return wanted === drawn ? undefined : tapOf(Button.Swap);
}

function isWindingUpAt({ hero, monsters }: View, foe: Sighting): boolean {
  if (monsters.state[foe.slot] !== MonsterState.WindUp) return false;
  const { radius, reach, bow } = definitionOf(monsters, foe.slot);
  const faces = Math.abs(angleBetween(monsters.yaw[foe.slot], anglesTo(foe, hero).yaw)) < THREAT.radians;
  return faces && !bow && flatDistance(foe, hero) < radius + reach + HERO.radius + THREAT.slackMetres;
}

function dodgeFrom({ hero }: View, foe: Sighting): Move {
  const away = levelled(directionTo(foe, hero));
  return {
    steps: ticksOf(DODGE.seconds),
    press(input): void {
      setMove(input, away.x, away.z);
      input.buttons |= Button.Dodge;
    },
  };
}

function guardAgainst({ aim }: Bot, { hero }: View, foe: Sighting): Move {
  return {
    steps: TURN_STEPS,
    press(input): void {
      turnAim(aim, anglesTo(hero, foe).yaw, input);
      input.buttons |= Button.Guard;
    },
  };
}

/** Meets a wind-up with a parry, or with a dodge if the blow would throw it or it has no stomach for the fight. */
export function ward(bot: Bot, view: View, survey: Survey): Move | undefined {
  const { hero, monsters } = view;
  const foe = monstersWithin(view, survey, SHEATHE_METRES).find((monster) => isWindingUpAt(view, monster));
  if (!foe || !canSee(view, hero, chestOf(foe))) return undefined;
  const shoves = definitionOf(monsters, foe.slot).strikes[monsters.strike[foe.slot]].shove > 0;
  const canGuard = hero.guardWaitTicks === 0 && hero.action !== Action.Guard;
  if (canGuard && !shoves && dares(view, survey)) return guardAgainst(bot, view, foe);
  return hero.dodgeWaitTicks === 0 && hero.grounded && hero.action !== Action.Guard ? dodgeFrom(view, foe) : undefined;
}
