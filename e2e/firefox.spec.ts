import { type Browser, launch } from 'puppeteer-core';
import which from 'which';
import { startWithExtras } from './extras.ts';
import { expect, test as base } from './fixtures.ts';
import { shutterScript } from './shutter.ts';

/** Playwright drives only its own build of Firefox, and Puppeteer the one that people have. */
function launchFirefox() {
  const executablePath =
    process.env.DUSKHOLD_FIREFOX || which.sync('firefox-esr', { nothrow: true }) || which.sync('firefox');
  return launch({
    browser: 'firefox',
    executablePath,
    timeout: 0,
    defaultViewport: { width: 640, height: 360 },
    extraPrefsFirefox: { 'webgl.force-enabled': true },
  });
}

const test = base.extend<{ firefox: Browser }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  firefox: async ({}, use) => {
    const browser = await launchFirefox();
    await use(browser);
    await browser.close();
  },
});

test('Firefox joins by a link, draws the game, and predicts as the server steps', async ({
  firefox,
  server,
  relay,
}) => {
  const [host] = await startWithExtras(server.url, 1);
  const page = await firefox.newPage();
  const errors: unknown[] = [];
  page.setDefaultTimeout(0);
  page.on('pageerror', (error) => errors.push(error));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.evaluateOnNewDocument(() => localStorage.setItem('duskhold.settings', '{"graphics":"low"}'));
  await page.evaluateOnNewDocument(shutterScript(100));
  await page.goto(`${relay.url}?room=${host.roomId}`);
  await page.waitForSelector('input');
  await page.type('input', 'Kitsune');
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => window.duskhold?.session.state.players.size === 2, { polling: 100 });

  const isLocked = () => page.evaluate(() => document.pointerLockElement !== null);
  await expect(async () => {
    await page.mouse.click(480, 200);
    await expect.poll(isLocked, { timeout: 3000 }).toBe(true);
  }).toPass();
  await page.keyboard.down('KeyW');
  await page.keyboard.down('KeyD');
  await page.keyboard.press(' ');
  await page.waitForFunction(() => window.duskhold!.session.counts.steps > 200, { polling: 100 });
  const seen = await page.evaluate(() => ({ ...window.duskhold!.session.counts }));
  const colours = await page.evaluate(async () => {
    window.drawing = true;
    // The game asks for its next frame just after drawing one, while the canvas still holds it.
    const scene = document.querySelector('canvas')!;
    const brush = new OffscreenCanvas(32, 18).getContext('2d')!;
    const request = window.requestAnimationFrame;
    await new Promise((drawn) => {
      window.requestAnimationFrame = (frame) => {
        brush.drawImage(scene, 0, 0, 32, 18);
        drawn(undefined);
        window.drawing = false;
        window.requestAnimationFrame = request;
        return request(frame);
      };
    });
    return new Set(new Uint32Array(brush.getImageData(0, 0, 32, 18).data.buffer)).size;
  });
  expect(colours).toBeGreaterThan(100);
  expect(seen.corrections).toBeLessThanOrEqual(seen.steps / 200);
  expect(errors).toEqual([]);
});
