import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { findBrowser, SOFTWARE_WEBGL_FLAGS } from '../e2e/browser.ts';
import type { ClientBench } from './bench-client-page.ts';

const MONSTERS = 1000;
const REQUIRED_RATIO = 5;
/** Never fetched: the page is supplied by a route. Only an isolated page gets a clock fine enough for one frame. */
const PAGE = {
  url: 'http://localhost/bench',
  headers: { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' },
};

async function bundlePage(): Promise<string> {
  const entry = fileURLToPath(new URL('bench-client-page.ts', import.meta.url));
  const lib = { entry, name: 'bench', formats: ['iife' as const] };
  const [bundle] = [await build({ configFile: false, logLevel: 'silent', build: { write: false, lib } })].flat();
  if (!('output' in bundle)) throw new Error('The benchmark page was not bundled');
  return bundle.output[0].code;
}

async function measure(script: string): Promise<ClientBench> {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: [...SOFTWARE_WEBGL_FLAGS] });
  try {
    const page = await browser.newPage();
    await page.route('**/*', (route) => route.fulfill({ headers: PAGE.headers, contentType: 'text/html', body: '' }));
    await page.goto(PAGE.url);
    await page.addScriptTag({ content: script });
    return await page.evaluate((monsters) => benchClient(monsters), MONSTERS);
  } finally {
    await browser.close();
  }
}

const result = await measure(await bundlePage());
const ratio = result.baseline.scriptMsPerFrame / result.ours.scriptMsPerFrame;
console.log(
  JSON.stringify(
    { ...result, ratio },
    (_, value: unknown) => (typeof value === 'number' ? Number(value.toFixed(3)) : value),
    2,
  ),
);
if (ratio < REQUIRED_RATIO) {
  console.error(`The horde must take ${REQUIRED_RATIO} times less script time than one object a monster.`);
  process.exitCode = 1;
}
