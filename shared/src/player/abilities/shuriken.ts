import { t } from '@colyseus/schema';
import { SHURIKEN } from '#shared/content/hero.ts';
import { Weapon } from '#shared/content/weapons.ts';
import { directionOf } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { Button, isHeld } from '#shared/net/input.ts';
import { type Actor, isAtEase } from '#shared/player/acting.ts';
import { chestOf, countDown, Mode, type Step } from '#shared/player/body.ts';

export const SHURIKEN_FIELDS = { throwTicks: t.uint8().default(0) };

export function stepShuriken(hero: Actor & { throwTicks: number }, { input, motion, events }: Step): void {
  hero.throwTicks = countDown(hero.throwTicks);
  // A katana cannot be swung from a hold, so the free hand throws.
  const throws = hero.mode === Mode.Hang ? hero.weapon !== Weapon.None : hero.weapon === Weapon.Shuriken;
  const isReady = hero.throwTicks === 0 && throws && isAtEase(hero);
  if (isReady && isHeld(input.buttons, Button.Attack)) {
    hero.throwTicks = ticksOf(SHURIKEN.cooldownSeconds);
    events.push({ type: 'throw', from: chestOf(hero), direction: directionOf(input.aimYaw, input.aimPitch) });
  }
  if (hero.throwTicks > 0) motion.facing = input.aimYaw;
}
