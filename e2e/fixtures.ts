import { type BrowserContext, test as base, expect, type Page } from '@playwright/test';
import { POOR_LINK, type Relay, startRelay } from '#server/http/relay.ts';
import { type BuiltServer, startBuiltServer } from './built-server.ts';
import { closeShutter } from './shutter.ts';

const UNDRAWN_FRAME_MS = 100;

/** No monster comes until a test calls for it, however slowly that runs. */
export const UNHURRIED_FIGURES =
  'defense.day.firstSeconds=3000, defense.day.prowlerEverySeconds=3600, frontier.firstPauseSeconds=3000';

interface Fixtures {
  /** Whether triangles reach the driver. Without a GPU that takes nearly all of the time, so few tests ask for it. */
  drawn: boolean;
  /** A fresh server for each test. `page.goto('/')` opens it. */
  server: BuiltServer;
  /** The same server through 150 ± 30 ms: open `relay.url`. */
  relay: Relay;
  /** A blank page in a browser profile of its own, as another player has. */
  newPlayer: () => Promise<Page>;
  /** Uncaught errors of every page. Any that a test leaves here fail it. */
  pageErrors: Error[];
}

async function prepare(context: BrowserContext, pageErrors: Error[], drawn: boolean): Promise<void> {
  if (!drawn) await closeShutter(context, UNDRAWN_FRAME_MS);
  context.on('weberror', (webError) => pageErrors.push(webError.error()));
  await context.addInitScript(() => {
    const key = 'duskhold.settings';
    if (location.protocol !== 'http:' || localStorage.getItem(key) !== null) return;
    localStorage.setItem(key, JSON.stringify({ graphics: 'low' }));
  });
}

export const test = base.extend<Fixtures>({
  drawn: [false, { option: true }],
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const server = await startBuiltServer(['--dev', '--figures', UNHURRIED_FIGURES]);
    await use(server);
    await server.stop();
  },
  baseURL: ({ server }, use) => use(server.url),
  relay: async ({ server }, use) => {
    const relay = await startRelay(server.port, POOR_LINK);
    await use(relay);
    await relay.close();
  },
  // oxlint-disable-next-line no-empty-pattern -- As above.
  pageErrors: async ({}, use) => {
    const errors: Error[] = [];
    await use(errors);
    expect(errors).toEqual([]);
  },
  context: async ({ context, pageErrors, drawn }, use) => {
    await prepare(context, pageErrors, drawn);
    await use(context);
  },
  newPlayer: async ({ browser, baseURL, viewport, pageErrors, drawn }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext({ baseURL, viewport });
      contexts.push(context);
      await prepare(context, pageErrors, drawn);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export { expect };
