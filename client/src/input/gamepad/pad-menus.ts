import { type Signal, signal } from '@preact/signals';
import { type Heading, scrollMenu, steerFocus, topMenu } from '#client/input/menu-steering.ts';
import type { PadControl } from './pad-layout.ts';
import type { PadReader } from './pad-reader.ts';

const HEADINGS: Readonly<Partial<Record<PadControl, Heading>>> = {
  Up: 'Up',
  Down: 'Down',
  Left: 'Left',
  Right: 'Right',
  StickUp: 'Up',
  StickDown: 'Down',
  StickLeft: 'Left',
  StickRight: 'Right',
};
const REPEAT_MS = { first: 380, later: 110 } as const;
/** For each reading of the right stick at full tilt. */
const SCROLL_PIXELS = 12;
const TEXT_FIELD = 'input:not([type=radio], [type=checkbox], [type=range], [readonly])';

/** Works any menu from a gamepad, through the focus, so that no menu needs to know of it. */
export class PadMenus {
  /** The field for which the HUD shows its own keyboard. */
  readonly typingIn: Signal<HTMLInputElement | undefined> = signal();
  private repeating: { control: PadControl; heading: Heading; dueMs: number } | undefined;

  press(control: PadControl, nowMs: number): void {
    const heading = HEADINGS[control];
    if (heading) {
      this.repeating = { control, heading, dueMs: nowMs + REPEAT_MS.first };
      steerFocus(heading);
    } else if (control === 'A') this.confirm();
    else if (control === 'X') document.activeElement?.dispatchEvent(new KeyboardEvent('keydown', { code: 'Delete' }));
    else if (control === 'B' || control === 'Menu') goBack();
  }

  /** Goes on with whatever is held. */
  repeat(pad: PadReader, nowMs: number): void {
    if (pad.look.y !== 0) scrollMenu(pad.look.y * SCROLL_PIXELS);
    if (this.repeating && !pad.isDown(this.repeating.control)) this.repeating = undefined;
    if (!this.repeating || nowMs < this.repeating.dueMs) return;
    this.repeating.dueMs = nowMs + REPEAT_MS.later;
    steerFocus(this.repeating.heading);
  }

  /** Opens the keyboard if this is a text field, and says whether it is. */
  typeIn(field: EventTarget | null): boolean {
    const isText = field instanceof HTMLInputElement && field.matches(TEXT_FIELD);
    if (isText) this.typingIn.value = field;
    return isText;
  }

  private confirm(): void {
    const focused = document.activeElement;
    if (!this.typeIn(focused) && focused instanceof HTMLElement) focused.click();
  }
}

/** Closes the dialog on top, or else goes back to the game if there is one. */
function goBack(): void {
  const menu = topMenu();
  if (menu instanceof HTMLDialogElement) menu.close();
  else menu.querySelector<HTMLElement>('.resume-prompt')?.click();
}
