import { FOCUS } from '#shared/content/weapons.ts';
import { Button, isHeld } from '#shared/net/input.ts';
import { moveWarily } from '#shared/player/acting.ts';
import type { Character, Step } from '#shared/player/body.ts';

/** The player's camera keeps the aim on the target, so the body need only follow the aim. */
export function stepFocus(_hero: Character, { input, motion }: Step): void {
  if (isHeld(input.buttons, Button.Focus)) moveWarily(motion, input, FOCUS.pace);
}
