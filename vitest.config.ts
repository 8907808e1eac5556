import { defineConfig } from 'vitest/config';

/** Tests assert counts and never times, so a timeout only has to catch a hang, even on a crowded machine. */
const TIMEOUT_MS = (process.env.LONG_TESTS ? 30 : 4) * 60_000;

export default defineConfig({
  test: {
    include: ['{shared,server,client}/src/**/*.test.{ts,tsx}', 'scripts/**/*.test.ts'],
    testTimeout: TIMEOUT_MS,
    hookTimeout: TIMEOUT_MS,
    expect: { poll: { timeout: 60_000, interval: 25 } },
  },
});
