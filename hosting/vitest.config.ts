import { join } from 'node:path';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import unit from '../vitest.config.ts';

/** These tests run real programs: npm, git, Redis, PostgreSQL, Caddy, Compose and Chromium. */
const config: ViteUserConfig = defineConfig({
  root: join(import.meta.dirname, '..'),
  test: { ...unit.test, include: ['hosting/**/*.test.ts'], globalSetup: 'hosting/authority.ts' },
});

export default config;
