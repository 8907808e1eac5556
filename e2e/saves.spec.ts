import { MAX_PURSE, STARTING_PURSE } from '#shared/content/defense.ts';
import { Message } from '#shared/session/protocol.ts';
import { expect, test } from './fixtures.ts';
import { Player } from './player.ts';

test('a game is resumed from the title screen, a hero is handed out, and the party goes back to dawn', async ({
  page,
  relay,
  server,
}) => {
  const ada = new Player(page);
  const wood = (): Promise<number> => ada.read(({ session }) => session.me.wood);
  await ada.enter('Ada', relay.url);
  const code = String(await page.getByTestId('room-code').textContent());
  const friend = server.addBots(code, 1);
  await expect(page.getByTestId('party').getByRole('listitem')).toHaveCount(2);
  await page.getByTestId('start').click();
  await expect.poll(() => ada.read(({ session }) => session.state.phase)).toBe('day');
  await ada.send({ type: 'riches' });
  await expect.poll(wood).toBe(MAX_PURSE);
  const seatOfFriend = await ada.read(({ session }) => 1 - session.me.seat);
  await ada.read(
    ({ session }, [door, seat]) => session.room.send(door, { type: 'kick', seat }),
    [Message.Door, seatOfFriend],
  );
  await friend.stop();
  await ada.takeControl();
  await page.evaluate(() => document.exitPointerLock());
  await page.getByRole('button', { name: 'Leave' }).click();
  await page.getByRole('button', { name: 'Give up your seat?' }).click();
  const headers = { authorization: `Bearer ${server.adminToken}` };
  await expect
    .poll(async () => (await fetch(`${server.url}metrics`, { headers })).text())
    .toMatch(/^duskhold_rooms\S* 0$/m);

  await page
    .getByTestId('saved-games')
    .getByRole('button', { name: /Defense · Day 1.*Ada/ })
    .click();
  const gathering = page.getByTestId('gathering');
  await gathering.waitFor();
  expect([await page.getByTestId('room-code').textContent(), await wood()]).toEqual([code, MAX_PURSE]);
  await gathering.getByRole('button', { name: 'Give to me' }).click();
  await expect(gathering.getByRole('listitem')).toContainText('Ada');
  expect(await wood()).toBeLessThan(MAX_PURSE);
  await gathering.getByRole('button', { name: 'Give to me' }).click();
  await expect.poll(wood).toBe(MAX_PURSE);

  await page.getByTestId('saves').click();
  await page.getByTestId('dawns').getByRole('button').click();
  await page.getByRole('button', { name: 'For everyone?' }).click();
  await expect.poll(wood).toBe(STARTING_PURSE.wood);
  await gathering.getByRole('button', { name: 'Play on' }).click();
  await expect(page.getByTestId('crosshair')).toBeVisible();
  await expect(gathering).toBeHidden();
});
