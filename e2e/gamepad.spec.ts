import type { Locator, Page } from '@playwright/test';
import { PAD_BUTTONS } from '#client/input/gamepad/pad-layout.ts';
import { Weapon } from '#shared/content/weapons.ts';
import { expect, test } from './fixtures.ts';
import { Player } from './player.ts';

type PadButton = (typeof PAD_BUTTONS)[number];

declare global {
  interface Window {
    /** Sets the stand-in gamepad, and settles once the page has read it. */
    holdPad(down: readonly number[], axes: readonly number[]): Promise<void>;
  }
}

/** Browsers cannot emulate a gamepad, so this stands in for the one call by which a page reads it. */
function plugIn() {
  let reading = { buttons: [] as object[], axes: [] as readonly number[] };
  let wasRead: (() => void) | undefined;
  const getGamepads = () => {
    wasRead?.();
    return [null, { mapping: 'standard', timestamp: 1, ...reading }];
  };
  Object.assign(navigator, { getGamepads });
  window.holdPad = (down, axes) => {
    reading = { buttons: Array.from({ length: 17 }, (_, at) => ({ pressed: down.includes(at) })), axes };
    dispatchEvent(new Event('gamepadconnected'));
    return new Promise((resolve) => (wasRead = resolve));
  };
}

function padOf(page: Page) {
  const indexes = (buttons: PadButton[]) => buttons.map((button) => PAD_BUTTONS.indexOf(button));
  const tilt = (axes: number[]) => page.evaluate((each) => window.holdPad([], each), axes);
  const tap = (...buttons: PadButton[]) =>
    page.evaluate(async (down) => {
      await window.holdPad(down, []);
      await window.holdPad([], []);
    }, indexes(buttons));
  /** Steers the focus there by the direction pad, as a player would, and presses A. */
  const choose = async (control: Locator) => {
    for (let presses = 0; presses < 25; presses++) {
      const heading = await control.evaluate((goal) => {
        if (goal === document.activeElement) return undefined;
        const [from, to] = [document.activeElement!, goal].map((each) => each.getBoundingClientRect());
        if (to.top >= from.bottom) return 'Down';
        if (to.bottom <= from.top) return 'Up';
        return to.left > from.left ? 'Right' : 'Left';
      });
      if (!heading) break;
      await tap(heading);
    }
    await expect(control).toBeFocused({ timeout: 1000 });
    await tap('A');
  };
  return { tilt, tap, choose };
}

test('a gamepad alone names a player, starts a run, fights, shops, sets its bar, chats and rebinds', async ({
  page,
}) => {
  await page.addInitScript(plugIn);
  const player = new Player(page);
  const { tilt, tap, choose } = padOf(page);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const type = async (text: string) => {
    for (const key of [...text, 'Done']) await choose(button(key));
  };

  await page.goto('/');
  await expect(page.getByLabel('Your name')).toBeFocused();
  await tap('A');
  await type('ab');
  await choose(button('Create room'));
  await player.seated();
  await choose(page.getByTestId('start'));
  await expect(page.getByTestId('intro')).toBeVisible();
  await tap('A');
  await expect(page.getByTestId('crosshair')).toBeVisible();
  await expect(page.getByTestId('slot-slot1')).toContainText('LB+X');
  expect(await player.read(({ session }) => session.me.name)).toBe('ab');

  const yaw = () => player.read(({ camera }) => camera.yaw);
  const before = await yaw();
  await tilt([0, -1, 0.6, 0]);
  await expect.poll(yaw).toBeLessThan(before - 0.2);
  await expect
    .poll(() => player.read(({ session }) => Math.hypot(session.hero.vx, session.hero.vz)))
    .toBeGreaterThan(1);
  await tilt([]);
  await tap('Y');
  await expect.poll(async () => (await player.hero()).weapon).toBe(Weapon.Katana);

  await tap('LB', 'Left');
  await choose(page.getByTestId('skill-curseArmour'));
  await choose(page.getByTestId('slot-slot2'));
  await tap('B');
  await tap('LB', 'Y');
  await expect(page.getByTestId('armour')).toBeVisible();

  await tap('LB', 'Right');
  const bombs = Number(await page.getByTestId('count-bomb').textContent());
  await choose(page.getByTestId('buy-bomb'));
  await expect(page.getByTestId('count-bomb')).toHaveText(`${bombs + 1}`);
  await tap('B');

  await tap('LB', 'View');
  await type('b');
  await expect(page.getByTestId('chat-log')).toHaveText('ab b');

  await tap('Menu');
  await choose(button('Settings'));
  await choose(page.getByRole('radio', { name: 'Gamepad' }));
  await choose(button('Sprint, main: LS'));
  await tap('LB', 'LS');
  await expect(button('Sprint, main: LB+LS')).toBeVisible();
  await tap('B');
  await tap('B');
  await expect(page.getByTestId('crosshair')).toBeVisible();
});
