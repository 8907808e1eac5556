import type { Page } from '@playwright/test';
import { RADIANS_PER_PIXEL } from '#client/input/mouse-motion.ts';
import { expect, test } from './fixtures.ts';
import { Player } from './player.ts';
import { recordTexts } from './record.ts';

const isLocked = (page: Page) => page.evaluate(() => document.pointerLockElement !== null);
const speed = (page: Page) =>
  page.evaluate(() => Math.hypot(window.duskhold!.session.hero.vx, window.duskhold!.session.hero.vz));
const yaw = (page: Page) => page.evaluate(() => window.duskhold!.camera.yaw);
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

async function createRoom(page: Page, name = 'Kaede') {
  await new Player(page).enter(name);
  await expect(page.getByTestId('lobby')).toBeVisible();
}

async function takeControl(page: Page) {
  await page.getByTestId('resume').click();
  await expect(page.getByTestId('crosshair')).toBeVisible();
}

/** Leaves the page only what it has over plain http on a LAN. Loopback counts as secure, so it would have more. */
async function withholdSecureApis(page: Page) {
  await page.addInitScript(() => {
    for (const name of ['clipboard', 'keyboard']) Reflect.deleteProperty(Navigator.prototype, name);
    Reflect.deleteProperty(Crypto.prototype, 'randomUUID');
    Object.defineProperty(window, 'isSecureContext', { value: false });
  });
}

test('the resume prompt stays until the pointer lock is real', async ({ page }) => {
  await createRoom(page);
  // As Chrome does just after Escape, and then as Safari does, which refuses with an event and no promise.
  await page.evaluate(() => {
    const canvas = document.querySelector('canvas')!;
    const refusals = [
      () => Promise.reject(new DOMException('Too soon', 'SecurityError')),
      () => void document.dispatchEvent(new Event('pointerlockerror')),
    ];
    const request = () => (refusals.shift() ?? HTMLElement.prototype.requestPointerLock).call(canvas);
    Object.assign(canvas, { requestPointerLock: request });
  });
  for (let refusal = 0; refusal < 2; refusal++) {
    await page.getByTestId('resume').click();
    expect(await isLocked(page)).toBe(false);
    await expect(page.getByTestId('resume')).toBeVisible();
  }
  await takeControl(page);
  expect(await isLocked(page)).toBe(true);
  await expect(page.getByTestId('resume')).toBeHidden();

  // A repeated grant, as when skipping the intro, must not let go of a held key.
  await page.keyboard.down('s');
  await page.evaluate(() => document.dispatchEvent(new Event('pointerlockchange')));
  const from = await page.evaluate(() => window.duskhold!.session.hero.z);
  await expect.poll(() => page.evaluate((z) => Math.abs(window.duskhold!.session.hero.z - z), from)).toBeGreaterThan(3);
  await page.keyboard.up('s');

  await page.keyboard.press('Escape');
  await expect(page.getByTestId('resume')).toBeVisible();
  expect(await isLocked(page)).toBe(false);
});

test('thumb buttons, Tab and switching windows neither leave the game nor leave a key down', async ({ page }) => {
  await createRoom(page);
  await takeControl(page);

  const devTools = await page.context().newCDPSession(page);
  await page.evaluate(() => {
    history.pushState(null, '', '#here');
    addEventListener('popstate', () => (document.title = 'Went back'));
    addEventListener(
      'keydown',
      (event) => (document.body.dataset[event.code.toLowerCase()] = `${event.defaultPrevented}`),
    );
  });
  for (const type of ['mousePressed', 'mouseReleased'] as const) {
    await devTools.send('Input.dispatchMouseEvent', { type, button: 'back', x: 320, y: 180, clickCount: 1 });
  }
  await page.keyboard.press('Tab');
  await expect(page.locator('body')).toHaveAttribute('data-tab', 'true');

  await page.keyboard.down('s');
  await expect.poll(() => speed(page)).toBeGreaterThan(1);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect.poll(() => speed(page)).toBe(0);
  await page.keyboard.up('s');
  await expect(page).toHaveTitle('Duskhold');
  await expect(page).toHaveURL(/#here$/);

  await page.keyboard.press('Escape');
  await page.getByLabel('Invite link').focus();
  await page.keyboard.press('Tab');
  await expect(button(page, 'Copy link')).toBeFocused();
});

test('one wild mouse report is ignored, and a flick is not', async ({ page }) => {
  await createRoom(page);
  await takeControl(page);
  const start = await yaw(page);
  await page.mouse.move(420, 180, { steps: 5 });
  await expect.poll(() => yaw(page)).toBeLessThan(start - 0.1);

  const expectTurn = async (reports: number[], pixels: number) => {
    const turned = await page.evaluate(async (list) => {
      const frame = () => new Promise(requestAnimationFrame);
      await frame();
      const before = window.duskhold!.camera.yaw;
      for (const movementX of list) dispatchEvent(new MouseEvent('mousemove', { movementX }));
      await frame();
      return window.duskhold!.camera.yaw - before;
    }, reports);
    expect(turned).toBeCloseTo(-pixels * RADIANS_PER_PIXEL);
  };
  await expectTurn([10, 10, 900, 10, 10], 40);
  await expectTurn([10, 700, 600, 150, 10], 1470);
});

test('keys go by their place and are named as this keyboard prints them, over plain http too', async ({ page }) => {
  await withholdSecureApis(page);
  await createRoom(page);
  const labels = await recordTexts(page, '.invite button');
  await button(page, 'Copy link').click();
  await expect.poll(labels).toContain('Copied');
  await page.getByLabel('Chat', { exact: true }).press('ControlOrMeta+v');
  await expect(page.getByLabel('Chat', { exact: true })).toHaveValue(await page.getByLabel('Invite link').inputValue());

  await takeControl(page);
  await expect(page.getByTestId('key-hints')).toContainText('WASD Move');
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyA', key: 'q' });
  await expect.poll(() => speed(page)).toBeGreaterThan(1);
  await expect(page.getByTestId('key-hints')).toContainText('WQSD Move');
});

test('a browser that tells its keyboard layout has the right names from the start', async ({ page }) => {
  await page.addInitScript(() => {
    const azerty = new Map(Object.entries({ KeyW: 'z', KeyA: 'q', Digit1: '&' }));
    Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap: async () => azerty } });
  });
  await page.goto('/');
  await button(page, 'Settings').click();
  await page.getByLabel('Keys').check();
  for (const name of ['Forward, main: Z', 'Left, main: Q', 'Slot 1, main: 1'])
    await expect(button(page, name)).toBeVisible();
});

test('settings and new bindings outlast a reload, and work in the game', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Settings').press('Enter');
  await page.getByLabel('Field of view').press('ArrowRight');
  await page.getByLabel('Invert up and down').press('Space');
  await page.getByLabel('General').press('ArrowRight');

  await button(page, 'Back, main: S').press('Enter');
  await page.keyboard.press('k');
  await expect(button(page, 'Back, main: K')).toBeFocused();
  await button(page, 'Map, main: M').click();
  await page.mouse.click(20, 20, { button: 'middle' });
  await expect(button(page, 'Map, main: MMB')).toBeVisible();
  await button(page, 'Jump, main: Space').click();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Jump, main: Space')).toHaveAttribute('aria-pressed', 'false');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(button(page, 'Settings')).toBeFocused();

  await createRoom(page);
  await button(page, 'Settings').click();
  await expect(page.getByLabel('Field of view')).toHaveValue('55');
  await expect(page.getByLabel('Invert up and down')).toBeChecked();
  await button(page, 'Done').click();
  await takeControl(page);
  await expect(page.getByTestId('key-hints')).toContainText(/WAKD Move.*MMB Map/);
  await page.keyboard.down('k');
  await expect.poll(() => speed(page)).toBeGreaterThan(1);
  await page.mouse.down({ button: 'middle' });
  await expect(page.getByTestId('large-map')).toBeVisible();
});

test('markup in a name or in chat stays text, and typing does not play', async ({ page, newPlayer }) => {
  const name = '<u id=x>Ryo</u>';
  const message = 'wasd b m <img id=x src=none onerror="document.title=1">';
  await createRoom(page, name);
  await page.getByLabel('List in open rooms').click();

  const friend = await newPlayer();
  await friend.goto('/');
  await friend.getByLabel('Your name').fill('Kaede');
  await friend.getByRole('button', { name }).click();
  await expect(friend.getByTestId('party')).toContainText(name);

  await takeControl(page);
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Chat', { exact: true })).toBeFocused();
  await page.keyboard.type(message.slice(0, 8));
  await page.keyboard.insertText(message.slice(8));
  await page.keyboard.press('Enter');
  for (const each of [page, friend]) {
    await expect(each.getByTestId('chat-log')).toHaveText(`${name} ${message}`);
    await expect(each.locator('#x')).toHaveCount(0);
  }
  await expect(page.getByTestId('action-bar')).toHaveAttribute('data-building', 'false');
  await expect(page.getByTestId('large-map')).toBeHidden();
  expect(await isLocked(page)).toBe(true);
});

test('a first script that fails to arrive leaves a message and a way to try again', async ({ page }) => {
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.goto('/?room=ABCDE');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.unrouteAll();
  await page.getByRole('link', { name: 'Try again' }).click();
  await expect(page.getByTestId('join')).toContainText('ABCDE');
});

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  test('the page says so', async ({ page }) => {
    await page.goto('/');
    await expect(page.locator('noscript p')).toBeVisible();
    await expect(page.locator('#boot-loading')).toBeHidden();
  });
});
