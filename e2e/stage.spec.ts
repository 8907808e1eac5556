import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import type { Moment } from './stage-lab.ts';

const DAY: Moment = { cycle: 0.3, raining: false, nexusInPeril: false };
const WET_NIGHT: Moment = { cycle: 0.75, raining: true, nexusInPeril: false };
const MOMENTS: Moment[] = [
  DAY,
  WET_NIGHT,
  { ...DAY, raining: true },
  { ...DAY, cycle: 0.52 },
  { ...WET_NIGHT, nexusInPeril: true },
];

test.beforeEach(async ({ page }) => {
  const entry = fileURLToPath(new URL('stage-lab.ts', import.meta.url));
  const lib = { entry, name: 'lab', formats: ['iife' as const] };
  const [bundle] = [await build({ configFile: false, logLevel: 'silent', build: { write: false, lib } })].flat();
  if (!('output' in bundle)) throw new Error('The stage lab was not bundled');
  await page.addScriptTag({ content: bundle.output[0].code });
});

for (const [quality, mostDrawCalls] of [
  ['low', 15],
  ['high', 45],
] as const) {
  test(`on ${quality}, no time, weather or view adds a shader program or passes ${mostDrawCalls} draw calls`, async ({
    page,
  }) => {
    const programs = await page.evaluate((given) => stageLab.prepare(given), quality);
    expect(programs).toBeGreaterThan(5);
    const pictures = await page.evaluate(
      (moments) => moments.map((moment, index) => stageLab.draw(moment, 1 - index / 4)),
      MOMENTS,
    );
    for (const picture of pictures) {
      expect(picture).toMatchObject({ programs, glError: 0 });
      expect(picture.drawCalls).toBeLessThanOrEqual(mostDrawCalls);
    }
    const [[dayRed, , dayBlue], [nightRed, , nightBlue]] = pictures.map(({ mean }) => mean);
    expect(dayRed).toBeGreaterThan(dayBlue + 20);
    expect(nightBlue).toBeGreaterThan(nightRed + 20);
  });
}

test('the same picture comes back after the graphics context is lost', async ({ page }) => {
  await page.evaluate(() => stageLab.prepare('high'));
  const before = await page.evaluate((moment) => stageLab.draw(moment), WET_NIGHT);
  await page.evaluate(() => stageLab.loseAndRestoreContext());
  const after = await page.evaluate((moment) => stageLab.draw(moment), WET_NIGHT);
  expect(after).toEqual({ ...before, mean: before.mean.map((level) => expect.closeTo(level, 0)) });
});
