import { type Browser, launch, type Page } from 'puppeteer-core';
import { MAX_PURSE } from '#shared/content/defense.ts';
import { TICK_RATE } from '#shared/core/ticks.ts';
import { BitReader } from '#shared/net/horde-stream/bits.ts';
import { readHeader } from '#shared/net/horde-stream/format.ts';
import type { GameState } from '#shared/net/state.ts';
import { Message } from '#shared/session/protocol.ts';
import { findBrowser, SOFTWARE_WEBGL_FLAGS } from './browser.ts';
import { startWithExtras } from './extras.ts';
import { expect, test as base } from './fixtures.ts';
import { shutterScript } from './shutter.ts';

/** After five minutes Chromium runs a hidden page's timers once a minute, and before that once a second. */
const HIDDEN = process.env.LONG_TESTS ? { seconds: 400, timerMs: 30_000 } : { seconds: 7, timerMs: 900 };
const UNTHROTTLING_FLAGS = [
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
];

declare global {
  interface Window {
    longestTimerMs: number;
  }
}

/** Playwright makes every page believe that it is in front, so Puppeteer drives this one. */
const test = base.extend<{ chromium: Browser }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  chromium: async ({}, use) => {
    const browser = await launch({
      executablePath: findBrowser(),
      headless: !process.env.HEADED,
      args: [...SOFTWARE_WEBGL_FLAGS, '--no-sandbox'],
      ignoreDefaultArgs: UNTHROTTLING_FLAGS,
      defaultViewport: { width: 640, height: 360 },
      timeout: 0,
      protocolTimeout: 0,
    });
    await use(browser);
    await browser.close();
  },
});

/** Silent, since a tab that is heard is not throttled. The shutter's frames wait for real ones, which hiding stops. */
async function join(browser: Browser, link: string, errors: unknown[]): Promise<Page> {
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  page.on('pageerror', (error) => errors.push(error));
  await page.evaluateOnNewDocument(`{
    localStorage.setItem('duskhold.settings', '{"graphics":"low","volumes":{"master":0}}');
    const real = requestAnimationFrame;
    ${shutterScript(100)}
    const paced = requestAnimationFrame;
    requestAnimationFrame = (frame) => paced(() => real(frame));
  }`);
  await page.goto(link);
  await page.waitForSelector('input');
  await page.type('input', 'Kaede');
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => (window.duskhold?.session.monsters.extent ?? 0) > 0, { polling: 100 });
  return page;
}

test('a hidden tab keeps its seat, and its first frame on return is current', async ({ chromium, server }) => {
  test.setTimeout(test.info().timeout + HIDDEN.seconds * 1000);
  const [host] = await startWithExtras(server.url, 1);
  let serverTick = 0;
  host.onMessage<Uint8Array>(Message.Horde, (packet) => {
    serverTick = readHeader(new BitReader(packet), packet.length)!.tick;
  });
  const errors: unknown[] = [];
  await expect.poll(() => (host.state as GameState).phase).toBe('day');
  host.send(Message.Command, { type: 'siege', monsters: 200 });
  const page = await join(chromium, `${server.url}?room=${host.roomId}`, errors);
  const held = await page.evaluateHandle(() => {
    const { session } = window.duskhold!;
    const seen = { session, id: session.room.sessionId, drops: 0 };
    let lastMs = performance.now();
    session.on('status', () => seen.drops++);
    window.longestTimerMs = 0;
    setInterval(() => {
      window.longestTimerMs = Math.max(window.longestTimerMs, performance.now() - lastMs);
      lastMs = performance.now();
    }, 100);
    return seen;
  });

  await (await chromium.newPage()).bringToFront();
  const firstHiddenTick = serverTick;
  await new Promise((done) => setTimeout(done, HIDDEN.seconds * 1000));
  await expect.poll(() => serverTick).toBeGreaterThan(firstHiddenTick + 3 * TICK_RATE);
  await expect.poll(() => page.evaluate(() => document.hidden && window.duskhold === undefined)).toBe(true);
  expect(await page.evaluate(() => window.longestTimerMs)).toBeGreaterThan(HIDDEN.timerMs);
  // It has gone on listening, so no backlog waits.
  const lastHiddenTick = serverTick;
  host.send(Message.Command, { type: 'riches' });
  const hostWood = () => held.evaluate(({ session }, id) => session.state.players.get(id)!.wood, host.sessionId);
  await expect.poll(hostWood).toBe(MAX_PURSE);

  const firstFrame = held.evaluate(async ({ session, id, drops }) => {
    while (!window.duskhold) await new Promise(requestAnimationFrame);
    const { monsters, room, state } = session;
    const isKept = window.duskhold.session === session && room.sessionId === id && drops === 0;
    return { isKept, tick: monsters.tick, alive: state.monstersAlive, known: monsters.extent };
  });
  await page.bringToFront();
  const shown = await firstFrame;
  expect(shown.isKept).toBe(true);
  expect(shown.tick).toBeGreaterThan(lastHiddenTick - TICK_RATE);
  expect(shown.known).toBeGreaterThanOrEqual(shown.alive);
  expect(errors).toEqual([]);
});
