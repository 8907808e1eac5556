import { t } from '@colyseus/schema';
import { Action } from '#shared/combat/action.ts';
import { type Cue, nextStrike, NO_STRIKE, phaseOf } from '#shared/combat/chain.ts';
import { KATANA, KATANA_CHAIN, Weapon } from '#shared/content/weapons.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { Button, type Input, isHeld, pushOf } from '#shared/net/input.ts';
import { type Actor, begin, canBegin, driveAlong, finish, moveWarily } from '#shared/player/acting.ts';
import { isPressed, type Step } from '#shared/player/body.ts';

/** A press between a strike's hit and its window waits for the window. */
export const KATANA_FIELDS = { strikeQueued: t.boolean().default(false) };

type Swordsman = Actor & { strikeQueued: boolean };

function swapWeapon(hero: Swordsman, { events }: Step): void {
  hero.weapon = hero.weapon === Weapon.Katana ? Weapon.Shuriken : Weapon.Katana;
  if (hero.action === Action.Strike) finish(hero);
  events.push({ type: 'swap', weapon: hero.weapon });
}

function cueOf(hero: Swordsman, input: Input): Cue | undefined {
  if (hero.strikeQueued || isPressed(hero, input, Button.Attack)) {
    return isHeld(input.buttons, Button.Sprint) && pushOf(input) ? 'rush' : 'press';
  }
  return isHeld(input.buttons, Button.Attack) ? 'hold' : undefined;
}

function takeCue(hero: Swordsman, { input, events }: Step): void {
  const current = hero.action === Action.Strike ? hero.actionKey : NO_STRIKE;
  const phase = current === NO_STRIKE ? 'reset' : phaseOf(KATANA_CHAIN.strikes[current], hero.actionTicks);
  if (current !== NO_STRIKE) hero.locked = phase === 'windUp' || phase === 'locked';
  const cue = cueOf(hero, input);
  const next =
    cue && canBegin(hero, Action.Strike) ? nextStrike(KATANA_CHAIN, current, hero.actionTicks, cue) : NO_STRIKE;
  hero.strikeQueued = next === NO_STRIKE && (phase === 'locked' || phase === 'recovery') && !!cue && cue !== 'hold';
  if (next !== NO_STRIKE) {
    begin(hero, Action.Strike, next, input.aimYaw);
    hero.locked = true;
    events.push({ type: 'strike', strike: next });
  } else if (current !== NO_STRIKE && phase === 'reset') finish(hero);
}

function swing(hero: Swordsman, { input, motion, events }: Step): void {
  const { hitSeconds, lunge } = KATANA_CHAIN.strikes[hero.actionKey];
  const hitTicks = ticksOf(hitSeconds);
  moveWarily(motion, input, KATANA.pace);
  if (!hero.locked) return;
  motion.facing = hero.actionYaw;
  if (hero.grounded) driveAlong(motion, hero.actionYaw, hero.actionTicks < hitTicks ? lunge / hitSeconds : 0);
  if (hero.actionTicks === hitTicks) events.push({ type: 'cut', strike: hero.actionKey, yaw: hero.actionYaw });
}

export function stepKatana(hero: Swordsman, step: Step): void {
  if (hero.weapon !== Weapon.None && !hero.locked && isPressed(hero, step.input, Button.Swap)) swapWeapon(hero, step);
  if (hero.weapon !== Weapon.Katana) return;
  takeCue(hero, step);
  if (hero.action === Action.Strike) swing(hero, step);
}
