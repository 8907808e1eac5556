import { pointBetween } from '#shared/core/math.ts';
import { expect, test } from './fixtures.ts';
import { Player } from './player.ts';

test('the campaign starts with Escape, whose report has a chart and leads on to the Hunt', async ({ page }) => {
  const ada = new Player(page);
  await ada.enter('Ada');
  await page.getByRole('radio', { name: 'Campaign' }).click();
  await expect(page.getByText('Campaign 1 of 3: Escape')).toBeVisible();
  await ada.start();
  const exit = await ada.read(({ session }) => session.site.level.route!.exit);
  await ada.send({ type: 'playFrom', from: pointBetween(exit.min, exit.max, 0.5) });
  await expect(page.getByTestId('run-chart')).toContainText('Party health');
  await page.getByRole('button', { name: 'On to Hunt' }).click();
  // There is no game to look into while a stage loads.
  await expect
    .poll(() => page.evaluate(() => [window.duskhold?.session.stage, window.duskhold?.session.state.phase]))
    .toEqual(['hunt', 'running']);
});
