import { fileURLToPath } from 'node:url';
import { expect, type Page, test } from '@playwright/test';
import { build } from 'vite';
import type { Levels, Scenario } from './sound-lab.ts';

const AUDIBLE_DB = -55;
const MUSIC_ONLY = { effects: 0 };
const EFFECTS_ONLY = { music: 0 };

let labScript: string;
let lab: Page;

test.beforeAll(async ({ browser }) => {
  const entry = fileURLToPath(new URL('sound-lab.ts', import.meta.url));
  const lib = { entry, name: 'lab', formats: ['iife' as const] };
  const [bundle] = [await build({ configFile: false, logLevel: 'silent', build: { write: false, lib } })].flat();
  if (!('output' in bundle)) throw new Error('The sound lab was not bundled');
  labScript = bundle.output[0].code;
  lab = await browser.newPage();
  await lab.addScriptTag({ content: labScript });
  await lab.evaluate(() => soundLab.prepare());
});

test.afterAll(() => lab.close());

function render(scenario: Scenario): Promise<Levels> {
  return lab.evaluate((given) => soundLab.measureScenario(given), scenario);
}

/** The mean level of one ear, after the first `skipSeconds`. */
function meanDb({ secondsDb }: Levels, skipSeconds = 0, ear = 0): number {
  const powers = secondsDb[ear].slice(skipSeconds).map((db) => 10 ** (db / 10));
  return 10 * Math.log10(powers.reduce((sum, power) => sum + power) / powers.length);
}

test('no take of any sound is silent, clips or clicks', async () => {
  const takes = await lab.evaluate(() => soundLab.measureTakes());
  expect(takes.length).toBeGreaterThan(150);
  const faulty = takes.filter(([name, levels]) => {
    // A loop ends in mid-flow, so its seam is only as smooth as the noise that it is made of.
    const widestSeam = /^(bed|horde)\./.test(name) ? 0.05 : 0.003;
    return !(levels && meanDb(levels) > AUDIBLE_DB && levels.peak < 1 && levels.seam < widestSeam);
  });
  expect(faulty).toEqual([]);
});

for (const mood of ['title', 'day', 'night', 'running', 'won', 'lost'] as const) {
  test(`the ${mood} music plays on and does not clip`, async () => {
    const levels = await render({ seconds: 20, mood, volumes: MUSIC_ONLY });
    expect(Math.min(...levels.secondsDb[0].slice(1))).toBeGreaterThan(AUDIBLE_DB);
    expect(levels.peak).toBeLessThan(1);
  });
}

test('the night music swells with danger', async () => {
  const calm = await render({ seconds: 16, mood: 'night', danger: 0, volumes: MUSIC_ONLY });
  const fierce = await render({ seconds: 16, mood: 'night', danger: 1, volumes: MUSIC_ONLY });
  expect(meanDb(fierce, 4)).toBeGreaterThan(meanDb(calm, 4) + 3);
  expect(fierce.peak).toBeLessThan(1);
});

test('the giant’s music takes over from the dungeon’s, plays on and does not clip', async () => {
  const delving: Scenario = { seconds: 8, mood: 'running', danger: 1, volumes: MUSIC_ONLY };
  const levels = await render({ ...delving, score: 'boss' });
  expect(Math.min(...levels.secondsDb[0].slice(1))).toBeGreaterThan(AUDIBLE_DB);
  expect(levels.peak).toBeLessThan(1);
  expect(Math.abs(meanDb(levels) - meanDb(await render(delving)))).toBeGreaterThan(0.1);
});

test('day turns to night with no gap in the music', async () => {
  const levels = await render({ seconds: 16, mood: 'day', nextMood: 'night', volumes: MUSIC_ONLY });
  expect(Math.min(...levels.secondsDb[0].slice(6, 12))).toBeGreaterThan(-45);
});

test('rain and a horde are each heard over a quiet night', async () => {
  const night: Scenario = { seconds: 6, mood: 'night', volumes: EFFECTS_ONLY };
  const quietDb = meanDb(await render(night), 3);
  expect(quietDb).toBeGreaterThan(AUDIBLE_DB);
  expect(meanDb(await render({ ...night, raining: true }), 3)).toBeGreaterThan(quietDb + 4);
  expect(meanDb(await render({ ...night, monsters: 1000 }), 3)).toBeGreaterThan(quietDb + 10);
});

test('a sound on the right is louder in the right ear', async () => {
  const levels = await render({ seconds: 1, volumes: EFFECTS_ONLY, sound: { id: 'hurt', at: { x: -5, y: 0, z: 0 } } });
  expect(meanDb(levels, 0, 1)).toBeGreaterThan(meanDb(levels, 0, 0) + 4);
});

test('every sound at once in a rainy siege of 5,000 does not clip, and the volumes silence it', async () => {
  const battle: Scenario = { seconds: 10, mood: 'night', danger: 1, raining: true, monsters: 5000, mayhem: true };
  const levels = await render(battle);
  expect(meanDb(levels)).toBeGreaterThan(-20);
  expect(levels.peak).toBeLessThan(1);
  expect((await render({ ...battle, seconds: 2, volumes: { master: 0 } })).peak).toBe(0);
  expect((await render({ ...battle, seconds: 2, volumes: { music: 0, effects: 0 } })).peak).toBe(0);
});

for (const gesture of ['click', 'key'] as const) {
  test(`sound stays off, without warnings, until the first ${gesture}`, async ({ page }) => {
    // The page reports through the console, since Playwright's own ways of asking count as gestures.
    const messages: string[] = [];
    page.on('console', (message) => messages.push(message.text()));
    page.on('pageerror', (error) => messages.push(error.message));
    await page.addInitScript(`${labScript}; soundLab.startGameAudio();`);
    await page.goto('data:text/html,<p>Duskhold</p>');
    await expect.poll(() => messages).toEqual(['waiting']);

    await (gesture === 'click' ? page.mouse.click(20, 20) : page.keyboard.press('w'));
    await expect.poll(() => messages).toContain('running');
    await expect.poll(() => messages).toContain('heard');
    expect(messages.filter((message) => message !== 'suspended')).toEqual(['waiting', 'running', 'heard']);
    // As on a LAN over plain http.
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
  });
}
