import { expect, type Locator, type Page } from '@playwright/test';
import { PAD_BUTTONS } from '#client/input/gamepad/pad-layout.ts';

export type PadButton = (typeof PAD_BUTTONS)[number];

interface Pad {
  /** Holds the sticks so: the left's x and y, then the right's. */
  readonly tilt: (axes: number[]) => Promise<void>;
  readonly tap: (...buttons: PadButton[]) => Promise<void>;
  /** Steers the focus there by the direction pad, as a player would, and presses A or another button. */
  readonly choose: (control: Locator, button?: PadButton) => Promise<void>;
}

declare global {
  interface Window {
    /** Sets the stand-in gamepad, and settles once the page has read it. */
    holdPad(down: readonly number[], axes: readonly number[]): Promise<void>;
  }
}

/** Browsers cannot emulate a gamepad, so this stands in for the one call by which a page reads it. */
export function plugIn(): void {
  let reading = { buttons: [] as object[], axes: [] as readonly number[] };
  let wasRead: (() => void) | undefined;
  const getGamepads = (): (object | null)[] => {
    wasRead?.();
    return [null, { mapping: 'standard', timestamp: 1, ...reading }];
  };
  Object.assign(navigator, { getGamepads });
  window.holdPad = (down, axes): Promise<void> => {
    reading = { buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: down.includes(at) })), axes };
    dispatchEvent(new Event('gamepadconnected'));
    return new Promise((resolve) => (wasRead = resolve));
  };
}

export function padOf(page: Page): Pad {
  const indexes = (buttons: PadButton[]): number[] => buttons.map((button) => PAD_BUTTONS.indexOf(button));
  const tilt: Pad['tilt'] = (axes) => page.evaluate((each) => window.holdPad([], each), axes);
  const tap: Pad['tap'] = (...buttons) =>
    page.evaluate(async (down) => {
      await window.holdPad(down, []);
      await window.holdPad([], []);
    }, indexes(buttons));
  const choose: Pad['choose'] = async (control, button = 'A') => {
    const isReached = await control.evaluate(
      async (goal, [up, down, left, right]) => {
        for (let presses = 0; presses < 25 && goal !== document.activeElement; presses++) {
          const [from, to] = [document.activeElement!, goal].map((each) => each.getBoundingClientRect());
          const sideways = to.left > from.left ? right : left;
          await window.holdPad([to.top >= from.bottom ? down : to.bottom <= from.top ? up : sideways], []);
          await window.holdPad([], []);
        }
        return goal === document.activeElement;
      },
      indexes(['Up', 'Down', 'Left', 'Right']),
    );
    expect(isReached, `the direction pad reaches ${String(control)}`).toBe(true);
    await tap(button);
  };
  return { tilt, tap, choose };
}
