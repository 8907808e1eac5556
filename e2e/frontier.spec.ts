import { createFrontier } from '#shared/content/frontier/frontier.ts';
import type { Level } from '#shared/world/level.ts';
import { expect, test } from './fixtures.ts';
import { resources } from './memory.ts';
import { Player } from './player.ts';
import { recordTexts } from './record.ts';

const SEED = 4242;

/** Everything in a level that no trigonometry has touched, which must agree to the last digit. */
function groundPlanOf({ road, terrain, structures }: Level): unknown[] {
  return [road?.points, [...terrain.heights], structures.map(({ kind, at }) => [kind, at])];
}

test('a typed seed makes the server’s level in the browser, and a ready party brings on the first wave', async ({
  page,
  relay,
}) => {
  const ada = new Player(page);
  const seedOfLevel = (): Promise<number | undefined> => page.evaluate(() => window.duskhold?.session.site.level.seed);
  const typeSeed = async (text: string): Promise<void> => {
    await page.getByLabel('Seed', { exact: true }).fill(text);
    await page.keyboard.press('Tab');
  };
  await ada.enter('Ada', relay.url);
  await typeSeed('-1');
  await ada.chooseStage('frontier');
  expect(await seedOfLevel()).toBe(Number(await page.getByLabel('Seed', { exact: true }).inputValue()));

  const loadingScreens = await recordTexts(page, '[data-testid=loading] h1');
  await typeSeed(String(SEED));
  await expect.poll(seedOfLevel).toBe(SEED);
  expect(await loadingScreens()).toEqual(['Frontier']);
  const seen = await page.evaluate(`(${String(groundPlanOf)})(window.duskhold.session.site.level)`);
  expect(JSON.stringify(seen) === JSON.stringify(groundPlanOf(createFrontier(SEED)))).toBe(true);

  await page.getByRole('radio', { name: '10 waves' }).click();
  const { programs } = await resources(ada);
  await ada.start();
  await expect(page.getByTestId('phase')).toHaveText('Wave 1 / 10');
  await expect(page.getByText('Next: grunts')).toBeVisible();
  await page.keyboard.press('KeyN');
  await expect(page.getByTestId('monsters-alive')).toHaveText(/^[1-9]/);
  await ada.frames(2);
  expect((await resources(ada)).programs).toBe(programs);
});
