import { join } from 'node:path';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import unit from '../vitest.config.ts';

/** An install from git builds the game, and in CI it shares the cores with the browser tests. */
const TIMEOUT_MS = (process.env.LONG_TESTS ? 30 : 10) * 60_000;

/** These tests run real programs: npm, git, Redis, PostgreSQL, Caddy, Compose and Chromium. */
const config: ViteUserConfig = defineConfig({
  root: join(import.meta.dirname, '..'),
  test: {
    ...unit.test,
    testTimeout: TIMEOUT_MS,
    include: ['hosting/**/*.test.ts'],
    globalSetup: 'hosting/authority.ts',
  },
});

export default config;
