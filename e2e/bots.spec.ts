import { expect, test } from './fixtures.ts';
import { Player } from './player.ts';

test('the leader adds and removes bots in the lobby, and the one that stays builds', async ({ page }) => {
  const leader = new Player(page);
  await leader.enter('Kaede', '/');
  const party = page.getByTestId('party');
  await page.getByRole('button', { name: 'Add a bot' }).click();
  await page.getByRole('button', { name: 'Add a bot' }).click();
  await expect(party).toContainText(/Kaede.*Bot 2.*Bot 3/s);
  await page.getByRole('button', { name: 'Remove Bot 2' }).click();
  await expect(party).not.toContainText('Bot 2');
  await leader.start();
  const built = () =>
    leader.read(({ session }) =>
      [...session.state.players.values()].filter(({ bot }) => bot).map((bot) => bot.built > 0),
    );
  await expect.poll(built, { timeout: 60_000 }).toEqual([true]);
});
