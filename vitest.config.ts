import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** Tests assert counts and never times, so a timeout only has to catch a hang, even on a crowded machine. */
const TIMEOUT_MS = (process.env.LONG_TESTS ? 30 : 4) * 60_000;
/** The slowest files mostly wait for a room's clock, and on two cores Vitest would run them one at a time. */
const MIN_WORKERS = 3;

export default defineConfig({
  test: {
    include: ['{shared,server,client}/src/**/*.test.{ts,tsx}', 'scripts/**/*.test.ts'],
    maxWorkers: Math.max(MIN_WORKERS, availableParallelism() - 1),
    testTimeout: TIMEOUT_MS,
    hookTimeout: TIMEOUT_MS,
    expect: { poll: { timeout: 60_000, interval: 25 } },
  },
});
