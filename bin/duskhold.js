#!/usr/bin/env node
import { existsSync } from 'node:fs';

const main = new URL('../dist/server/main.js', import.meta.url);

if (existsSync(main)) {
  await import(main.href);
} else {
  console.error('Duskhold is not built yet. Run `npm run build`, or `npm start` to build and serve.');
  process.exitCode = 1;
}
