import { defineConfig } from '@playwright/test';
import { findBrowser, SOFTWARE_WEBGL_FLAGS } from './e2e/browser.ts';

export default defineConfig({
  testDir: 'e2e',
  // Without a GPU a frame takes a whole core, so tests run two at a time, small, and with long timeouts.
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 60_000 },
  forbidOnly: process.env.CI !== undefined,
  reporter: 'list',
  projects: [
    { name: 'chromium', testIgnore: ['firefox.spec.ts', 'prediction.spec.ts'] },
    { name: 'prediction', testMatch: 'prediction.spec.ts', workers: 1 },
    { name: 'firefox', testMatch: 'firefox.spec.ts' },
  ],
  use: {
    viewport: { width: 640, height: 360 },
    actionTimeout: 60_000,
    launchOptions: { executablePath: findBrowser(), args: [...SOFTWARE_WEBGL_FLAGS] },
  },
});
